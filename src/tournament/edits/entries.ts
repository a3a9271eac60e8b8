import { refuse } from "../../scoring/refusal.js";
import type { Results } from "../results/results.js";
import {
  entryOf,
  hasScores,
  nameOfEntry,
  squadOf,
  withEntries,
  without,
  type Entry,
  type Event,
  type Person,
  type Tournament,
} from "../tournament.js";

export interface Entrant extends Person {
  average: number | null;
}

export interface NewEntry {
  id: string;
  name?: string | null | undefined;
  bowlers: Entrant[];
  group?: string | null | undefined;
  /** For the first stage. */
  squadId?: string | null | undefined;
  lane?: number | null | undefined;
}

function withPeople(tournament: Tournament, entrants: Entrant[]): Tournament {
  return {
    ...tournament,
    people: new Map([...entrants.map(({ id, name }) => [id, { id, name }] as const), ...tournament.people]),
  };
}

const seated = (bowlers: Entrant[]): Entry["bowlers"] => bowlers.map(({ id, average }) => ({ id, average }));

/** A bowler with an unknown id is a new one. */
export function withNewEntries(results: Results, event: Event, given: NewEntry[]): Tournament {
  const { tournament } = results;
  if (given.length === 0) return tournament;
  const last = results.entries(event).at(-1)?.number ?? 0;
  const entries = given.map(({ id, name = null, bowlers, group = null, squadId, lane = null }, index): Entry => {
    const starts: Entry["starts"] = squadId ? { 1: { squadId: squadOf(tournament, squadId).id, lane } } : {};
    return {
      id,
      eventId: event.id,
      number: last + index + 1,
      name,
      bowlers: seated(bowlers),
      group,
      checkedIn: false,
      withdrawn: false,
      starts,
      scores: {},
    };
  });
  return withEntries(
    withPeople(
      tournament,
      given.flatMap(({ bowlers }) => bowlers),
    ),
    entries,
  );
}

export interface EntryEdit extends Partial<Pick<Entry, "name" | "group" | "checkedIn" | "withdrawn">> {
  bowlers?: Entrant[] | undefined;
  /** A null squad takes the entry out of the one that it has in that stage. */
  start?: { stage: number; squadId: string | null; lane: number | null } | undefined;
}

export function editedEntry(results: Results, id: string, { bowlers, start, ...fields }: EntryEdit): Entry {
  const { tournament } = results;
  const entry = { ...entryOf(tournament, id), ...fields };
  if (bowlers) entry.bowlers = seated(bowlers);
  if (start) {
    const { stage, squadId, lane } = start;
    entry.starts = squadId
      ? { ...entry.starts, [stage]: { squadId: squadOf(tournament, squadId).id, lane } }
      : without(entry.starts, String(stage));
  }
  return entry;
}

export function withEntryEdited(results: Results, id: string, edit: EntryEdit): Tournament {
  const { tournament } = results;
  return withEntries(edit.bowlers ? withPeople(tournament, edit.bowlers) : tournament, [
    editedEntry(results, id, edit),
  ]);
}

export function withoutEntry(results: Results, id: string): Tournament {
  const { tournament } = results;
  const entry = entryOf(tournament, id);
  if (hasScores(entry))
    refuse("has_scores", `${nameOfEntry(tournament, entry)} has scores. Withdraw the entry instead.`);
  return { ...tournament, entries: without(tournament.entries, id) };
}
