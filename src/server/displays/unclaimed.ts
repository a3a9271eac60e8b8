import type { DisplayView } from "../../protocol/displays/display.js";
import { MAX_UNCLAIMED_DISPLAYS, UNCLAIMED_DISPLAY_MINUTES } from "../../protocol/limits.js";
import { nobody } from "../platform/access/actor.js";
import { runCommand } from "../platform/commands/command.js";
import { newId, type Db } from "../platform/database/database.js";
import type { Call } from "../platform/http/route.js";
import { freshCode } from "./codes.js";
import { isOnline } from "./presence.js";
import { displayView, unknownDisplay } from "./topic.js";

const unclaimed = { code: { not: null } };

/** Anyone may ask for a code, and nobody is refused: a refusal is what a guest could use to lock a real TV out. */
export function registerDisplay(call: Call, address: string): Promise<DisplayView> {
  return runCommand(call, {
    async run({ db }) {
      await forgetExpired(db);
      await makeRoom(db);
      const row = await db.display.create({ data: { id: newId(), code: await freshCode(db), address } });
      return { result: displayView(row), receipt: { subject: "display", id: row.id } };
    },
    repeat: async ({ id }) =>
      displayView((await call.house.db.display.findUnique({ where: { id } })) ?? unknownDisplay()),
  });
}

export async function forgetExpired(db: Db): Promise<void> {
  const longAgo = { lt: new Date(Date.now() - UNCLAIMED_DISPLAY_MINUTES * 60_000) };
  const expired = await db.display.findMany({
    where: { ...unclaimed, OR: [{ seenAt: longAgo }, { seenAt: null, createdAt: longAgo }] },
  });
  await forget(db, expired);
}

/** The address that holds the most codes loses one: first those that no screen is showing, and the oldest of them. */
async function makeRoom(db: Db): Promise<void> {
  const excess = (await db.display.count({ where: unclaimed })) + 1 - MAX_UNCLAIMED_DISPLAYS;
  if (excess <= 0) return;
  const waiting = await db.display.findMany({
    where: unclaimed,
    select: { id: true, address: true, seenAt: true },
    orderBy: { createdAt: "asc" },
  });
  const held = new Map<string | null, number>();
  for (const { address } of waiting) held.set(address, (held.get(address) ?? 0) + 1);
  waiting.sort((a, b) => held.get(b.address)! - held.get(a.address)! || Number(isOnline(a)) - Number(isOnline(b)));
  await forget(db, waiting.slice(0, excess));
}

/** A guest's requests go with their displays, or a flood of them would fill the log instead. */
async function forget(db: Db, displays: { id: string }[]): Promise<void> {
  if (displays.length === 0) return;
  const ids = displays.map(({ id }) => id);
  await db.display.deleteMany({ where: { ...unclaimed, id: { in: ids } } });
  await db.command.deleteMany({ where: { keyId: nobody.id, subjectId: { in: ids } } });
}
