// The JSON in a tournament's rows. These check its shape and set no limits, and a field that they do not name is kept.
import { z } from "zod";
import { DisciplineName } from "../../../protocol/fields.js";
import { tieBreaks, type Entry, type Rulings, type Setup, type Squad } from "../../../tournament/tournament.js";

const Ids = z.array(z.string());
const Amounts = z.array(z.int());
const Scores = z.record(z.string(), z.looseObject({ pins: z.int().nullable(), sheetId: z.string().optional() }));

const tieBreak = z.enum(tieBreaks).optional();
const cutting = { advance: z.int().optional(), carry: z.boolean().optional(), tieBreak };

const Stage = z.discriminatedUnion("kind", [
  z.looseObject({ kind: z.literal("pins"), games: z.int(), bySquad: z.boolean().optional(), ...cutting }),
  z.looseObject({ kind: z.literal("round-robin"), bonus: z.int(), positionRound: z.boolean().optional(), ...cutting }),
  z.looseObject({ kind: z.enum(["stepladder", "bracket"]), games: z.array(z.int()).optional(), tieBreak }),
]);

export const StoredSetup: z.ZodType<Setup> = z.looseObject({
  name: z.string(),
  date: z.string(),
  discipline: DisciplineName,
  handicap: z
    .looseObject({ percent: z.union([z.number(), z.string()]), basis: z.int(), max: z.int().nullable() })
    .nullable(),
  locked: z.boolean(),
  events: z.array(
    z.looseObject({
      id: z.string(),
      name: z.string(),
      entrySize: z.int(),
      baker: z.boolean(),
      allEvents: z.boolean(),
      reEntry: z.boolean(),
      stages: z.array(Stage),
      prizes: Amounts,
      fee: z.array(z.looseObject({ name: z.string(), cents: z.int(), prizeFund: z.boolean() })),
      divisions: z.array(
        z.looseObject({
          name: z.string(),
          maxAverage: z.int().nullable(),
          group: z.string().nullable(),
          prizes: Amounts,
        }),
      ),
    }),
  ),
});

export const StoredSquad: z.ZodType<Squad> = z.looseObject({
  id: z.string(),
  eventId: z.string(),
  stage: z.int(),
  name: z.string(),
  date: z.string(),
  startTime: z.string().nullable(),
  firstLane: z.int(),
  lastLane: z.int(),
  perLane: z.int(),
  move: z.looseObject({ pairs: z.int(), every: z.int(), apart: z.boolean() }).nullable(),
});

export const StoredEntry: z.ZodType<Entry> = z.looseObject({
  id: z.string(),
  eventId: z.string(),
  number: z.int(),
  name: z.string().nullable(),
  bowlers: z.array(z.looseObject({ id: z.string(), average: z.int().nullable() })),
  group: z.string().nullable(),
  checkedIn: z.boolean(),
  withdrawn: z.boolean(),
  starts: z.record(z.string(), z.looseObject({ squadId: z.string(), lane: z.int().nullable() })),
  scores: Scores,
});

export const StoredRulings: z.ZodType<Rulings> = z.looseObject({
  cut: z.looseObject({ entryIds: Ids, earned: Ids, level: Ids, reason: z.string().nullable() }).optional(),
  pairings: z.array(z.array(Ids)).optional(),
  positionRound: z.array(Ids).optional(),
  rollOffs: z
    .array(z.looseObject({ id: z.string(), entryIds: Ids, frames: z.literal([2, 10]), scores: Scores }))
    .optional(),
});
