// An event's places over all its stages, and what they pay.
import { centsIn, sharePlaces } from "../../competition/prizes.js";
import { placesOf, type Placed } from "../../competition/ranking.js";
import { isSameGroup } from "../../league/season/rules.js";
import { stageOf, type Division, type Entry, type Event } from "../tournament.js";
import { averageOf, lineupOf, type Results } from "./results.js";
import type { Row } from "./row.js";

export interface Finisher extends Placed<Row> {
  /** The last stage that the entry reached, which `item` is of. */
  stage: number;
  division: { name: string; place: number; tied: boolean } | null;
  /** Each list that pays it: the event's has no name. */
  prizes: { list: string | null; place: number; cents: number; level: number; pool: number }[];
}

export const divisionOf = ({ divisions }: Event, entry: Entry): Division | undefined =>
  divisions.find(
    ({ maxAverage, group }) =>
      (group === null || isSameGroup(entry.group, group)) &&
      // An entry that lacks an average bowls in the top division.
      (maxAverage === null ||
        (entry.bowlers.every(({ average }) => average !== null) && averageOf(entry) <= maxAverage)),
  );

const finishersIn = new WeakMap<Results, Map<string, Finisher[]>>();

/** As it stands now. Whoever reached a later stage is ahead of all who did not. */
export function finishersOf(results: Results, event: Event): Finisher[] {
  const known = finishersIn.get(results) ?? new Map<string, Finisher[]>();
  finishersIn.set(results, known);
  if (!known.has(event.id)) known.set(event.id, workOutFinishers(results, event));
  return known.get(event.id)!;
}

function workOutFinishers(results: Results, event: Event): Finisher[] {
  // By lineup, since a correction can make another entry of the same bowlers the better one after the cut.
  const reached = new Map<string, number>();
  const keyOf = ({ entry }: Row): string => lineupOf(results.tournament, entry);
  const order: Row[][] = [];
  for (let number = results.stageNow(event).number; number >= 1; number--) {
    for (const level of results.stage(stageOf(results.tournament, event.id, number)).order) {
      const rows = level.filter((row) => !reached.has(keyOf(row)));
      for (const row of rows) reached.set(keyOf(row), number);
      if (rows.length > 0) order.push(rows);
    }
  }
  const finishers = new Map(
    placesOf(order).map(({ item, place, tied }): [Row, Finisher] => [
      item,
      { item, place, tied, stage: reached.get(keyOf(item))!, division: null, prizes: [] },
    ]),
  );
  function pay(list: string | null, prizes: number[], placed: Placed<Row>[]): void {
    const cashing = placed.filter(({ place }) => place <= prizes.length);
    for (const { finisher, ...share } of sharePlaces(prizes, cashing)) {
      finishers.get(finisher.item)!.prizes.push({ list, place: finisher.place, ...share });
    }
  }
  pay(null, event.prizes, [...finishers.values()]);
  for (const division of event.divisions) {
    const placed = placesOf(order.map((level) => level.filter(({ entry }) => divisionOf(event, entry) === division)));
    for (const { item, place, tied } of placed) finishers.get(item)!.division = { name: division.name, place, tied };
    pay(division.name, division.prizes, placed);
  }
  return [...finishers.values()];
}

export const prizeOf = (finisher: Finisher | undefined): number => centsIn(finisher?.prizes ?? []);
