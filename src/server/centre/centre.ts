import { decimalsOf } from "../../money/currency.js";
import type { Centre } from "../../protocol/centre/centre.js";
import { DAY_STARTS_AT_HOUR } from "../../protocol/limits.js";
import { closeFinished, lockLanes } from "../lanes/occupancy.js";
import { readSigns } from "../lanes/signs.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import type { Call, CallOf } from "../platform/http/route.js";

export async function centreRow(db: Reader): Promise<Pick<Centre, "name" | "timeZone" | "selfService" | "currency">> {
  const { timeZone, ...row } = await db.centre.findFirstOrThrow({
    select: { name: true, timeZone: true, selfService: true, currency: true },
  });
  return { ...row, timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone };
}

/** Gives the centre's date of an instant, as 2026-01-31. */
export async function centreCalendar(db: Reader): Promise<(instant: Date) => string> {
  // Swedish writes dates in the ISO order.
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone: (await centreRow(db)).timeZone });
  return (instant) => format.format(instant);
}

export const LONGEST_DAY_MS = 25 * 60 * 60_000;

/** Gives the bowling day of an instant. It goes by the clock on the wall, on the nights when that is changed too. */
export async function bowlingDays(db: Reader): Promise<(instant: Date) => string> {
  const { timeZone } = await centreRow(db);
  const format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  return (instant) => {
    const onTheWall = new Date(`${format.format(instant).replace(" ", "T")}Z`);
    onTheWall.setUTCHours(onTheWall.getUTCHours() - DAY_STARTS_AT_HOUR);
    return onTheWall.toISOString().slice(0, 10);
  };
}

export const bowlingDayNow = async (db: Reader): Promise<string> => (await bowlingDays(db))(new Date());

export async function readCentre({ db, url }: House): Promise<Centre> {
  return { ...(await centreRow(db)), ...(await readSigns(db)), lanes: await db.lane.count(), url };
}

export function changeCentre(call: CallOf<"PATCH /centre">): Promise<Centre> {
  const { lanes, ...settings } = call.body;
  return runCentreCommand(call, async (work) => {
    if (lanes) await setLaneCount(work, lanes);
    if (settings.currency) await checkAmountsKeep(work.db, settings.currency);
    await work.db.centre.updateMany({ data: settings });
  });
}

/** Amounts are stored in a currency's smallest unit, so $25.00 would turn into ¥2,500. */
async function checkAmountsKeep(db: Reader, currency: string): Promise<void> {
  const was = (await centreRow(db)).currency;
  if (decimalsOf(was) === decimalsOf(currency) || (await db.treasury.count()) === 0) return;
  reject(409, "money_in_use", `Amounts have been entered in ${was}, and ${currency} has another number of decimals.`);
}

export async function runCentreCommand(call: Call, change: (work: Work) => Promise<void>): Promise<Centre> {
  await runCommand(call, {
    async run(work) {
      await change(work);
      work.topics.add("centre");
      return { result: undefined, receipt: { subject: "centre", id: "1" } };
    },
    repeat: () => undefined,
  });
  return readCentre(call.house);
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
