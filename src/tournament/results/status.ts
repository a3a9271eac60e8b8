// How far a stage and an event have got.
import { isKnockout, rulingsOf, type Event, type StageOf, type Tournament } from "../tournament.js";
import type { Results } from "./results.js";
import type { Row } from "./row.js";
import { isRollingOff } from "./ties.js";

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

/** Nothing more will be bowled in it. */
export const isClosed = (tournament: Tournament, at: StageOf): boolean =>
  tournament.setup.locked || rulingsOf(tournament, at).cut !== undefined;
