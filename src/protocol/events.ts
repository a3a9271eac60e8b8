import { z } from "zod";
import type { ErrorAnswer } from "./fields.js";
import { Game } from "./sheets/game.js";
import { Sheet } from "./sheets/sheet.js";

export const Watch = z.object({ topic: z.string().max(100) });
export type Watch = z.infer<typeof Watch>;

export type WatchAnswer<View = unknown> = { view: View } | ErrorAnswer;

export const Cue = z.enum(["strike", "spare", "split", "turkey", "perfect"]);
export type Cue = z.infer<typeof Cue>;

export const RollEvent = Sheet.pick({ version: true, up: true, last: true, status: true }).extend({
  sheetId: z.string(),
  lane: z.int(),
  line: z.string(),
  game: z.int(),
  frame: z.int(),
  score: Game,
  match: Sheet.shape.match.unwrap().optional(),
  cue: Cue.optional().describe("Something to celebrate. `split` is a split made."),
});
export type RollEvent = z.infer<typeof RollEvent>;

export interface ViewEvent<View = unknown> {
  topic: string;
  view: View;
  /** On the `centre` topic: the view holds only this lane, and the others stay as they were. */
  lane?: number;
}

export const TickEvent = z.object({ build: z.string().describe("Changes when the server's pages do") });
export type TickEvent = z.infer<typeof TickEvent>;
