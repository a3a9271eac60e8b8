import type { Bowler, BowlerSearch } from "../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../protocol/bowlers/names.js";
import { shortNameOf } from "../../protocol/bowlers/short-name.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { newId, type Db, type Reader } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";

const select = { id: true, name: true };

export function unknownBowler(): never {
  return reject(404, "unknown_bowler", "There is no such bowler.");
}

export function createBowler(db: Db, name: string): Promise<Bowler> {
  return db.bowler.create({ data: { id: newId(), name, searchName: searchNameOf(name) }, select });
}

/** A record that was merged away is a 404 that says which one was kept. */
export async function readBowler(db: Reader, id: string): Promise<Bowler> {
  const kept = (await keptRecordOf(db, id)) ?? unknownBowler();
  if (kept.id === id) return kept;
  return reject(404, "unknown_bowler", "That record has been merged into another.", {
    details: { mergedInto: kept.id },
  });
}

/** The bowler, or the record that they were merged into. */
export async function keptRecordOf(db: Reader, id: string): Promise<Bowler | undefined> {
  const row = await db.bowler.findUnique({ where: { id } });
  if (row?.mergedInto) return keptRecordOf(db, row.mergedInto);
  return row?.listed ? { id, name: row.name } : undefined;
}

/** The record that each of these now is, merges followed, whether it is listed or not. */
export async function keptRecordsOf(db: Reader, ids: string[]): Promise<Map<string, Bowler>> {
  if (ids.length === 0) return new Map();
  const rows = await db.bowler.findMany({
    where: { id: { in: ids } },
    select: { id: true, name: true, mergedInto: true },
  });
  const kept = await keptRecordsOf(
    db,
    rows.flatMap(({ mergedInto }) => mergedInto ?? []),
  );
  return new Map(rows.map(({ id, name, mergedInto }) => [id, kept.get(mergedInto ?? "") ?? { id, name }]));
}

/** A phone may still hold the id of a record that has been merged. */
export async function keptIdOf(db: Reader, bowlerId: string): Promise<string> {
  return (await keptRecordOf(db, bowlerId))?.id ?? bowlerId;
}

/** Puts bowlers in the centre's list, and answers with the ids of those who were not in it. */
export async function listBowlersOnce(db: Db, bowlers: Bowler[]): Promise<string[]> {
  const known = await lockBowlers(
    db,
    bowlers.map(({ id }) => id),
    "SHARE",
  );
  if (known.some(({ mergedInto }) => mergedInto)) unknownBowler();
  // The names were read before the lock, and one that has been erased since must not come back.
  const names = new Map(bowlers.map(({ id, name }) => [id, name]));
  if (known.some(({ id, name }) => names.get(id) !== name)) {
    reject(409, "bowler_changed", "One of these bowlers was renamed just now. Look at the name, and try again.");
  }
  const listed = new Set(known.filter((bowler) => bowler.listed).map(({ id }) => id));
  const missing = bowlers.filter(({ id }) => !listed.has(id));
  const ids = missing.map(({ id }) => id);
  const data = missing.map(({ id, name }) => ({ id, name, searchName: searchNameOf(name) }));
  await db.bowler.createMany({ data, skipDuplicates: true });
  await db.bowler.updateMany({ where: { id: { in: ids }, listed: false }, data: { listed: true } });
  return ids;
}

/** Takes out of the centre's list those of these bowlers who are in no league or tournament, and have no game and no account. */
export async function unlistUnused(db: Db, ids: string[]): Promise<void> {
  const entries = await db.tournamentPart.findMany({
    where: { bowlerIds: { hasSome: ids } },
    select: { bowlerIds: true },
  });
  const notIn = entries.flatMap(({ bowlerIds }) => bowlerIds);
  const unused = { id: { in: ids, notIn }, leagues: { none: {} }, games: { none: {} }, ledger: { none: {} } };
  await db.bowler.updateMany({ where: unused, data: { listed: false } });
}

/** A command that answers with a bowler. A repeat gets them as they are now, since no log may keep a name. */
export function runBowlerCommand(call: Call, change: (work: Work) => Promise<Bowler>): Promise<Bowler> {
  return runCommand(call, {
    async run(work) {
      const bowler = await change(work);
      return { result: bowler, receipt: { subject: "bowler", id: bowler.id } };
    },
    repeat: ({ id }) => readBowler(call.house.db, id),
  });
}

/**
 * Finds the words in any order, so that "Wren, Ada" finds Ada Wren. A shortened "Ada W." is found by any name that
 * shortens to that, so that a secretary finds her and no search can confirm a surname.
 */
export function listBowlers(db: Reader, { search = "", offset, limit }: BowlerSearch): Promise<Bowler[]> {
  const words = searchNameOf(search).match(/[^\s,]+/g) ?? [];
  // Prisma passes LIKE's wildcards through.
  const hasWords = { AND: words.map((word) => ({ searchName: { contains: word.replace(/[\\%_]/g, "\\$&") } })) };
  const isShortForm = { fullName: { not: null }, searchName: searchNameOf(shortNameOf(search)) };
  return db.bowler.findMany({
    where: { listed: true, ...(words.length > 0 && { OR: [hasWords, isShortForm] }) },
    orderBy: [{ searchName: "asc" }, { id: "asc" }],
    skip: offset,
    take: limit,
    select,
  });
}

/** A bowler's record, and those that were merged into it. */
export async function recordsOf(db: Reader, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const merged = await db.bowler.findMany({ where: { mergedInto: { in: ids } }, select: { id: true } });
  return [
    ...ids,
    ...(await recordsOf(
      db,
      merged.map(({ id }) => id),
    )),
  ];
}
