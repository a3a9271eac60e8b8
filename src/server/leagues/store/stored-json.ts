// The JSON in a league's rows. These check its shape and set no limits, and a field that they do not name is kept.
import { z } from "zod";
import { knockoutFormats } from "../../../competition/knockout.js";
import { scoreKinds } from "../../../competition/score.js";
import { withUnsetRules } from "../../../league/season/resolve-rules.js";
import { bowlerPrizes, leagueFormats, type Rules } from "../../../league/season/rules.js";
import {
  weekKinds,
  type Calendar,
  type Carried,
  type Side,
  type Spell,
  type Stake,
} from "../../../league/season/season.js";

const Figure = z.int().nullable();

const Group = z.looseObject({
  handicap: z.looseObject({ max: Figure }),
  vacancy: z.looseObject({ score: Figure, average: Figure }),
  extraPins: z.int(),
  inLineup: Figure,
});

const Awards = z.looseObject({
  minimumGames: Figure,
  substitutes: z.boolean(),
  improvedFromGames: Figure,
  onePrize: z.boolean(),
  prizeOrder: z.array(z.enum(bowlerPrizes)),
  local: z.array(
    z.looseObject({
      name: z.string(),
      of: z.enum(["game", "series"]),
      score: Figure,
      averageUpTo: Figure,
      overAverage: Figure,
    }),
  ),
});

const EveryRule = z.looseObject({
  format: z.enum(leagueFormats),
  handicap: z
    .looseObject({
      percent: z.union([z.number(), z.string()]),
      basis: z.int(),
      max: Figure,
      negative: z.boolean(),
      team: z.enum(["sum", "difference", "basis"]),
    })
    .nullable(),
  lanes: z.enum(["cross", "stay"]),
  framesPerTurn: z.literal([1, 2, 5]),
  practiceMinutes: z.int(),
  lateUntilFrame: Figure,
  chances: z.boolean(),
  enteringAverageGames: z.int(),
  average: z.looseObject({ dropLimit: Figure, rollingGames: Figure }),
  absent: z.looseObject({ minus: z.int(), percent: z.number().nullable(), score: Figure, handicap: z.boolean() }),
  vacancy: z.looseObject({ score: z.int(), average: Figure }),
  groups: z.record(z.string(), Group),
  legalLineup: z.int(),
  bestScores: Figure,
  unopposed: z.looseObject({ mode: z.enum(["earn", "win"]), within: z.int(), withinPercent: z.number().nullable() }),
  points: z.looseObject({
    game: z.number(),
    series: z.number(),
    bowlerGame: z.number(),
    bowlerSeries: z.number(),
    perPins: Figure,
    allPlayAll: z.number(),
  }),
  tieBreak: z.enum(["handicap", "scratch"]),
  splitAfterWeeks: z.array(z.int()),
  scheduleInsideDivisions: z.boolean(),
  playOffs: z
    .looseObject({
      format: z.enum(knockoutFormats),
      wildCards: z.int(),
      repeatWinner: z.enum(["champion", "next"]),
      decidedBy: z.enum(["points", "pins"]),
    })
    .nullable(),
  eligibility: z.looseObject({
    rosterSize: Figure,
    lineupAverage: Figure,
    positionRoundGames: Figure,
    playOffGames: Figure,
    lastWeekForNewSubstitutes: Figure,
    preBowls: Figure,
    oneMatchANight: z.boolean(),
  }),
  awards: Awards,
});

export const StoredRules: z.ZodType<Rules> = z.preprocess(withUnsetRules, EveryRule);

export const StoredCalendar: z.ZodType<Calendar> = z.looseObject({
  firstNight: z.iso.date(),
  everyWeeks: z.int(),
  holidays: z.array(z.iso.date()),
  doubleHeaders: z.array(z.iso.date()).optional(),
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
  scratch: z.boolean().optional(),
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
    partners: z.array(z.string().nullable()).optional(),
    linedUp: z.boolean().optional(),
    signature: z.looseObject({ of: z.string(), seals: z.boolean() }).optional(),
  }),
);

export const StoredStake: z.ZodType<Stake> = z.discriminatedUnion("kind", [
  z.looseObject({
    kind: z.literal("play-off"),
    format: z.enum(knockoutFormats),
    teamIds: z.array(z.string()),
    round: z.int(),
  }),
  z.looseObject({ kind: z.literal("roll-off"), teamIds: z.array(z.string()), week: z.int() }),
]);

export const StoredWeekKind = z.enum(weekKinds);

export const StoredScope = z.enum(["part", "season"]);
