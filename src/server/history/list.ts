import { textOf } from "../../league/history/sentence.js";
import type { DeletedLeague, LeagueChange } from "../../protocol/history/routes.js";
import { DELETIONS, KEPT_AFTER_DELETION_MS } from "../leagues/edits/create-and-delete.js";
import { entryOf, namesIn, withBowlersNamed } from "../leagues/store/history.js";
import { unknownLeague } from "../leagues/store/seasons.js";
import { allowLeague } from "../platform/access/actor.js";
import type { Reader } from "../platform/database/database.js";
import type { CallOf } from "../platform/http/route.js";

export async function listChanges({
  house: { db },
  actor,
  params,
  query,
}: CallOf<"GET /leagues/{id}/history">): Promise<LeagueChange[]> {
  const leagueId = params.id;
  allowLeague(actor, leagueId);
  const rows = await db.leagueChange.findMany({
    where: { leagueId },
    omit: { patch: true },
    orderBy: { version: query.order === "newest" ? "desc" : "asc" },
    skip: query.offset,
    take: query.limit,
  });
  const isKnown = async (): Promise<boolean> =>
    (await db.league.count({ where: { id: leagueId } })) + (await db.leagueChange.count({ where: { leagueId } })) > 0;
  if (rows.length === 0 && !(await isKnown())) unknownLeague();

  const entries = rows.map(entryOf);
  const nameOf = await namesIn(db, entries);
  return entries.map(({ id, at, by, summary, effects, undoneBy, undoing }) => ({
    id,
    at: at.toISOString(),
    by,
    summary: textOf(summary, nameOf),
    effects: withBowlersNamed(effects, nameOf),
    undoneBy,
    undoable: undoing.kind !== "none" && undoneBy === null,
  }));
}

export async function listDeletedLeagues(db: Reader): Promise<DeletedLeague[]> {
  const lately = { gte: new Date(Date.now() - KEPT_AFTER_DELETION_MS) };
  const rows = await db.leagueChange.findMany({
    where: { ...DELETIONS, at: lately },
    omit: { patch: true },
    orderBy: { at: "desc" },
  });
  return rows.map(entryOf).flatMap(({ id, leagueId, at, undoing }) => {
    const until = new Date(at.getTime() + KEPT_AFTER_DELETION_MS).toISOString();
    return undoing.kind === "deletion" ? { id: leagueId, name: undoing.name, change: id, until } : [];
  });
}
