import type { Lane } from "../../protocol/lanes/lane.js";
import type { Actor } from "../platform/access/actor.js";
import { transact } from "../platform/commands/transaction.js";
import type { Db } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { sheetPart, type Reading, type Stamp, type TopicSource } from "../platform/live/topic.js";
import { sheetsAt } from "../sheets/load.js";
import { sheetView } from "../sheets/view.js";
import { closeFinished, lockLanes, unknownLane } from "./occupancy.js";

interface LaneRow {
  number: number;
  inService: boolean;
  versionOffset: number;
  sheetId: string | null;
  sheetVersion: number | null;
}

/** All lanes, or these. */
export function laneRows(db: Db, numbers: number[] | null = null): Promise<LaneRow[]> {
  return db.$queryRaw`
    SELECT number, "inService", "versionOffset", "sheetId", s.version AS "sheetVersion"
    FROM "Lane" LEFT JOIN "Sheet" s ON s.id = "sheetId"
    WHERE ${numbers}::int[] IS NULL OR number = ANY(${numbers}::int[]) ORDER BY number`;
}

export const lanePart = (number: number): string => `lane:${number}`;

export function laneStamp({ number, versionOffset, sheetId, sheetVersion }: LaneRow): Stamp {
  return { [lanePart(number)]: `${versionOffset} ${sheetId}`, ...(sheetId && { [sheetPart(sheetId)]: sheetVersion! }) };
}

export async function readLanes(house: House, numbers?: number[]): Promise<Reading<Lane>[]> {
  const rows = await laneRows(house.db, numbers);
  const versions = rows.flatMap(({ sheetId, sheetVersion }) =>
    sheetId ? [{ id: sheetId, version: sheetVersion! }] : [],
  );
  const sheets = await sheetsAt(house, versions);

  const readings: Reading<Lane>[] = [];
  for (const row of rows) {
    const { number, inService, versionOffset } = row;
    const sheet = sheets.get(row.sheetId ?? "");
    // It left between the two reads.
    if (sheet && (sheet.closed || !sheet.lanes.includes(number))) return readLanes(house, numbers);
    const view = {
      number,
      version: versionOffset + (sheet?.version ?? 0),
      inService,
      sheet: sheet ? sheetView(sheet) : null,
    };
    readings.push({ view, stamp: laneStamp({ ...row, sheetVersion: sheet?.version ?? null }) });
  }
  return readings;
}

export async function readLane(house: House, number: number): Promise<Reading<Lane>> {
  return (await readLanes(house, [number]))[0] ?? unknownLane(number);
}

/** Creates the lane if it is missing. A game in play must be moved before its lane goes out of service. */
export async function putLane(house: House, actor: Actor, number: number, inService?: boolean): Promise<Lane> {
  await transact(house, actor, async (work) => {
    if (actor.role === "admin") await work.db.lane.createMany({ data: { number }, skipDuplicates: true });
    const [lane] = await lockLanes(work, [number]);
    work.topics.add(`lane:${number}`).add("centre");
    if (inService === undefined || inService === lane!.inService) return;
    await closeFinished(work, [lane!]);
    await work.db.lane.update({ where: { number }, data: { inService, versionOffset: { increment: 1 } } });
  });
  return (await readLane(house, number)).view;
}

export function laneTopic(house: House): TopicSource<Lane> {
  return {
    // `lane:03` would be a room of its own that hears no roll.
    read: (id) => readLane(house, /^[1-9]\d{0,5}$/.test(id) ? Number(id) : unknownLane(id)),
    async stamps(ids) {
      const rows = await laneRows(house.db, ids.map(Number));
      return new Map(rows.map((row) => [String(row.number), laneStamp(row)]));
    },
  };
}
