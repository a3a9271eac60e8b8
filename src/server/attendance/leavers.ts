// The event for somebody who will not bowl on a night after all: they are out, or have lost a substitute's place.
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

export interface Leaver {
  leagueId: string;
  date: string;
  bowlerId: string;
}

/** They run in the change's transaction, with the league locked. */
export const leaverListenersOf = onePer<House, ((work: Work, leaver: Leaver) => Promise<void>)[]>(() => []);

export async function tellOfLeaver(work: Work, leaver: Leaver): Promise<void> {
  for (const listener of leaverListenersOf(work.house)) await listener(work, leaver);
}
