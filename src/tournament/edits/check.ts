// What must hold after any change, be it an edit, an import or an undo.
import { numbersTo, repeated } from "../../competition/lists.js";
import { counted } from "../../league/results/words.js";
import { disciplines } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import { checkSquad } from "../lanes/squads.js";
import { refuseEntry } from "../refusal.js";
import type { Results } from "../results/results.js";
import {
  isKnockout,
  MAX_ENTRIES,
  MAX_SQUADS,
  nameOfEntry,
  personOf,
  rulingsOf,
  scoresOf,
  seatsOf,
  stageOf,
  type Entry,
  type Event,
  type StageOf,
  type Tournament,
} from "../tournament.js";
import { occasionOf } from "../words.js";
import { checkNotTooMany, checkSetup } from "./format.js";
import { checkWhatStands } from "./stands.js";

/** `before` spares it the entries that have not changed. */
export function checkTournament(results: Results, before?: Tournament): void {
  const { tournament } = results;
  const { setup, squads, entries, rulings } = tournament;
  const isReshaped = setup !== before?.setup || rulings !== before.rulings || squads !== before.squads;
  if (setup !== before?.setup) checkSetup(setup);
  if (before) checkWhatStands(before, tournament);
  if (Object.keys(squads).length > MAX_SQUADS)
    refuse("too_many_squads", `A tournament has at most ${MAX_SQUADS} squads.`);
  for (const { eventId } of Object.values(entries)) {
    if (!setup.events.some(({ id }) => id === eventId))
      refuse("event_in_use", "That event has entries. Remove them first.");
  }
  for (const event of setup.events) {
    const all = results.entries(event);
    const changed = isReshaped ? all : all.filter((entry) => entry !== before.entries[entry.id]);
    checkRulings(results, event);
    checkEntrants(tournament, event, all, before);
    const stages = numbersTo(event.stages.length).map((number) => stageOf(tournament, event.id, number));
    const fields = stages.map((at) => ({ at, games: results.games(at), entries: new Set(results.field(at)) }));
    for (const entry of changed) checkEntry(tournament, event, entry, fields);
    for (const at of stages) if (isKnockout(at.stage)) checkNoGamesOver(results, at);
  }
  for (const squad of Object.values(squads)) checkSquad(results, squad);
}

function checkRulings(results: Results, event: Event): void {
  const { tournament } = results;
  for (const number of numbersTo(event.stages.length + 1)) {
    const { cut, pairings = [], positionRound = [], rollOffs = [] } = rulingsOf(tournament, { event, number });
    const named = [
      ...pairings.flat(2),
      ...positionRound.flat(),
      ...rollOffs.flatMap(({ entryIds }) => entryIds),
      ...(cut?.entryIds ?? []),
      ...(cut?.earned ?? []),
      ...(cut?.level ?? []),
    ];
    if (named.length === 0) continue;
    const lastStageNeeded = cut ? number + 1 : number;
    if (lastStageNeeded > event.stages.length)
      refuse("stage_in_use", `${event.name} has a cut or a ruling that needs that stage. Take it back first.`);
    const at = stageOf(tournament, event.id, number);
    const field = new Set(results.field(at).map((entry) => entry?.id));
    const isPairedWhole = pairings.every((round) => round.flat().length === field.size);
    if (!isPairedWhole || named.some((id) => !field.has(id))) {
      refuse(
        "stage_in_use",
        `${occasionOf(at)} has a cut, pairings or a roll-off with those entries. Take that back first.`,
      );
    }
  }
}

/** Two records that have been merged may be in an event twice, and must not stop every later change. */
function checkEntrants(tournament: Tournament, event: Event, entries: Entry[], before?: Tournament): void {
  if (entries.length > MAX_ENTRIES)
    refuse("too_many_entries", `${event.name} can take ${MAX_ENTRIES.toLocaleString("en")} entries.`);
  checkNotTooMany(event, event.stages[0]!, entries.length);
  const endsReEntry = before?.setup.events.find(({ id }) => id === event.id)?.reEntry && !event.reEntry;
  const idsOf = ({ bowlers }: Entry): string[] => bowlers.map(({ id }) => personOf(tournament, id).id);
  const counts = new Map<string, number>();
  for (const id of entries.flatMap(idsOf)) counts.set(id, (counts.get(id) ?? 0) + 1);
  for (const entry of entries) {
    const had = before?.entries[entry.id]?.bowlers;
    const hasSameBowlers =
      had?.length === entry.bowlers.length && had.every(({ id }, seat) => id === entry.bowlers[seat]!.id);
    if (hasSameBowlers && !endsReEntry) continue;
    const twice =
      repeated(idsOf(entry)) ?? (event.reEntry ? undefined : idsOf(entry).find((id) => counts.get(id)! > 1));
    const person = entry.bowlers.map(({ id }) => personOf(tournament, id)).find(({ id }) => id === twice);
    if (person) refuseEntry(entry, "bowler_twice", `${person.name} is in ${event.name} twice.`);
  }
}

interface Field {
  at: StageOf;
  games: number;
  entries: Set<Entry>;
}

function checkEntry(tournament: Tournament, event: Event, entry: Entry, fields: Field[]): void {
  const name = (): string => nameOfEntry(tournament, entry);
  const { best } = disciplines[tournament.setup.discipline];
  if (entry.bowlers.length !== event.entrySize) {
    refuse(
      "wrong_entry_size",
      `${name()} has ${counted(entry.bowlers.length, "bowler")}, and an entry in ${event.name} has ${event.entrySize}.`,
    );
  }
  if (entry.bowlers.some(({ average }) => (average ?? 0) > best))
    refuse("bad_average", `${name()} has an average above ${best}.`);
  for (const { stage, game, seat, pins } of scoresOf(entry)) {
    const field = fields[stage - 1];
    if (event.allEvents) refuseEntry(entry, "not_bowled", `${event.name} takes its scores from the other events.`);
    if (!field?.entries.has(entry))
      refuse("not_in_stage", `${name()} has a score in stage ${stage} of ${event.name}, and is not in its field.`);
    if (game > field.games)
      refuseEntry(
        entry,
        "wrong_game_count",
        `${name()} has a game ${game}, and ${occasionOf(field.at)} has ${counted(field.games, "game")}.`,
      );
    if (seat >= seatsOf(event).length) refuse("wrong_entry_size", `${name()} has a score for a bowler too many.`);
    if ((pins ?? 0) > best)
      refuse("bad_score", `${name()} cannot have ${pins} in game ${game}. The best game is ${best}.`);
  }
  for (const [stage, { squadId }] of Object.entries(entry.starts)) {
    const squad = tournament.squads[squadId];
    if (squad?.eventId !== event.id || squad.stage !== Number(stage) || !fields[squad.stage - 1]?.entries.has(entry)) {
      refuse("wrong_squad", `${name()} is not in the stage that that squad bowls.`);
    }
  }
}

function checkNoGamesOver(results: Results, at: StageOf): void {
  const { rows, meetings } = results.stage(at);
  for (const row of rows) {
    const due = meetings.flatMap(({ sides }) => sides.find((side) => side?.row === row)?.cells ?? []).length;
    if (row.cells.slice(due).some((game) => game.some(({ score }) => score))) {
      refuseEntry(
        row.entry,
        "no_such_match",
        `${nameOfEntry(results.tournament, row.entry)} has ${counted(due, "game")} to bowl in ${occasionOf(at)} so far, and cannot have a score for a later one.`,
      );
    }
  }
}
