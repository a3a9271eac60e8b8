import type { Sheet } from "../../play/sheet.js";
import { gameInPlay } from "../../play/turn.js";
import type { ClosedSheet, Floor } from "../../protocol/centre/floor.js";
import { readBridges } from "../lanes/bridges.js";
import { inSlice } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import { ON_LANES, readSheet } from "../sheets/load.js";
import { bowlingDays, LONGEST_DAY_MS } from "./centre.js";

export async function readFloor({ db }: House): Promise<Floor> {
  const rows = await db.sheet.findMany({ where: ON_LANES, select: { id: true, openedAt: true } });
  const sheets = rows.map(({ id, openedAt }) => {
    return { id, minutes: Math.max(0, Math.floor((Date.now() - openedAt.getTime()) / 60_000)) };
  });
  return { sheets, bridges: await readBridges(db) };
}

export async function closedToday(house: House): Promise<ClosedSheet[]> {
  const bowlingDay = await bowlingDays(house.db);
  const today = bowlingDay(new Date());
  const rows = await house.db.sheet.findMany({
    where: { closed: true, closedAt: { gt: new Date(Date.now() - LONGEST_DAY_MS) } },
    select: { id: true, closedAt: true },
    orderBy: { closedAt: "desc" },
  });
  const closed: ClosedSheet[] = [];
  for (const { id, closedAt } of rows.filter((row) => bowlingDay(row.closedAt!) === today)) {
    const sheet = await inSlice(() => readSheet(house, id));
    closed.push({
      id,
      lanes: sheet.lanes,
      matchId: sheet.owner?.kind === "league" ? sheet.owner.contestId : null,
      names: namesOn(sheet),
      finished: gameInPlay(sheet) === undefined,
      closedAt: closedAt!.toISOString(),
    });
  }
  return closed;
}

function namesOn({ match, billing, lines }: Sheet): string[] {
  // An entry in a tournament may have no name but its bowlers'.
  if (match && !match.bankedOn && !billing) return match.sides.map(({ team }) => team);
  return lines.map(({ name, alias }) => alias ?? name);
}
