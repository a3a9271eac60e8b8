import type { Owner, Sheet } from "../../play/sheet.js";
import type { Work } from "../platform/commands/command.js";
import { atOneInstant, type Reader } from "../platform/database/database.js";
import { lockVersioned, type Versioned } from "../platform/database/locks.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { onePer } from "../platform/one-per.js";
import { sheetCacheOf } from "./cache.js";
import { keeperOf } from "./owners.js";
import { ownerOfRow, sheetOf } from "./stored.js";

/** The sheets that a transaction has saved, as they now stand. */
export const sheetsSavedBy = onePer<Work, Map<string, Sheet>>(() => new Map());

function unknownSheet(): never {
  return reject(404, "unknown_sheet", "There is no such sheet.");
}

/** This takes several queries, so the sheets must be locked, or be read at one instant. */
export async function loadSheets(db: Reader, ids: string[]): Promise<Sheet[]> {
  const rows = await db.sheet.findMany({
    where: { id: { in: ids } },
    include: { games: { orderBy: { number: "asc" } } },
  });
  const bowlerIds = [...new Set(rows.flatMap((row) => row.bowlerIds))];
  const bowlers = await db.bowler.findMany({ where: { id: { in: bowlerIds } } });
  const names = new Map(bowlers.map(({ id, name }) => [id, name]));
  return rows.map((row) => sheetOf(row, names));
}

/** The sheets at these versions or later, from memory where it can. Not for use inside a command. */
export async function sheetsAt(house: House, versions: Versioned[]): Promise<Map<string, Sheet>> {
  const cache = sheetCacheOf(house);
  const found = new Map<string, Sheet>();
  const missing: string[] = [];
  for (const { id, version } of versions) {
    const sheet = cache.at(id, version);
    if (sheet) found.set(id, sheet);
    else missing.push(id);
  }
  if (missing.length === 0) return found;
  for (const sheet of await atOneInstant(house.database, (db) => loadSheets(db, missing))) {
    cache.remember(sheet);
    found.set(sheet.id, sheet);
  }
  return found;
}

export function versionsOf(db: Reader, ids: string[]): Promise<Versioned[]> {
  return db.sheet.findMany({ where: { id: { in: ids } }, select: { id: true, version: true } });
}

/** Picks the sheets that are not closed by way of their lanes, of which there are few. */
export const ON_LANES = { onLanes: { some: {} } } as const;

export function sheetsOnLanes(db: Reader, ownerIds: string[]): Promise<(Versioned & { ownerId: string | null })[]> {
  return db.sheet.findMany({
    where: { ...ON_LANES, ownerId: { in: ownerIds } },
    select: { id: true, version: true, ownerId: true },
    orderBy: { id: "asc" },
  });
}

export async function readSheet(house: House, id: string): Promise<Sheet> {
  return (await sheetsAt(house, await versionsOf(house.db, [id]))).get(id) ?? unknownSheet();
}

/** Takes a sheet for the rest of the transaction, after its owner. */
export async function lockSheet(work: Work, id: string): Promise<Sheet> {
  const saved = sheetsSavedBy(work).get(id);
  if (saved) return saved;
  const owner = await ownerOfSheet(work, id);
  if (owner) await keeperOf(work, owner).lock(work, owner.id);
  const [row] = await lockVersioned(work.db, "Sheet", [id]);
  if (!row) unknownSheet();
  return sheetCacheOf(work.house).at(id, row.version) ?? (await loadSheets(work.db, [id]))[0]!;
}

/** A sheet never changes owner, so any copy will do. */
async function ownerOfSheet({ db, house }: Work, id: string): Promise<Owner | null> {
  const known = sheetCacheOf(house).latest(id);
  if (known) return known.owner;
  const row = await db.sheet.findUnique({ where: { id }, select: { ownerKind: true, ownerId: true, contestId: true } });
  return ownerOfRow(row ?? unknownSheet());
}
