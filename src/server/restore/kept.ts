// What outlasts going back to a backup: a revoked key must stay revoked, an erased name erased, and versions must
// only rise, or a display or a server would take what it holds for the newer.
import { laneRows } from "../lanes/lanes.js";
import type { Db } from "../platform/database/database.js";
import type { Bowler, Key } from "../platform/database/generated/client.js";
import type { Versioned } from "../platform/database/locks.js";
import { sqlOf } from "../platform/database/sql.js";
import { eraseInRows, NAMELESS } from "../records/identity.js";
import { keepMessages, readMessages, type KeptMessages } from "./messages.js";
import { keepShortened } from "../records/short-names.js";

/** Every key, as any may have been revoked or renewed, and the erased and the shortened bowlers. */
export interface Withdrawn {
  keys: Key[];
  erased: Bowler[];
  messages: KeptMessages;
  shortened: Bowler[];
}

export interface Kept extends Withdrawn {
  versions: Record<"Sheet" | "League" | "Tournament" | "Display", Versioned[]>;
  laneVersions: Map<number, number>;
}

export async function readWithdrawn(db: Db): Promise<Withdrawn> {
  return {
    keys: await db.key.findMany(),
    erased: await db.bowler.findMany({ where: { erasedAt: { not: null } } }),
    messages: await readMessages(db),
    shortened: await db.bowler.findMany({ where: { fullName: { not: null } } }),
  };
}

export async function readKept(db: Db): Promise<Kept> {
  const versioned = { select: { id: true, version: true } };
  const lanes = await laneRows(db);
  return {
    ...(await readWithdrawn(db)),
    versions: {
      Sheet: await db.sheet.findMany(versioned),
      League: await db.league.findMany(versioned),
      Tournament: await db.tournament.findMany(versioned),
      Display: await db.display.findMany(versioned),
    },
    laneVersions: new Map(lanes.map((lane) => [lane.number, lane.versionOffset + (lane.sheetVersion ?? 0)])),
  };
}

/** Rows that the backup lacks are added too, so that they outlast the next restore as well. */
export async function applyKept(db: Db, kept: Kept): Promise<void> {
  await keepRevoked(db, kept.keys);
  await keepMessages(db, kept.messages);
  await keepErased(db, kept.erased);
  await keepShortened(db, kept.shortened);
  await raiseVersions(db, kept);
}

async function keepRevoked(db: Db, keys: Key[]): Promise<void> {
  const working = await db.key.findMany({ where: { revokedAt: null } });
  const workingHashes = new Map(working.map(({ id, hash }) => [id, hash]));
  for (const { id, hash, revokedAt } of keys) {
    // A new secret revokes the old one.
    const hasStopped = workingHashes.has(id) && (revokedAt !== null || workingHashes.get(id) !== hash);
    if (hasStopped) await db.key.updateMany({ where: { id }, data: { hash, revokedAt } });
  }
  await db.key.createMany({ data: keys.filter(({ revokedAt }) => revokedAt), skipDuplicates: true });
  // The sheet keys that a console handed out go with its own.
  const consoles = keys.filter(({ role, revokedAt }) => role === "lane" && revokedAt).map(({ id }) => id);
  await db.key.updateMany({ where: { madeBy: { in: consoles }, revokedAt: null }, data: { revokedAt: new Date() } });
}

async function keepErased(db: Db, erased: Bowler[]): Promise<void> {
  const restored = await db.bowler.findMany({ where: { id: { in: erased.map(({ id }) => id) } } });
  for (const { id, erasedAt } of restored) {
    if (!erasedAt || erasedAt < erased.find((bowler) => bowler.id === id)!.erasedAt!) await eraseInRows(db, id);
  }
  const data = erased.map((bowler) => ({ ...bowler, ...NAMELESS, listed: false, mergedInto: null }));
  await db.bowler.createMany({ data, skipDuplicates: true });
}

async function raiseVersions(db: Db, { versions, laneVersions }: Kept): Promise<void> {
  for (const [table, before] of Object.entries(versions)) {
    // Nobody holds on to a closed sheet that has not changed.
    const isHeld = table === "Sheet" ? "(NOT closed OR now.version <> before.version)" : "true";
    await sqlOf(db).query(
      `UPDATE "${table}" now SET version = greatest(now.version, before.version) + 1
       FROM jsonb_to_recordset($1::text::jsonb) before (id text, version int) WHERE now.id = before.id AND ${isHeld}`,
      [JSON.stringify(before)],
    );
  }
  await db.$executeRaw`UPDATE "League" SET "setupVersion" = version`;
  await db.$executeRaw`UPDATE "Tournament" SET "wholeVersion" = version`;
  for (const { number, versionOffset, sheetVersion } of await laneRows(db)) {
    const before = laneVersions.get(number) ?? 0;
    const least = before + 1 - (sheetVersion ?? 0);
    if (before > 0 && least > versionOffset)
      await db.lane.updateMany({ where: { number }, data: { versionOffset: least } });
  }
}
