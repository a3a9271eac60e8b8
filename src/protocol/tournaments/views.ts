import { z } from "zod";
import { stageStatuses } from "../../tournament/results/status.js";
import { Bowler } from "../bowlers/bowler.js";
import { DisciplineName } from "../fields.js";
import { Sheet } from "../sheets/sheet.js";
import { Division, Fee, Handicap, Move, Stage } from "./requests.js";

const WITH_A_KEY = "Only with the director's key";

export const TournamentSummary = z.object({
  id: z.string(),
  name: z.string(),
  date: z.iso.date(),
  locked: z.boolean(),
});
export type TournamentSummary = z.infer<typeof TournamentSummary>;

const StageStatus = z.enum(stageStatuses).describe("`waiting` has no field yet");

export const StageProgress = z.object({
  number: z.int(),
  title: z.string().describe("Empty in an event of one stage of pins"),
  status: StageStatus,
  entries: z.int(),
  games: z.int().describe("The most that one entry bowls"),
  cut: z
    .object({ entryIds: z.array(z.string()), reason: z.string().nullable() })
    .nullable()
    .describe("Once it is confirmed"),
  flags: z.array(z.string()).describe("What a correction has put in doubt"),
});
export type StageProgress = z.infer<typeof StageProgress>;

export const Event = z.object({
  id: z.string(),
  name: z.string(),
  entrySize: z.int(),
  baker: z.boolean(),
  reEntry: z.boolean(),
  allEvents: z.boolean(),
  stages: z.array(Stage),
  progress: z.array(StageProgress),
  stageNow: z.int(),
  paidPlaces: z.int(),
  divisions: z.array(
    Division.omit({ prizes: true }).extend({ prizes: z.array(z.int()).optional().describe(WITH_A_KEY) }),
  ),
  prizes: z.array(z.int()).optional().describe(WITH_A_KEY),
  fee: Fee.optional().describe(WITH_A_KEY),
});
export type Event = z.infer<typeof Event>;

export const Squad = z.object({
  id: z.string(),
  eventId: z.string(),
  stage: z.int(),
  name: z.string(),
  date: z.iso.date(),
  startTime: z.string().nullable(),
  firstLane: z.int(),
  lastLane: z.int(),
  perLane: z.int(),
  move: Move.nullable(),
  entries: z.int(),
  onLanes: z.boolean().describe("One of its games is in play"),
  due: z.int().describe("How many pairs have a game or a match to start"),
});
export type Squad = z.infer<typeof Squad>;

export const Tournament = TournamentSummary.extend({
  version: z.int(),
  discipline: DisciplineName,
  handicap: Handicap.nullable(),
  events: z.array(Event),
  squads: z.array(Squad),
});
export type Tournament = z.infer<typeof Tournament>;

const Score = z.object({
  stage: z.int(),
  game: z.int(),
  seat: z.int(),
  pins: z.int().nullable().describe("Null while it is on the lanes"),
  sheetId: z.string().nullable().describe("Null for a typed total"),
});

export const Entry = z.object({
  id: z.string(),
  number: z.int(),
  name: z.string(),
  teamName: z.string().nullable(),
  bowlers: z.array(Bowler.extend({ average: z.int().nullable() })),
  handicaps: z.array(z.int()).describe("For a game of each seat. Baker has one seat"),
  group: z.string().nullable(),
  division: z.string().nullable(),
  checkedIn: z.boolean(),
  withdrawn: z.boolean(),
  starts: z.array(z.object({ stage: z.int(), squadId: z.string(), lane: z.int().nullable() })),
  scores: z.array(Score),
  feePaidCents: z.int().optional().describe(WITH_A_KEY),
});
export type Entry = z.infer<typeof Entry>;

export const SquadSheet = Squad.extend({
  version: z.int().describe("The tournament's"),
  tournament: z.string(),
  occasion: z.string(),
  games: z.int(),
  closed: z.boolean().describe("Its cut has been made or the tournament is locked, so a pair's code can type no more"),
  pairs: z.array(
    z.object({
      lanes: z.array(z.int()).describe("Where they start"),
      entries: z.array(Entry.extend({ lanes: z.array(z.int()).describe("The lane that each game begins on") })),
    }),
  ),
  unplaced: z.array(Entry).describe("In the squad, with no lane yet"),
});
export type SquadSheet = z.infer<typeof SquadSheet>;

export const BoardRow = z.object({
  entryId: z.string(),
  name: z.string(),
  bowlers: z.array(Bowler),
  place: z.int().nullable().describe("Null before its first ball, and for a re-entry that is not the best"),
  tied: z.boolean(),
  games: z.array(z.int().nullable()).describe("Scratch, and so far in a game that is in play"),
  handicap: z.int(),
  carried: z.int(),
  bonus: z.int(),
  total: z.int(),
  frames: z.int().describe("Begun, by each of its seats on average"),
  pace: z
    .int()
    .nullable()
    .describe("The total, with each frame to come at the field's average. Null once the stage is over"),
  lane: z.int().nullable().describe("Where it is bowling, or bowls next"),
  onLanes: z.boolean(),
  division: z.string().nullable(),
  withdrawn: z.boolean(),
  advanced: z.boolean(),
  toCut: z.int().nullable().describe("The scratch pins that it still needs for the cut, if the rest keep their pace"),
  toCash: z.int().nullable(),
});
export type BoardRow = z.infer<typeof BoardRow>;

export const Meeting = z.object({
  round: z.int(),
  title: z.string().describe('Such as "Semi-final" or "Game 3"'),
  sides: z.array(
    z
      .object({
        entryId: z.string(),
        name: z.string(),
        seed: z.int(),
        firstGame: z
          .int()
          .nullable()
          .describe("Which of the entry's games is the match's first. Null until both are known"),
        games: z.array(z.int().nullable()).describe("Scratch"),
        total: z.int().describe("With handicap"),
      })
      .nullable()
      .describe("Null until somebody has come through"),
  ),
  winnerId: z.string().nullable(),
  level: z.boolean().describe("It is over, and tied"),
  sheetId: z.string().nullable(),
  lanes: z.array(z.int()).describe("While it is on them"),
});
export type Meeting = z.infer<typeof Meeting>;

export const Board = z.object({
  eventId: z.string(),
  event: z.string(),
  stage: z.int(),
  title: z.string(),
  kind: z.enum(["pins", "round-robin", "stepladder", "bracket"]),
  status: StageStatus,
  games: z.int(),
  byPace: z.boolean().describe("The rows are in order of `pace`, and not of `total`"),
  entries: z.int().describe("How many rows there are in all"),
  cutAfter: z.int().nullable().describe("The last place that goes on"),
  cashAfter: z.int().nullable().describe("The last place that is paid, where this stage decides that"),
  rows: z.array(BoardRow),
  meetings: z.array(Meeting),
  ties: z
    .array(z.object({ entries: z.array(Bowler), places: z.int() }))
    .describe("More are level at the cut than it has places for"),
  rollOffs: z.array(
    z.object({
      id: z.string(),
      frames: z.int(),
      sheetId: z.string().nullable(),
      entries: z.array(Bowler.extend({ total: z.int().nullable() })),
    }),
  ),
  champions: z.array(z.string()).describe("Once the last stage is over. Several share first place"),
  flags: z.array(z.string()),
});
export type Board = z.infer<typeof Board>;

/** The view of the `tournament:ID` topic. Each board is of the stage being bowled, with its first rows. */
export const TournamentView = z.object({ name: z.string(), version: z.int(), boards: z.array(Board) });
export type TournamentView = z.infer<typeof TournamentView>;

export const Standings = z.object({
  entries: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      place: z
        .int()
        .nullable()
        .describe("Null for an entry that has not bowled, and for a re-entry that is not the best"),
      tied: z.boolean(),
      stage: z.int().describe("The one that `total` is of"),
      total: z.int().describe("With handicap, carried pins and bonus"),
      division: z.object({ name: z.string(), place: z.int(), tied: z.boolean() }).nullable(),
      prizeCents: z.int().optional().describe(`In the whole event, as it stands. ${WITH_A_KEY}`),
    }),
  ),
});
export type Standings = z.infer<typeof Standings>;

export const Payout = z.object({
  currency: z.string(),
  final: z.boolean().describe("The event is over, so prizes can be paid"),
  entries: z.int(),
  feesDueCents: z.int(),
  feesPaidCents: z.int(),
  prizeFundCents: z.int().describe("The prize part of every entry's fee"),
  prizeListCents: z.int(),
  rows: z.array(
    z.object({
      entryId: z.string(),
      name: z.string(),
      place: z.int().nullable(),
      tied: z.boolean(),
      prizeCents: z.int(),
      paidCents: z.int().describe("A correction since shows as the difference"),
      working: z.array(z.object({ what: z.string(), cents: z.int() })),
      shares: z.array(Bowler.extend({ cents: z.int() })),
    }),
  ),
});
export type Payout = z.infer<typeof Payout>;

export const SquadStarted = z.object({
  sheets: z.array(Sheet),
  waiting: z.array(z.object({ lanes: z.array(z.int()), reason: z.string() })).describe("Pairs that are not free yet"),
});
export type SquadStarted = z.infer<typeof SquadStarted>;

export const TournamentChange = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  by: z.string(),
  summary: z.string(),
  undoneBy: z.string().nullable(),
  undoable: z.boolean().describe("A later change may still be in the way"),
});
export type TournamentChange = z.infer<typeof TournamentChange>;
