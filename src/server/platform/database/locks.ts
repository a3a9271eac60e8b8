// Row locks, which Prisma's models cannot take. Each lasts until its transaction ends.
// Take lanes first, then a sheet's owner, then sheets.
import type { Db } from "./database.js";
import { Prisma, type Bowler, type Lane } from "./generated/client.js";

export interface Versioned {
  id: string;
  version: number;
}

export function lockVersioned(db: Db, table: "League" | "Sheet" | "Tournament", ids: string[]): Promise<Versioned[]> {
  const name = Prisma.raw(`"${table}"`);
  return db.$queryRaw`SELECT id, version FROM ${name} WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
}

/** These lanes, the other half of any pair among them, and the lanes of `sheetId`. */
export function lockLaneRows(db: Db, numbers: number[], sheetId?: string): Promise<Lane[]> {
  return db.$queryRaw`
    SELECT * FROM "Lane"
    WHERE number = ANY(${numbers}::int[]) OR "sheetId" = ${sheetId}
      OR "sheetId" IN (SELECT "sheetId" FROM "Lane" WHERE number = ANY(${numbers}::int[]))
    ORDER BY number FOR UPDATE`;
}

/** `SHARE` keeps them from changing, and `UPDATE` from being put on a sheet as well. */
export function lockBowlers(db: Db, ids: string[], mode: "SHARE" | "UPDATE"): Promise<Bowler[]> {
  return db.$queryRaw`SELECT * FROM "Bowler" WHERE id = ANY(${ids}) ORDER BY id FOR ${Prisma.raw(mode)}`;
}

export async function lockLeagueChange(db: Db, id: string): Promise<void> {
  await db.$executeRaw`SELECT 1 FROM "LeagueChange" WHERE id = ${id} FOR UPDATE`;
}

export async function lockCentre(db: Db): Promise<void> {
  await db.$executeRaw`SELECT 1 FROM "Centre" FOR UPDATE`;
}
