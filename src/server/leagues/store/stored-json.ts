// The JSON in a league's rows. These check its shape and set no limits, and a field that they do not name is kept.
import { z } from "zod";
import { scoreKinds } from "../../../competition/score.js";
import type { Rules } from "../../../league/season/rules.js";
import type { Calendar, Carried, Side, Spell } from "../../../league/season/season.js";

export const StoredRules: z.ZodType<Rules> = z.looseObject({
  handicap: z
    .looseObject({
      percent: z.union([z.number(), z.string()]),
      basis: z.int(),
      max: z.int().nullable(),
      negative: z.boolean(),
      team: z.enum(["sum", "difference", "basis"]),
    })
    .nullable(),
  lanes: z.enum(["cross", "stay"]),
  framesPerTurn: z.literal([1, 2, 5]),
  practiceMinutes: z.int().default(0),
  enteringAverageGames: z.int(),
  absent: z.looseObject({ minus: z.int() }),
  vacancy: z.looseObject({ score: z.int() }),
  legalLineup: z.int(),
  unopposed: z.looseObject({ mode: z.enum(["earn", "win"]), within: z.int() }),
  points: z.looseObject({ game: z.number(), series: z.number(), bowlerGame: z.number(), bowlerSeries: z.number() }),
  splitAfterWeeks: z.array(z.int()),
  awards: z.looseObject({ minimumGames: z.int().nullable(), substitutes: z.boolean() }),
});

export const StoredCalendar: z.ZodType<Calendar> = z.looseObject({
  firstNight: z.iso.date(),
  everyWeeks: z.int(),
  holidays: z.array(z.iso.date()),
});

export const StoredCarried: z.ZodType<Carried | null> = z
  .looseObject({ won: z.number(), lost: z.number(), unearned: z.number(), scratchPins: z.int(), handicapPins: z.int() })
  .nullable();

export const StoredSpells: z.ZodType<Spell[]> = z.array(
  z.looseObject({ fromWeek: z.int(), teamId: z.string().nullable(), position: z.int() }),
);

const Score = z.looseObject({
  kind: z.enum(scoreKinds),
  pins: z.int().nullable(),
  onLanes: z.boolean().optional(),
  pending: z.boolean().optional(),
  credited: z.int().optional(),
  date: z.string().optional(),
  slot: z.int().optional(),
  relief: z.looseObject({ bowlerId: z.string().nullable(), frames: z.int() }).optional(),
});

const ScoreLine = z.looseObject({
  bowlerId: z.string().nullable(),
  slot: z.int(),
  games: z.array(Score.nullable()),
  picks: z.array(z.int().nullable()).optional(),
  date: z.string().optional(),
});

export const StoredSides: z.ZodType<Side[]> = z.array(
  z.looseObject({
    teamId: z.string(),
    version: z.int(),
    lines: z.array(ScoreLine),
    date: z.string().optional(),
    forfeit: z.looseObject({ games: z.array(z.int()), reason: z.string() }).optional(),
    linedUp: z.boolean().optional(),
    signature: z.looseObject({ of: z.string(), seals: z.boolean() }).optional(),
  }),
);

export const StoredScope = z.enum(["part", "season"]);
