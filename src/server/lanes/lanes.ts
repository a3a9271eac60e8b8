import { Called, type Lane } from "../../protocol/lanes/lane.js";
import { MAX_LANES } from "../../protocol/limits.js";
import { refuse } from "../../scoring/refusal.js";
import { allowLanes } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { Lane as StoredLane } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import type { CallOf } from "../platform/http/route.js";
import { sheetPart, type Reading, type Stamp, type TopicSource } from "../platform/live/topic.js";
import { sheetsAt } from "../sheets/load.js";
import { sheetView } from "../sheets/view.js";
import { closeFinished, lockLanes, unknownLane } from "./occupancy.js";
import { readSigns } from "./signs.js";

interface LaneRow extends StoredLane {
  sheetVersion: number | null;
}

/** All lanes, or these. */
export async function laneRows(db: Reader, numbers?: number[]): Promise<LaneRow[]> {
  const rows = await db.lane.findMany({
    where: { number: { in: numbers } },
    include: { sheet: { select: { version: true } } },
    orderBy: { number: "asc" },
  });
  return rows.map(({ sheet, ...lane }) => ({ ...lane, sheetVersion: sheet?.version ?? null }));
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
  // After the lanes, whose versions rise with the signs: a view is then never older than its version.
  const signs = await readSigns(house.db);

  const readings: Reading<Lane>[] = [];
  for (const row of rows) {
    const { number, inService, versionOffset, calling, calledAt } = row;
    const sheet = sheets.get(row.sheetId ?? "");
    // It left between the two reads.
    if (sheet && (sheet.closed || !sheet.lanes.includes(number))) return readLanes(house, numbers);
    const view = {
      number,
      version: versionOffset + (sheet?.version ?? 0),
      inService,
      sheet: sheet ? sheetView(sheet) : null,
      call: calledAt && { to: Called.parse(calling), at: calledAt.toISOString() },
      message: row.message ?? signs.message,
      logo: signs.logo,
    };
    readings.push({ view, stamp: laneStamp({ ...row, sheetVersion: sheet?.version ?? null }) });
  }
  return readings;
}

export async function readLane(house: House, number: number): Promise<Reading<Lane>> {
  return (await readLanes(house, [number]))[0] ?? unknownLane(number);
}

/** Creates the lane if it is missing. A game in play must be moved before its lane goes out of service. */
export async function putLane(call: CallOf<"PUT /lanes/{n}">): Promise<Lane> {
  const number = call.params.n;
  allowLanes(call.actor, [number]);
  if (number > MAX_LANES) refuse("too_many_lanes", `Lanes are numbered up to ${MAX_LANES}.`);
  await runCommand(call, {
    async run(work) {
      await setLane(work, number, call.body.inService);
      return { result: undefined, receipt: { subject: "lane", id: String(number) } };
    },
    repeat: () => undefined,
  });
  return (await readLane(call.house, number)).view;
}

async function setLane(work: Work, number: number, inService: boolean | undefined): Promise<void> {
  if (work.actor.role === "admin") await work.db.lane.createMany({ data: { number }, skipDuplicates: true });
  const [lane] = await lockLanes(work, [number]);
  work.topics.add(`lane:${number}`).add("centre");
  if (inService === undefined || inService === lane!.inService) return;
  await closeFinished(work, [lane!]);
  await changeLanes(work, [number], { inService });
}

/** Saves a change to locked lanes, as their next version. */
export async function changeLanes(work: Work, numbers: number[], change: Partial<StoredLane>): Promise<void> {
  await work.db.lane.updateMany({
    where: { number: { in: numbers } },
    data: { ...change, versionOffset: { increment: 1 } },
  });
  for (const number of numbers) work.topics.add(`lane:${number}`).add("centre");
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
