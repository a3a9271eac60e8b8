// Formats that cannot be bowled are refused by name.
import { percentRatio } from "../../competition/handicap.js";
import { roundsFor } from "../../competition/knockout.js";
import { repeated } from "../../competition/lists.js";
import { counted } from "../../league/results/words.js";
import { refuse } from "../../scoring/refusal.js";
import { advanceOf, isKnockout, MAX_EVENTS, type Event, type Setup, type Stage } from "../tournament.js";

const MOST_IN = { pins: Infinity, "round-robin": 24, stepladder: 8, bracket: 128 };
const CALLED = { pins: "stage", "round-robin": "round robin", stepladder: "stepladder", bracket: "bracket" };

const impossible = (event: Event, why: string): never => refuse("impossible_format", `${event.name}: ${why}`);

/** Whether a stage can be bowled by so many. */
export function checkField(event: Event, stage: Stage, entries: number): void {
  const name = CALLED[stage.kind];
  if (entries > MOST_IN[stage.kind])
    impossible(event, `a ${name} takes at most ${MOST_IN[stage.kind]} entries, not ${entries}.`);
  if (stage.kind !== "pins" && entries < 2) impossible(event, `a ${name} needs two entries at least.`);
  if (isKnockout(stage) && (stage.games?.length ?? 0) > roundsFor(stage.kind, entries)) {
    impossible(
      event,
      `a ${name} of ${entries} has ${counted(roundsFor(stage.kind, entries), "round")}, but games are given for ${stage.games!.length}.`,
    );
  }
}

/** While entries are still coming in, a stage may have too few. */
export function checkNotTooMany(event: Event, stage: Stage, entries: number): void {
  if (entries > MOST_IN[stage.kind]) checkField(event, stage, entries);
}

function checkEvent(event: Event): void {
  const { stages, entrySize, baker, allEvents, divisions } = event;
  if (baker && entrySize < 2) impossible(event, "Baker needs two bowlers to an entry at least.");
  if (allEvents && (entrySize > 1 || stages.length > 1 || stages[0]!.kind !== "pins")) {
    impossible(event, "all-events is for single bowlers, in one stage of pins.");
  }
  const twice = repeated(divisions.map(({ name }) => name.toLowerCase()));
  if (twice) impossible(event, `two divisions are called ${twice}.`);
  let field: number | undefined;
  for (const [index, stage] of stages.entries()) {
    const advance = advanceOf(stage);
    const isBySquad = stage.kind === "pins" && stage.bySquad;
    if (field !== undefined) checkField(event, stage, field);
    if (isKnockout(stage) && index < stages.length - 1)
      impossible(event, `a ${CALLED[stage.kind]} leaves one winner, so it must be the last stage.`);
    if (advance !== undefined && field !== undefined && advance > field) {
      impossible(event, `the cut to ${advance} after stage ${index + 1} is larger than its field of ${field}.`);
    }
    field = isBySquad ? undefined : (advance ?? field);
  }
}

export function checkSetup({ events, handicap }: Setup): void {
  if (handicap) percentRatio(handicap.percent);
  if (events.length > MAX_EVENTS) refuse("too_many_events", `A tournament has at most ${MAX_EVENTS} events.`);
  const twice = repeated(events.map(({ name }) => name.toLowerCase()));
  if (twice)
    refuse(
      "impossible_format",
      `Two events are called ${events.find(({ name }) => name.toLowerCase() === twice)!.name}.`,
    );
  for (const event of events) checkEvent(event);
  const adding = events.find(({ allEvents }) => allEvents);
  if (adding && events.every(({ allEvents, baker, stages }) => allEvents || baker || stages[0]!.kind !== "pins")) {
    impossible(adding, "there is no other event whose games it could add up.");
  }
}
