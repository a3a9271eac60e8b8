import { isDeepStrictEqual } from "node:util";
import type { Lane } from "../../src/protocol/lanes/lane.js";
import type { Db } from "../../src/server/platform/database/database.js";
import { openDatabase, type DatabasePlace } from "../../src/server/platform/database/open.js";
import { loadSheets } from "../../src/server/sheets/load.js";
import { changeId } from "../../src/protocol/sheets/change-id.js";
import { sheetView } from "../../src/server/sheets/view.js";
import { auditPayments } from "./payments.js";
import type { Acknowledged, Night } from "./senders.js";

/** Opens the database with no server running, and lists where it differs from what senders and clients were told. */
export async function audit(place: DatabasePlace, night: Night, lanes: Lane[]): Promise<string[]> {
  const database = await openDatabase(place);
  try {
    return [
      ...(await auditSheets(database.prisma, night.acknowledged, lanes)),
      ...(await auditStandings(database.prisma)),
      ...(await auditPayments(database.prisma, night.payments)),
    ];
  } finally {
    await database.close();
  }
}

async function auditSheets(db: Db, acknowledged: Acknowledged[], lanes: Lane[]): Promise<string[]> {
  const faults: string[] = [];
  const sheets = await loadSheets(
    db,
    (await db.sheet.findMany({ select: { id: true } })).map(({ id }) => id),
  );
  const saved = new Map<string, Acknowledged>();
  for (const { id: sheetId, lines } of sheets) {
    for (const { id: line, cards } of lines) {
      for (const [game, { frames }] of cards.entries()) {
        for (const [frame, balls] of frames.entries()) {
          for (const [ball, { at, standing }] of balls.entries()) {
            const change = changeId(sheetId, at!);
            saved.set(change, {
              change,
              sheetId,
              line,
              game: game + 1,
              frame: frame + 1,
              ball: ball + 1,
              standing: standing!,
            });
          }
        }
      }
    }
  }

  const rollsInHistory = await db.change.count({ where: { kind: "roll" } });
  if (saved.size !== acknowledged.length || rollsInHistory !== acknowledged.length) {
    faults.push(
      `${acknowledged.length} balls were acknowledged, but the cards hold ${saved.size} and the history ${rollsInHistory}`,
    );
  }
  for (const ball of acknowledged) {
    if (!isDeepStrictEqual(saved.get(ball.change), ball))
      faults.push(`ball ${ball.change} is not where its sender put it`);
  }
  for (const { number, sheet } of lanes) {
    const stored = sheets.find(({ closed, lanes }) => !closed && lanes.includes(number));
    const view = stored ? JSON.parse(JSON.stringify(sheetView(stored))) : null;
    if (!isDeepStrictEqual(view, sheet)) faults.push(`lane ${number} was shown differently from how it is stored`);
  }
  return faults;
}

async function auditStandings(db: Db): Promise<string[]> {
  const [{ bowled, counted }] = await db.$queryRaw<[{ bowled: number; counted: number }]>`
    SELECT
      (SELECT coalesce(sum(total), 0)::int FROM "Game" WHERE whole AND "bowlerId" IS NOT NULL) AS bowled,
      (SELECT coalesce(sum(pins), 0)::int FROM "BowlerStanding" WHERE week = (SELECT max(week) FROM "BowlerStanding")) AS counted`;
  return bowled === counted
    ? []
    : [`the league's finished games hold ${bowled} pins, but its saved standings ${counted}`];
}
