// Takes an entry's patch back out of a season, or says which later change stands on it.
import { textOf } from "../../league/history/sentence.js";
import { withoutChange, type Later, type Obstacle } from "../../league/history/undo.js";
import type { Season } from "../../league/season/season.js";
import type { Note } from "../leagues/save.js";
import { namesIn, wholeEntryOf, type StoredEntry } from "../leagues/store/history.js";
import type { Db, Reader } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";

/** `partedId` is a merged record that this very undo lists again. */
export async function seasonWithout(
  db: Reader,
  season: Season,
  entry: StoredEntry,
  partedId?: string,
): Promise<Season> {
  const returning = entry.patch.flatMap(({ path, after }) =>
    path[0] === "members" && path.length === 2 && !after ? path[1]! : [],
  );
  const bowlers = await db.bowler.findMany({ where: { id: { in: returning } } });
  const merged = bowlers.find(({ id, mergedInto }) => mergedInto !== null && id !== partedId);
  if (merged)
    reject(409, "bowler_merged", `${merged.name} has been merged into another record since. Add that one instead.`);

  const names = new Map([...season.members, ...bowlers].map(({ id, name }) => [id, name]));
  const undone = withoutChange(season, entry.patch, await laterThan(db, entry), (id) => names.get(id) ?? "");
  return "inTheWay" in undone ? refuseForLater(db, season, undone) : undone;
}

/** The later changes that are still in force, latest first. */
export async function laterThan(db: Reader, { leagueId, version }: StoredEntry): Promise<(StoredEntry & Later)[]> {
  const rows = await db.leagueChange.findMany({
    where: { leagueId, version: { gt: version } },
    orderBy: { version: "desc" },
  });
  // The undoing of a later change leaves things as they were, and so stands on nothing.
  const ids = new Set<string | null>(rows.map(({ id }) => id));
  return rows
    .filter(({ undoneBy, undoes }) => undoneBy === null && !ids.has(undoes))
    .map(wholeEntryOf)
    .map((entry) => ({ ...entry, isBowling: entry.undoing.kind === "none" }));
}

export async function refuseForLater(
  db: Reader,
  { id: leagueId, name }: Season,
  { inTheWay, reason = "Games bowled since stand on it." }: Obstacle<StoredEntry>,
): Promise<never> {
  if (!inTheWay) reject(409, "later_change", `That change to ${name} cannot be undone. ${reason}`);
  const summary = textOf(inTheWay.summary, await namesIn(db, [inTheWay]));
  const advice = inTheWay.undoing.kind === "none" ? inTheWay.undoing.advice : "Undo that one first.";
  const message = `A later change to ${name}, by ${inTheWay.by}, stands on this one: “${summary}” ${advice}`;
  return reject(409, "later_change", message, { details: { change: inTheWay.id, leagueId, summary } });
}

/** Notes that `by` undid an entry. Undoing an undo puts back what that undid, and so on down. */
export async function markUndone(db: Db, entry: Pick<StoredEntry, "id" | "undoes">, by: string | null): Promise<void> {
  await db.leagueChange.updateMany({ where: { id: entry.id }, data: { undoneBy: by } });
  if (!entry.undoes) return;
  const earlier = await db.leagueChange.findFirstOrThrow({
    where: { id: entry.undoes },
    select: { id: true, undoes: true },
  });
  await markUndone(db, earlier, by ? null : entry.id);
}

const UNDID = "undid this: ";
const PUT_BACK = "put this back: ";

/** However often a change is undone and put back, its sentence is said once. */
export function undoneNote({ id, summary }: StoredEntry): Note {
  const [opening, ...rest] = summary;
  const deed = opening === UNDID || opening === PUT_BACK ? rest : summary;
  return { summary: [opening === UNDID ? PUT_BACK : UNDID, ...deed], undoes: id };
}
