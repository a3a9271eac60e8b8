// Keeps places and substitutes right when the secretary changes the calendar, the pairings or a roster.
import { withCoversKept } from "../../league/attendance/covers.js";
import { areNightsChanged } from "../../league/attendance/nights.js";
import { bowlingDayNow } from "../centre/centre.js";
import { amendmentsOf, seasonListenersOf } from "../leagues/events.js";
import { kindsOf } from "../messages/message.js";
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { loadAbsences, type StoredAbsence } from "./load.js";
import { coverChanged, offerPlaces, placeOpen } from "./news.js";

const absencesToCome = async ({ db }: Work, leagueId: string): Promise<StoredAbsence[]> =>
  loadAbsences(db, leagueId, await bowlingDayNow(db));

export function startAttendance(house: House): void {
  kindsOf(house).push(placeOpen, coverChanged);
  amendmentsOf(house).push(async (work, before, edited) => {
    if (!areNightsChanged(before.season, edited)) return edited;
    return withCoversKept(before.lookup, edited, await absencesToCome(work, edited.id));
  });
  seasonListenersOf(house).push(async (work, before, after) => {
    if (!areNightsChanged(before.season, after.season)) return;
    await offerPlaces(work, after.lookup, await absencesToCome(work, after.season.id));
  });
}
