import type { Sheet } from "../../play/sheet.js";
import type { Work } from "../platform/commands/transaction.js";
import type { Db } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { sheetOf, type SheetRow } from "./stored.js";

export interface SheetVersion {
  id: string;
  version: number;
}

function unknownSheet(): never {
  return reject(404, "unknown_sheet", "There is no such sheet.");
}

/** One statement, so that each sheet and its games are from one moment. */
export async function loadSheets(db: Db, ids: string[]): Promise<Sheet[]> {
  const rows = await db.$queryRaw<SheetRow[]>`
    SELECT id, version, discipline, lanes, closed, setup,
      (SELECT json_agg(json_build_object('lineId', "lineId", 'number', number, 'card', card))
        FROM "Game" WHERE "sheetId" = s.id) AS games,
      (SELECT json_object_agg(id, name) FROM "Bowler" WHERE id = ANY(s."bowlerIds")) AS names
    FROM "Sheet" s WHERE id = ANY(${ids})`;
  return rows.map(sheetOf);
}

/** The sheets at these versions or later, from memory where it can. Not for use inside a transaction. */
export async function sheetsAt({ db, sheets }: House, versions: SheetVersion[]): Promise<Map<string, Sheet>> {
  const found = new Map<string, Sheet>();
  const missing: string[] = [];
  for (const { id, version } of versions) {
    const sheet = sheets.at(id, version);
    if (sheet) found.set(id, sheet);
    else missing.push(id);
  }
  for (const sheet of missing.length > 0 ? await loadSheets(db, missing) : []) {
    sheets.remember(sheet);
    found.set(sheet.id, sheet);
  }
  return found;
}

export function versionsOf(db: Db, ids: string[]): Promise<SheetVersion[]> {
  return db.$queryRaw`SELECT id, version FROM "Sheet" WHERE id = ANY(${ids})`;
}

export async function readSheet(house: House, id: string): Promise<Sheet> {
  return (await sheetsAt(house, await versionsOf(house.db, [id]))).get(id) ?? unknownSheet();
}

/** Takes a sheet for the rest of the transaction, after its league. */
export async function lockSheet(work: Work, id: string): Promise<Sheet> {
  const saved = work.saved.get(id);
  if (saved) return saved;
  const { db, house } = work;
  const leagueId = await leagueOf(work, id);
  if (leagueId) await house.leagues.lock(work, leagueId);
  const [row] = await db.$queryRaw<SheetVersion[]>`SELECT id, version FROM "Sheet" WHERE id = ${id} FOR NO KEY UPDATE`;
  if (!row) unknownSheet();
  return house.sheets.at(id, row.version) ?? (await loadSheets(db, [id]))[0]!;
}

/** A sheet never changes league, so any copy will do. */
async function leagueOf({ db, house }: Work, id: string): Promise<string | null | undefined> {
  const known = house.sheets.latest(id);
  if (known) return known.match?.leagueId;
  return (await db.sheet.findUnique({ where: { id }, select: { leagueId: true } }))?.leagueId;
}
