import type { Key } from "../../../protocol/keys/key.js";
import type { Entry, Event, Tournament } from "../../../protocol/tournaments/views.js";

/** What every tab of a tournament's desk is given. */
export interface Office {
  tournament: Tournament;
  /** The event on show, and its entries. */
  event: Event;
  entries: Entry[];
  own: Key;
  id: string;
  /** The path parts of the event's routes. */
  which: { id: string; event: string };
  /** The address of one of the event's tabs. */
  addressOf: (tab: string) => string;
  /** Differs after every change, so that whatever was read can be read again. */
  version: string;
  reload: () => void;
}

export const feeOf = ({ fee = [] }: Event): number => fee.reduce((sum, { cents }) => sum + cents, 0);

export const startOf = ({ starts }: Entry, stage: number): Entry["starts"][number] | undefined =>
  starts.find((start) => start.stage === stage);

/** Who bowls a stage, by seed after a cut. */
export function fieldOf({ event, entries }: Office, stage: number): Entry[] {
  if (stage === 1) return entries;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return event.progress[stage - 2]?.cut?.entryIds.flatMap((id) => byId.get(id) ?? []) ?? [];
}

/** Whose each of an entry's scores in a game is. A Baker team has one score. */
export const seatsOf = ({ name, bowlers, handicaps }: Entry): string[] =>
  handicaps.length === 1 ? [name] : bowlers.map((bowler) => bowler.name);
