// What the database has that a backup lacks. They are compared row by row, since the backup may be of another centre.
import { z } from "zod";
import type { Losses } from "../../protocol/backup/routes.js";
import { migrationsOf, readBackup, type BackupSource, type Header } from "../backup/format.js";
import { inSlice } from "../platform/background/pace.js";
import type { Reader } from "../platform/database/database.js";

const COMPARED = ["Sheet", "League", "LeagueChange", "Bowler", "Key", "Display"];
const SHEETS_AT_ONCE = 20;

const Identified = z.object({ id: z.string(), version: z.int().default(0) }).catch({ id: "", version: 0 });

/** For each table, the version of each row by its id. */
type Contents = Record<string, Map<string, number>>;

/** Checks the backup too. `ownKeyId` is one that will be kept. */
export async function lossesOf(
  db: Reader,
  source: BackupSource,
  ownKeyId?: string,
): Promise<{ header: Header; lost: Losses }> {
  const contents: Contents = Object.fromEntries(COMPARED.map((table) => [table, new Map()]));
  const header = await readBackup(source, ({ table, rows }) => {
    if (!COMPARED.includes(table)) return;
    for (const { id, version } of rows.map((row) => Identified.parse(row))) contents[table]!.set(id, version);
  });
  migrationsOf(header);

  const select = { id: true };
  const lacking = async (table: string, rows: PromiseLike<{ id: string }[]>): Promise<number> =>
    (await inSlice(async () => rows)).filter(({ id }) => !contents[table]!.has(id)).length;
  const keys = db.key.findMany({ where: { revokedAt: null, sheetId: null, id: { not: ownKeyId } }, select });
  const lost = {
    ...(await lostOnSheets(db, contents)),
    leagues: await lostInLeagues(db, contents),
    bowlers: await lacking("Bowler", db.bowler.findMany({ where: { listed: true }, select })),
    keys: await lacking("Key", keys),
    displays: await lacking("Display", db.display.findMany({ where: { code: null }, select })),
  };
  return { header, lost };
}

async function lostOnSheets(db: Reader, contents: Contents): Promise<Pick<Losses, "balls" | "sheets">> {
  const savedVersion = (id: string): number => contents.Sheet!.get(id) ?? 0;
  const all = await inSlice(() => db.sheet.findMany({ select: { id: true, version: true } }));
  const later = all.filter(({ id, version }) => version > savedVersion(id));
  const lost = { balls: 0, sheets: 0 };
  for (let start = 0; start < later.length; start += SHEETS_AT_ONCE) {
    const OR = later
      .slice(start, start + SHEETS_AT_ONCE)
      .map(({ id }) => ({ sheetId: id, version: { gt: savedVersion(id) } }));
    const counts = await inSlice(() => db.change.groupBy({ by: ["sheetId", "kind"], where: { OR }, _count: true }));
    lost.sheets += new Set(counts.map(({ sheetId }) => sheetId)).size;
    for (const { kind, _count } of counts) if (kind === "roll") lost.balls += _count;
  }
  return lost;
}

async function lostInLeagues(db: Reader, contents: Contents): Promise<Losses["leagues"]> {
  const leagues = await db.league.findMany({ select: { id: true, name: true }, orderBy: { name: "asc" } });
  const lost: Losses["leagues"] = [];
  for (const { id: leagueId, name } of leagues) {
    const history = await inSlice(() => db.leagueChange.findMany({ where: { leagueId }, select: { id: true } }));
    const changes = history.filter(({ id }) => !contents.LeagueChange!.has(id)).length;
    const whole = !contents.League!.has(leagueId);
    if (whole || changes > 0) lost.push({ name, changes, whole });
  }
  return lost;
}
