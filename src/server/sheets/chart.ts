// A match's chances ball by ball. A replay is kept, so that the next ball costs one step and not the whole night.
import { LRUCache } from "lru-cache";
import { chanceOf } from "../../chance/match.js";
import { replay, turningBall, type Replay } from "../../chance/replay.js";
import type { Sheet } from "../../play/sheet.js";
import type { ChanceChart } from "../../protocol/sheets/chance.js";
import { giveWay } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import { Encoded } from "../platform/http/route.js";
import { onePer } from "../platform/one-per.js";
import { readSheet } from "./load.js";

const REPLAYS_KEPT = 200;

const replaysOn = onePer<House, LRUCache<string, Replay>>(() => new LRUCache({ max: REPLAYS_KEPT }));
const charts = new WeakMap<Sheet, Promise<Encoded<ChanceChart>>>();

/** Built once a version, and shared by all who ask. */
export async function readChart(house: House, id: string): Promise<Encoded<ChanceChart>> {
  const sheet = await readSheet(house, id);
  // A closed sheet is read afresh for each guest, so they take turns, and only the first replays it.
  const build = (): Promise<Encoded<ChanceChart>> => buildChart(house, sheet);
  if (!charts.has(sheet)) charts.set(sheet, house.turns.acquire(`chart:${id}`, build));
  return charts.get(sheet)!;
}

async function buildChart(house: House, sheet: Sheet): Promise<Encoded<ChanceChart>> {
  const { id, version } = sheet;
  if (!chanceOf(sheet)) return new Encoded({ version, series: [], games: [], turning: null });

  const steps = replay(sheet, replaysOn(house).get(id));
  let step = steps.next();
  for (; !step.done; step = steps.next()) await giveWay();
  const { balls, series } = step.value;
  replaysOn(house).set(id, step.value);

  const starts = Array.from({ length: sheet.games }, (_, index) => {
    return { game: index + 1, index: balls.findIndex(({ game }) => game === index + 1) };
  });
  const games = starts.filter(({ index }) => index >= 0);
  return new Encoded({ version, series, games, turning: turningBall(sheet, step.value) });
}
