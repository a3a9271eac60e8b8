import type { House } from "../platform/house.js";

const CHECK_MS = 2000;
const NOTE_EVERY_MS = 5000;
const ONLINE_FOR_MS = 15_000;

export const isOnline = ({ seenAt }: { seenAt: Date | null }): boolean =>
  seenAt !== null && Date.now() - seenAt.getTime() < ONLINE_FOR_MS;

/** Each server notes in the database which displays are on its sockets, so that any server can tell the desk. */
export function notePresence(house: House): void {
  const checks = setInterval(() => {
    checkWatched(house).catch((error: Error) => house.log.debug({ cause: error.message }, "displays not noted"));
  }, CHECK_MS);
  house.stopping.addEventListener("abort", () => clearInterval(checks));
}

async function checkWatched({ database, live }: House): Promise<void> {
  const db = database.prisma; // nobody asked for this, so it is no command
  const ids = [...live.announced.keys()].flatMap((topic) => /^display:(.+)/.exec(topic)?.[1] ?? []);
  if (ids.length === 0) return;

  const rows = await db.display.findMany({ where: { id: { in: ids } }, select: { id: true, seenAt: true } });
  const due = rows.filter(({ seenAt }) => !seenAt || Date.now() - seenAt.getTime() > NOTE_EVERY_MS).map(({ id }) => id);
  if (due.length > 0) await db.display.updateMany({ where: { id: { in: due } }, data: { seenAt: new Date() } });

  // A TV whose record is gone, as after a restore, finds out when it watches again, and asks for a new code.
  const known = new Set(rows.map(({ id }) => id));
  for (const id of ids) if (!known.has(id)) live.io.local.in(`display:${id}`).disconnectSockets();
}
