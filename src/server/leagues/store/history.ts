// A league's history: a row for each change, with the patch that undoes it. No row holds a bowler's name.
import { z } from "zod";
import type { Patch } from "../../../league/history/patch.js";
import { bowlerIdsIn, type Sentence } from "../../../league/history/sentence.js";
import { Effects } from "../../../protocol/leagues/effects.js";
import { Ball } from "../../../protocol/sheets/game.js";
import { loggedName } from "../../platform/access/actor.js";
import type { Work } from "../../platform/commands/command.js";
import { insertRows } from "../../platform/database/bulk.js";
import type { Reader } from "../../platform/database/database.js";
import type { LeagueChange as Row } from "../../platform/database/generated/client.js";
import { patchFromStored, storedPatchOf } from "./patches.js";

/** How a change is undone. */
export const Undoing = z.discriminatedUnion("kind", [
  /** By its patch. `madeBowlers` were new to the centre. */
  z.object({ kind: z.literal("edit"), madeBowlers: z.array(z.string()).default([]) }),
  /** By its patch, and by closing the sheets. */
  z.object({ kind: z.literal("start"), sheetIds: z.array(z.string()) }),
  /** By entering the frame again as it was. */
  z.object({
    kind: z.literal("frame"),
    sheetId: z.string(),
    place: z.object({ line: z.string(), game: z.int(), frame: z.int() }),
    balls: z.array(Ball),
    marks: z.array(z.string()),
  }),
  /** By its patch in every league that it reached, and on these sheets, but for the lines that were the kept record's. */
  z.object({
    kind: z.literal("merge"),
    mergeId: z.string(),
    fromId: z.string(),
    intoId: z.string(),
    carried: z.enum(["add", "kept", "merged"]).optional(),
    sheets: z.array(z.object({ id: z.string(), keptLines: z.array(z.string()) })),
  }),
  /** By merging again, with its patch in every league that it reached. */
  z.object({
    kind: z.literal("unmerge"),
    mergeId: z.string(),
    fromId: z.string(),
    intoId: z.string(),
    carried: z.enum(["add", "kept", "merged"]).optional(),
  }),
  /** By bringing the league back from its patch, with these keys. */
  z.object({ kind: z.literal("deletion"), name: z.string(), keyIds: z.array(z.string()) }),
  /** Not at all, and this says what to do instead. */
  z.object({ kind: z.literal("none"), advice: z.string() }),
]);
export type Undoing = z.infer<typeof Undoing>;

export const StoredSentence = z.array(z.union([z.string(), z.object({ bowlerId: z.string() })]));

export interface Entry {
  id: string;
  leagueId: string;
  /** The league's version that the change made. */
  version: number;
  summary: Sentence;
  patch: Patch;
  effects: Effects;
  undoing: Undoing;
  /** The change that this one undid. */
  undoes: string | null;
}

export interface StoredEntry extends Entry {
  at: Date;
  by: string;
  undoneBy: string | null;
}

export const NO_EFFECTS: Effects = { averages: [], handicaps: [], points: [], places: [] };

/** An entry whose id is there already is passed over. */
export function addEntries({ db, actor }: Work, entries: Entry[]): Promise<void> {
  const made = { by: loggedName(actor), at: new Date().toISOString() };
  const rows = entries.map((entry) => ({
    ...entry,
    ...made,
    patch: storedPatchOf(entry.patch),
    effects: withBowlersNamed(entry.effects, () => ""),
  }));
  return insertRows(db, "LeagueChange", rows);
}

export function entryOf<Given extends Omit<Row, "patch">>(row: Given): Omit<StoredEntry, "patch"> {
  return {
    ...row,
    summary: StoredSentence.parse(row.summary),
    effects: Effects.parse(row.effects),
    undoing: Undoing.parse(row.undoing),
  };
}

export const wholeEntryOf = (row: Row): StoredEntry => ({ ...entryOf(row), patch: patchFromStored(row.patch) });

export function withBowlersNamed(effects: Effects, nameOf: (bowlerId: string) => string): Effects {
  const named = <Shift extends { id: string }>(shift: Shift): Shift => ({ ...shift, name: nameOf(shift.id) });
  return { ...effects, averages: effects.averages.map(named), handicaps: effects.handicaps.map(named) };
}

/** The names, as they are now, of the bowlers whom these entries mention. */
export async function namesIn(
  db: Reader,
  entries: Pick<Entry, "summary" | "effects">[],
): Promise<(bowlerId: string) => string> {
  const ids = entries.flatMap(({ summary, effects }) => [
    ...bowlerIdsIn(summary),
    ...[...effects.averages, ...effects.handicaps].map(({ id }) => id),
  ]);
  const bowlers = await db.bowler.findMany({ where: { id: { in: [...new Set(ids)] } } });
  // Nobody can find an unlisted bowler to erase them, so their name is not shown.
  const names = new Map(
    bowlers.filter(({ listed, mergedInto }) => listed || mergedInto).map(({ id, name }) => [id, name]),
  );
  return (id) => names.get(id) ?? "a bowler no longer listed";
}
