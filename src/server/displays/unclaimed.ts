import type { DisplayView } from "../../protocol/displays/display.js";
import { MAX_UNCLAIMED_DISPLAYS, UNCLAIMED_DISPLAY_MINUTES } from "../../protocol/limits.js";
import { newId, type Db } from "../platform/database/database.js";
import { withFreshCode } from "./codes.js";
import { onlineSince } from "./presence.js";
import { displayView } from "./topic.js";

const unclaimed = { code: { not: null } };

/** Anyone may ask for a code, and nobody is refused: a refusal is what a guest could use to lock a real TV out. */
export async function registerDisplay(db: Db, address: string): Promise<DisplayView> {
  await forgetExpired(db);
  await makeRoom(db);
  return displayView(await withFreshCode((code) => db.display.create({ data: { id: newId(), code, address } })));
}

export async function forgetExpired(db: Db): Promise<void> {
  const longAgo = { lt: new Date(Date.now() - UNCLAIMED_DISPLAY_MINUTES * 60_000) };
  await db.display.deleteMany({
    where: { ...unclaimed, OR: [{ seenAt: longAgo }, { seenAt: null, createdAt: longAgo }] },
  });
}

/** The address that holds the most codes loses one: first those that no screen is showing, and the oldest of them. */
async function makeRoom(db: Db): Promise<void> {
  const excess = (await db.display.count({ where: unclaimed })) + 1 - MAX_UNCLAIMED_DISPLAYS;
  if (excess <= 0) return;
  await db.$executeRaw`
    DELETE FROM "Display" WHERE "code" IS NOT NULL AND "id" IN (
      SELECT "id" FROM "Display" WHERE "code" IS NOT NULL
      ORDER BY count(*) OVER (PARTITION BY "address") DESC, coalesce("seenAt" > ${onlineSince()}, false), "createdAt"
      LIMIT ${excess})`;
}
