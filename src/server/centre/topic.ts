import type { CentreView } from "../../protocol/centre/centre.js";
import type { Lane, LaneSummary } from "../../protocol/lanes/lane.js";
import { lanePart, laneRows, laneStamp, readLanes } from "../lanes/lanes.js";
import { readSigns } from "../lanes/signs.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { sheetPart, type Stamp, type TopicSource } from "../platform/live/topic.js";
import { centreRow } from "./centre.js";

function summaryOf(lane: Lane): LaneSummary {
  if (!lane.sheet) return lane;
  const { last, lines, ...sheet } = lane.sheet;
  const totals = lines.map(({ id, name, bowlerId, side, unnamed, games }) => {
    const summed = games.map(({ total, complete, kind }) => ({ total, complete, kind }));
    return { id, name, bowlerId, side, unnamed, games: summed };
  });
  return { ...lane, sheet: { ...sheet, lines: totals } };
}

type Heading = Omit<CentreView, "lanes">;

async function readHeading(db: Reader): Promise<Heading> {
  return { name: (await centreRow(db)).name, ...(await readSigns(db)) };
}

function centreStamp(heading: Heading, lanes: { number: number }[], stamps: Stamp[]): Stamp {
  const numbers = lanes.map(({ number }) => number);
  return Object.assign({ centre: JSON.stringify([heading, numbers]) }, ...stamps);
}

export function centreTopic(house: House): TopicSource<CentreView> {
  return {
    async read(id) {
      if (id) reject(404, "unknown_topic", "The centre's topic is just `centre`.");
      const heading = await readHeading(house.db);
      const readings = await readLanes(house);
      const lanes = readings.map(({ view }) => summaryOf(view));
      const stamps = readings.map(({ stamp }) => stamp);
      return { view: { ...heading, lanes }, stamp: centreStamp(heading, lanes, stamps) };
    },

    async stamps() {
      const heading = await readHeading(house.db);
      const rows = await laneRows(house.db);
      return new Map([["", centreStamp(heading, rows, rows.map(laneStamp))]]);
    },

    updates(view, moved) {
      if (moved.includes("centre")) return [{ topic: "centre", view }];
      return view.lanes
        .filter(
          ({ number, sheet }) => moved.includes(lanePart(number)) || (sheet && moved.includes(sheetPart(sheet.id))),
        )
        .map((lane) => ({ topic: "centre", lane: lane.number, view: { ...view, lanes: [lane] } }));
    },
  };
}
