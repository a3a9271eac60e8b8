// What may no longer change once there are scores, be it by an edit, an import or an undo.
import { refuse } from "../../scoring/refusal.js";
import { refuseEntry } from "../refusal.js";
import { isRollingOff } from "../results/ties.js";
import {
  hasGameInPlay,
  hasScores,
  hasScoresIn,
  nameOfEntry,
  personOf,
  rulingsOf,
  scoresOf,
  type Entry,
  type Event,
  type Tournament,
} from "../tournament.js";

const entriesOf = ({ entries }: Tournament, { id }: Event): Entry[] =>
  Object.values(entries).filter(({ eventId }) => eventId === id);

export function checkWhatStands(before: Tournament, after: Tournament): void {
  if (after.setup !== before.setup) checkSettings(before, after);
  for (const event of after.setup.events) {
    const was = before.setup.events.find(({ id }) => id === event.id);
    if (was && was !== event) checkStages(after, was, event);
    if (event.stages[0]!.kind !== "pins") checkDraw(before, after, event);
  }
  for (const entry of Object.values(after.entries)) {
    if (entry !== before.entries[entry.id]) checkEntry(before, after, entry);
  }
}

function checkSettings(before: Tournament, { setup, entries, rulings }: Tournament): void {
  const all = Object.values(entries);
  if (setup.discipline !== before.setup.discipline && all.some(hasScores))
    refuse("stage_in_use", "It has scores, so its discipline stands.");
  if (setup.locked && (all.some(hasGameInPlay) || Object.values(rulings).some(isRollingOff)))
    refuse("still_bowling", "A game is on the lanes. Finish it, or close its sheet, before locking.");
}

/** Scores are kept by stage and seat, and would come to mean something else. */
function checkStages(after: Tournament, was: Event, now: Event): void {
  function shapeOf({ baker, stages }: Event, number: number): string {
    const stage = stages[number - 1];
    const rounds = stage && stage.kind !== "pins" && "games" in stage ? stage.games : undefined;
    return JSON.stringify([baker, stage?.kind, rounds]);
  }
  const scores = entriesOf(after, now).flatMap(scoresOf);
  for (const number of new Set(scores.map(({ stage }) => stage))) {
    if (shapeOf(was, number) !== shapeOf(now, number))
      refuse("stage_in_use", `Stage ${number} of ${was.name} has scores, so its kind stands.`);
  }
}

/** Matches that come first are drawn from the entries and their averages. */
function checkDraw(before: Tournament, after: Tournament, event: Event): void {
  const fields = [entriesOf(before, event), entriesOf(after, event)];
  if (!fields.every((entries) => entries.some((entry) => hasScoresIn(entry, 1)))) return;
  const [was, now] = fields.map((entries) =>
    entries
      .map(({ id, bowlers }) => [id, ...bowlers.map(({ average }) => average)].join())
      .sort()
      .join(),
  );
  if (was !== now)
    refuse("stage_in_use", `The matches of ${event.name} have begun, so its entries and their averages stand.`);
}

function checkEntry(before: Tournament, after: Tournament, entry: Entry): void {
  const was = before.entries[entry.id];
  if (!was) {
    const event = after.setup.events.find(({ id }) => id === entry.eventId);
    if (event && rulingsOf(after, { event, number: 1 }).cut)
      refuseEntry(entry, "stage_in_use", `The cut of ${event.name} has been made, so it takes no more entries.`);
    return;
  }
  const name = nameOfEntry(before, was);
  const peopleIn = ({ bowlers }: Entry): string => bowlers.map(({ id }) => personOf(after, id).id).join();
  if (peopleIn(was) !== peopleIn(entry) && Object.values(entry.scores).some(({ sheetId }) => sheetId))
    refuseEntry(entry, "has_scores", `${name} has been on the lanes, so its bowlers stand.`);
  const isMoved = Object.keys({ ...was.starts, ...entry.starts }).some(
    (stage) =>
      was.starts[stage]?.squadId !== entry.starts[stage]?.squadId ||
      was.starts[stage]?.lane !== entry.starts[stage]?.lane,
  );
  if (isMoved && hasGameInPlay(entry))
    refuseEntry(entry, "still_bowling", `${name} is on the lanes. Move them between games.`);
}
