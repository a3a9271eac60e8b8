import { z } from "zod";
import { DisciplineName, Id, Name, Paging, typedText } from "../fields.js";
import { Effects } from "../leagues/effects.js";
import { MAX_NAME_LENGTH } from "../limits.js";
import { Game } from "../sheets/game.js";
import { Sheet } from "../sheets/sheet.js";
import { GameFilter } from "./game-filter.js";

export const Bowler = z.object({ id: z.string(), name: z.string() });
export type Bowler = z.infer<typeof Bowler>;

export const BowlerSearch = Paging.extend({
  search: typedText(MAX_NAME_LENGTH).optional().describe("Part of a name, in any case and with or without accents"),
});
export type BowlerSearch = z.infer<typeof BowlerSearch>;

export const BowlerName = z.object({ name: Name });

/** This record's games go to `into`, and this record is no longer listed. */
export const Merge = z.object({
  into: Id,
  carried: z
    .enum(["add", "kept", "merged"])
    .optional()
    .describe("Where both carry figures into one league: add them, or take those of the kept or the merged record"),
});

export type Merge = z.infer<typeof Merge>;

export const Merged = Bowler.extend({
  leagues: z
    .array(z.object({ id: z.string(), name: z.string(), effects: Effects }))
    .describe("What moves in each league. None for a repeat."),
});
export type Merged = z.infer<typeof Merged>;

export const Rate = z.object({ made: z.int(), chances: z.int() });
const Leave = z.object({ pins: z.array(z.int()), split: z.boolean(), left: z.int(), missed: z.int() });

export const Statistics = z.object({
  discipline: DisciplineName,
  games: z.int(),
  pins: z.int(),
  average: z.int().nullable(),
  highGame: z.int().nullable(),
  cleanGames: z.int(),
  strikes: Rate,
  spares: Rate,
  singlePins: Rate,
  splits: Rate,
  firstBallAverage: z.number().nullable(),
  mostLeft: z.array(Leave),
  mostMissed: z.array(Leave),
  scores: z.array(z.object({ date: z.iso.date(), total: z.int() })).describe("Every finished game, oldest first"),
});
export type Statistics = z.infer<typeof Statistics>;

export const BowlerRecord = Bowler.extend({ statistics: z.array(Statistics) });
export type BowlerRecord = z.infer<typeof BowlerRecord>;

export const GameSearch = Paging.extend(GameFilter.shape);
export type GameSearch = z.infer<typeof GameSearch>;

export const InTournament = z
  .object({ id: z.string(), name: z.string(), occasion: z.string().describe("Its event and stage") })
  .optional()
  .describe("Only for a tournament's game");

export const PastGame = z.object({
  sheetId: z.string().nullable().describe("Null for a game typed as a total"),
  leagueId: z.string().nullable(),
  league: z.string().nullable().describe("Its name. Null in open play, and once the league is deleted."),
  tournament: InTournament,
  date: z.iso.date(),
  discipline: DisciplineName,
  game: z.int(),
  score: Game,
});
export type PastGame = z.infer<typeof PastGame>;

/** The view of the `bowler:ID` topic. */
export const BowlerView = z.object({ bowler: Bowler, sheet: Sheet.nullable() });
export type BowlerView = z.infer<typeof BowlerView>;
