// An event's places over all its stages, and what they pay.
import { centsIn, sharePlaces } from "../../competition/prizes.js";
import { placesOf, type Placed } from "../../competition/ranking.js";
import { isSameGroup } from "../../league/season/rules.js";
import { isKnockout, rulingsOf, stageOf, type Division, type Entry, type Event, type StageOf } from "../tournament.js";
import { averageOf, lineupOf, type Results } from "./results.js";
import type { Row } from "./row.js";
import { isRollingOff } from "./ties.js";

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

export const isDone = ({ entry, onLanes, unscored }: Row): boolean => !onLanes && (entry.withdrawn || unscored === 0);

export const stageStatuses = ["waiting", "ready", "in-play", "over"] as const;

/** An entry that has not turned up holds nothing up, unless it has a lane or has checked in. */
const isExpected = ({ number, stage }: StageOf, { entry, hasBowled, onLanes }: Row): boolean =>
  number > 1 || stage.kind !== "pins" || hasBowled || onLanes || entry.checkedIn || Boolean(entry.starts[1]?.lane);

/** `waiting` has no field yet. */
export function statusOf(results: Results, at: StageOf): (typeof stageStatuses)[number] {
  const { tournament } = results;
  const { rows, meetings } = results.stage(at);
  if (rulingsOf(tournament, at).cut) return "over";
  if (rows.length === 0) return at.number > 1 ? "waiting" : "ready";
  const begun = rows.filter(({ hasBowled, onLanes }) => hasBowled || onLanes);
  if (isRollingOff(rulingsOf(tournament, at))) return "in-play";
  if (isKnockout(at.stage) && meetings.length > 0 && meetings.every(({ winner }) => winner)) return "over";
  if (tournament.setup.locked && (at.number > 1 || begun.length > 0)) return "over";
  if (begun.length === 0) return "ready";
  if (isKnockout(at.stage)) return "in-play";
  const awaited = rows.filter((row) => isExpected(at, row));
  return awaited.every(isDone) && squadsToCome(results, at).length === 0 ? "over" : "in-play";
}

/** Locking a tournament ends whatever stage an event has reached. */
export function isOver(results: Results, event: Event): boolean {
  const at = results.stageNow(event);
  return statusOf(results, at) === "over" && (at.number === event.stages.length || results.tournament.setup.locked);
}

/** The names of a stage's squads that have entries, and no score yet. */
export function squadsToCome(results: Results, at: StageOf): string[] {
  const hasBowled = new Map<string, boolean>();
  for (const row of results.stage(at).rows) {
    const squadId = row.entry.starts[at.number]?.squadId;
    if (squadId && !row.entry.withdrawn) hasBowled.set(squadId, hasBowled.get(squadId) || row.hasBowled);
  }
  return [...hasBowled].flatMap(([id, has]) => (has ? [] : results.tournament.squads[id]!.name));
}
