import type { Centre, CentreSettings, HighScore } from "../../protocol/centre/centre.js";
import { closeFinished, lockLanes } from "../lanes/occupancy.js";
import type { Actor } from "../platform/access/actor.js";
import { transact, type Work } from "../platform/commands/transaction.js";
import type { Db } from "../platform/database/database.js";
import type { House } from "../platform/house.js";

/** A bowling day ends in the small hours, so that a late league's scores outlast midnight. */
const DAY_STARTS_AT_MS = 4 * 60 * 60_000;
const HIGH_SCORES = 10;

export async function centreRow(db: Db): Promise<{ name: string; timeZone: string }> {
  const { name, timeZone } = await db.centre.findFirstOrThrow();
  return { name, timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone };
}

/** Gives the centre's date of an instant, as 2026-01-31. */
export async function centreCalendar(db: Db): Promise<(instant: Date) => string> {
  // Swedish writes dates in the ISO order.
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone: (await centreRow(db)).timeZone });
  return (instant) => format.format(instant);
}

export async function readCentre({ db, url }: House): Promise<Centre> {
  return { ...(await centreRow(db)), lanes: await db.lane.count(), url };
}

export async function changeCentre(
  house: House,
  actor: Actor,
  { lanes, ...settings }: CentreSettings,
): Promise<Centre> {
  await transact(house, actor, async (work) => {
    if (lanes) await setLaneCount(work, lanes);
    await work.db.centre.update({ where: { id: 1 }, data: settings });
    work.topics.add("centre");
  });
  return readCentre(house);
}

async function setLaneCount(work: Work, count: number): Promise<void> {
  const { db } = work;
  const above = { number: { gt: count } };
  const surplus = (await db.lane.findMany({ where: above })).map(({ number }) => number);
  await closeFinished(work, await lockLanes(work, surplus));
  await db.lane.deleteMany({ where: above });
  await db.lane.createMany({
    data: Array.from({ length: count }, (_, index) => ({ number: index + 1 })),
    skipDuplicates: true,
  });
}

export async function highScores({ db }: House): Promise<HighScore[]> {
  const dateOf = await centreCalendar(db);
  const bowlingDay = (instant: Date): string => dateOf(new Date(instant.getTime() - DAY_STARTS_AT_MS));
  const rows = await db.$queryRaw<(HighScore & { openedAt: Date })[]>`
    SELECT coalesce(line->>'alias', b.name, line->>'name') AS name, g."bowlerId", discipline, lanes, total, "openedAt"
    FROM "Sheet" s
    JOIN "Game" g ON g."sheetId" = s.id AND whole
    JOIN jsonb_array_elements(setup->'lines') line ON line->>'id' = "lineId"
    LEFT JOIN "Bowler" b ON b.id = g."bowlerId"
    WHERE "openedAt" > now() - interval '25 hours'
    ORDER BY total DESC, "openedAt"`;

  const today = bowlingDay(new Date());
  const listed: HighScore[] = [];
  for (const { openedAt, ...score } of rows) {
    const hasRoom = listed.filter(({ discipline }) => discipline === score.discipline).length < HIGH_SCORES;
    if (hasRoom && bowlingDay(openedAt) === today) listed.push(score);
  }
  return listed;
}
