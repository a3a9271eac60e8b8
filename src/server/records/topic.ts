import type { Sheet } from "../../play/sheet.js";
import type { Bowler, BowlerView } from "../../protocol/bowlers/bowler.js";
import { keptRecordOf, unknownBowler } from "../bowlers/bowlers.js";
import type { House } from "../platform/house.js";
import { sheetPart, type Stamp, type TopicSource } from "../platform/live/topic.js";
import { bowlersOn } from "../sheets/broadcast.js";
import { ON_LANES, sheetsAt } from "../sheets/load.js";
import { sheetView } from "../sheets/view.js";

interface Whereabouts {
  bowler: Bowler;
  sheet: Sheet | undefined;
}

/** Each bowler, with the latest sheet that they are on among those still on lanes. A merged record is the kept one. */
async function whereabouts(house: House, asked: string[]): Promise<Map<string, Whereabouts>> {
  const bowlers = new Map<string, Bowler>();
  for (const { id, name, listed, mergedInto } of await house.db.bowler.findMany({ where: { id: { in: asked } } })) {
    const kept = mergedInto && (await keptRecordOf(house.db, mergedInto));
    if (kept || listed) bowlers.set(id, kept || { id, name });
  }
  const versions = await house.db.sheet.findMany({
    where: { ...ON_LANES, bowlerIds: { hasSome: [...bowlers.values()].map(({ id }) => id) } },
    select: { id: true, version: true },
    orderBy: { openedAt: "asc" },
  });
  const sheets = await sheetsAt(house, versions);
  const latest = new Map<string, Sheet>();
  for (const sheet of versions.flatMap(({ id }) => sheets.get(id) ?? [])) {
    for (const id of bowlersOn(sheet)) latest.set(id, sheet);
  }
  return new Map([...bowlers].map(([id, bowler]) => [id, { bowler, sheet: latest.get(bowler.id) }]));
}

const stampOf = ({ bowler, sheet }: Whereabouts): Stamp => ({
  ...bowler,
  ...(sheet && { [sheetPart(sheet.id)]: sheet.version }),
});

export function bowlerTopic(house: House): TopicSource<BowlerView> {
  return {
    async read(id) {
      const found = (await whereabouts(house, [id])).get(id) ?? unknownBowler();
      const { bowler, sheet } = found;
      return { view: { bowler, sheet: sheet ? sheetView(sheet) : null }, stamp: stampOf(found) };
    },
    stamps: async (ids) => new Map([...(await whereabouts(house, ids))].map(([id, found]) => [id, stampOf(found)])),
  };
}
