import { z } from "zod";
import {
  MAX_ENTRIES,
  MAX_ENTRY_SIZE,
  MAX_EVENTS,
  MAX_STAGE_GAMES,
  MAX_STAGES,
  tieBreaks,
} from "../../tournament/tournament.js";
import { isSomebody, NOBODY, personFields } from "../bowlers/person.js";
import { ById, DisciplineName, Id, LaneNumber, Name, Ordinal, Paging, typedText } from "../fields.js";
import { LeagueDate, StartTime } from "../leagues/rules.js";
import { MAX_GAMES, MAX_LINES_PER_LANE, MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH } from "../limits.js";
import { Cents, SignedCents } from "../money/requests.js";
import { Lanes } from "../sheets/requests.js";

const MAX_DIVISIONS = 12;
const MAX_FEE_PARTS = 8;

const Pins = z.int().min(0).max(450);
const StageNumber = z.int().min(1).max(MAX_STAGES);
const Prizes = z.array(Cents).max(MAX_ENTRIES).describe("For each place");

export const ByEvent = ById.extend({ event: Id });
export const ByStage = ByEvent.extend({ n: Ordinal });
export const ByEntry = ById.extend({ entryId: Id });
export const BySquad = ById.extend({ squadId: Id });

const tieBreak = z.enum(tieBreaks).optional().describe("For a tie at the cut or in a match. By default a roll-off");
const cutting = {
  advance: z.int().min(1).max(MAX_ENTRIES).optional().describe("How many go on. Left out, all do"),
  carry: z.boolean().optional().describe("Starts from the last stage's totals"),
  tieBreak,
};

export const Stage = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("pins"),
    games: z.int().min(1).max(MAX_STAGE_GAMES),
    bySquad: z.boolean().optional().describe("`advance` counts for each squad"),
    ...cutting,
  }),
  z.object({
    kind: z.literal("round-robin"),
    bonus: z.int().min(0).max(300).describe("For a win. A tie earns half"),
    positionRound: z.boolean().optional().describe("By default it ends with one"),
    ...cutting,
  }),
  z.object({
    kind: z.enum(["stepladder", "bracket"]),
    games: z.array(z.int().min(1).max(5)).max(7).optional().describe("In each round, by total pins. 1 by default"),
    tieBreak,
  }),
]);
export type Stage = z.infer<typeof Stage>;

export const Division = z.object({
  name: Name,
  maxAverage: z
    .int()
    .min(0)
    .max(450 * MAX_ENTRY_SIZE)
    .nullable()
    .default(null)
    .describe("Of an entry's bowlers together"),
  group: Name.nullable().default(null),
  prizes: Prizes.default([]),
});

export const Fee = z
  .array(z.object({ name: Name, cents: Cents, prizeFund: z.boolean().default(false) }))
  .max(MAX_FEE_PARTS);

export const NewEvent = z.object({
  name: Name,
  entrySize: z.int().min(1).max(MAX_ENTRY_SIZE),
  stages: z.array(Stage).min(1, "An event needs a stage.").max(MAX_STAGES),
  prizes: Prizes.default([]),
  fee: Fee.default([]).describe("For one entry, part by part"),
  divisions: z.array(Division).max(MAX_DIVISIONS).default([]).describe("An entry is in the first that it fits"),
  baker: z.boolean().default(false),
  reEntry: z.boolean().default(false).describe("The same bowlers may enter again, and their best entry counts"),
  allEvents: z.boolean().default(false).describe("Adds up each bowler's games of the other events' first stages"),
});
export type NewEvent = z.input<typeof NewEvent>;

export const Handicap = z.object({
  percent: z.union([z.number().min(0).max(200), z.string().max(12)]).describe('Such as 90, or "66 2/3"'),
  basis: Pins,
  max: Pins.nullable().default(null),
});

export const NewTournament = z.object({
  name: Name,
  date: LeagueDate.optional().describe("By default today"),
  discipline: DisciplineName.default("tenpin"),
  handicap: Handicap.nullable().default(null),
  events: z.array(NewEvent).min(1, "A tournament needs an event.").max(MAX_EVENTS),
});
export type NewTournament = z.input<typeof NewTournament>;

export const TournamentEdit = z
  .object({
    name: Name,
    date: LeagueDate,
    discipline: DisciplineName,
    handicap: Handicap.nullable(),
    locked: z.boolean(),
  })
  .partial();

const Entrant = z
  .object({ ...personFields, average: Pins.nullable().default(null).describe("With none, they bowl scratch") })
  .refine(isSomebody, NOBODY);
export type Entrant = z.infer<typeof Entrant>;

const Entrants = z.array(Entrant).min(1).max(MAX_ENTRY_SIZE).describe("A name alone is a new bowler");

export const NewEntries = z.object({
  entries: z
    .array(
      z.object({
        name: Name.nullish().describe("A team's. Without one it goes by its bowlers"),
        bowlers: Entrants,
        group: Name.nullish(),
        squadId: Id.nullish(),
        lane: LaneNumber.nullish(),
      }),
    )
    .min(1)
    .max(MAX_ENTRIES),
});

export const EntryEdit = z
  .object({
    name: Name.nullable(),
    bowlers: Entrants,
    group: Name.nullable(),
    checkedIn: z.boolean(),
    withdrawn: z.boolean().describe("It keeps what it has bowled, and goes no further"),
    start: z.object({ stage: StageNumber, squadId: Id.nullable(), lane: LaneNumber.nullable() }),
  })
  .partial();

export const TypedScores = z.object({
  stage: StageNumber,
  scores: z
    .array(
      z.object({
        entryId: Id,
        game: z
          .int()
          .min(1)
          .max(MAX_STAGE_GAMES)
          .describe("In a stepladder or a bracket, an entry's games count on from round to round"),
        seat: z
          .int()
          .min(0)
          .max(MAX_ENTRY_SIZE - 1)
          .default(0)
          .describe("Which of the entry's bowlers, from 0"),
        pins: Pins.nullable().describe("Null takes the score away"),
        was: Pins.nullable().optional().describe("What the sender saw. 409 if that has changed"),
      }),
    )
    .min(1),
  replace: z.boolean().default(false).describe("Lets a total take the place of a game that was bowled on the lanes"),
});

export const Move = z.object({
  pairs: z.int().min(1).max(100).describe("To the right, wrapping within the run"),
  every: z.int().min(1).max(MAX_GAMES).default(1).describe("After so many games"),
  apart: z.boolean().default(false).describe("Those on the left lane of a pair go left instead"),
});

export const SquadFields = z.object({
  name: Name,
  date: LeagueDate.optional().describe("By default the tournament's"),
  startTime: StartTime.nullable().default(null),
  firstLane: LaneNumber,
  lastLane: LaneNumber,
  perLane: z.int().min(1).max(MAX_LINES_PER_LANE).describe("In bowlers"),
  move: Move.nullable().default(null),
});

export const NewSquad = SquadFields.extend({ eventId: Id, stage: StageNumber.default(1) });

export const LaneDraw = z.object({
  by: z.enum(["entry", "lot"]).default("entry").describe("In a later stage, `entry` is by seed"),
  afresh: z.boolean().default(false).describe("Also for those who have a lane"),
});

export const CutAsked = z.object({
  entryIds: z.array(Id).min(1).max(MAX_ENTRIES).optional().describe("Overrides the scores, in the order of the seeds"),
  reason: typedText(MAX_MESSAGE_LENGTH).optional().describe("Needed for an override. It is public"),
});

export const Pairings = z.object({
  rounds: z
    .array(z.array(z.array(Id).min(1).max(2)))
    .describe("For each game but the position round, the entries two by two"),
});

export const NewRollOff = z
  .object({
    entryIds: z
      .array(Id)
      .min(2)
      .max(2 * MAX_LINES_PER_LANE),
    frames: z.literal([2, 10]).default(2).describe("The ninth and tenth, or a whole game"),
    lanes: Lanes.optional().describe("To bowl it here"),
    scores: z
      .array(z.array(Pins).max(MAX_ENTRY_SIZE))
      .optional()
      .describe("Or else the scratch pins of each entry's bowlers"),
  })
  .refine(({ lanes, scores }) => !lanes !== !scores, "Give either the lanes to bowl it on, or its scores.");

export const paymentKinds = ["fee", "prize"] as const;

export const Payments = z.object({
  payments: z
    .array(
      z.object({
        entryId: Id,
        kind: z.enum(paymentKinds),
        cents: SignedCents.describe("Below zero gives a fee back, or takes a prize back"),
        was: SignedCents.describe("What the sender saw as paid so far. 409 if that has changed"),
      }),
    )
    .min(1)
    .max(MAX_ENTRIES),
});

export const StageQuery = z.object({ stage: Ordinal.optional() });

export const BoardQuery = Paging.extend({
  stage: Ordinal.optional().describe("By default the one being bowled"),
  division: Name.optional(),
  search: typedText(MAX_NAME_LENGTH).optional().describe("Part of an entry's name, or of a bowler's"),
  bowlerId: Id.optional(),
});
export type BoardQuery = z.infer<typeof BoardQuery>;
