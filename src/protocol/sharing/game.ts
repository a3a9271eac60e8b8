import { z } from "zod";
import { DisciplineName, Id } from "../fields.js";
import { Game } from "../sheets/game.js";
import { Sheet } from "../sheets/sheet.js";

export const GamesQuery = z.object({
  on: Id.describe("A sheet or a match"),
  who: Id.optional().describe("A bowler, or a `who` from an answer. Left out, everybody."),
});
export type GamesQuery = z.infer<typeof GamesQuery>;

/** One line's game, with all that is needed to tell of it. */
export const SharedGame = z.object({
  on: z.string(),
  who: z.string().describe("Names the line among those of `on`"),
  number: z.int(),
  name: z.string(),
  date: z.iso.date(),
  discipline: DisciplineName,
  status: z.enum(["finished", "in-play", "stopped"]),
  incomplete: z.boolean().describe("Some of its frames were credited, or bowled by somebody else"),
  score: Game.describe("A total with no frames has the kind `typed`"),
  sheetId: z.string().nullable().describe("Null for a total that no sheet has"),
  match: z
    .object({
      id: z.string(),
      leagueId: z.string(),
      league: z.string(),
      week: z.int(),
      occasion: z.string().optional(),
      team: z.string().optional(),
    })
    .nullable()
    .describe("A league's. Null in open play and in a tournament"),
  tournament: Sheet.shape.tournament.unwrap().omit({ squadId: true, nextLanes: true }).optional(),
});
export type SharedGame = z.infer<typeof SharedGame>;
