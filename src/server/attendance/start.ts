// Keeps places and substitutes right through every change to a league, whoever makes it.
import { coversEnded, withCoversKept } from "../../league/attendance/covers.js";
import { areLineupsChanged, areNightsChanged } from "../../league/attendance/nights.js";
import { addDays } from "../../league/schedule/calendar.js";
import { bowlingDayNow } from "../centre/centre.js";
import { amendmentsOf, seasonListenersOf, type Amendment, type SeasonListener } from "../leagues/events.js";
import { kindsOf } from "../messages/message.js";
import type { House } from "../platform/house.js";
import { tellOfLeaver } from "./leavers.js";
import { KEPT_DAYS, loadAbsences } from "./load.js";
import { coverChanged, offerPlaces, placeOpen, tellOfCover } from "./news.js";

const keepCovers: Amendment = async ({ db }, before, edited) => {
  if (!areNightsChanged(before.season, edited)) return edited;
  const absences = await loadAbsences(db, edited.id, addDays(await bowlingDayNow(db), -KEPT_DAYS));
  return withCoversKept(before.lookup, edited, absences);
};

/** A substitute who has lost a place is told, and whatever is open is offered. */
const followLineups: SeasonListener = async (work, before, after) => {
  const { db } = work;
  const leagueId = after.season.id;
  if (!areNightsChanged(before.season, after.season) && !areLineupsChanged(before.season, after.season)) return;
  if ((await db.absence.count({ where: { leagueId, out: true } })) === 0) return;
  const today = await bowlingDayNow(db);
  const absences = await loadAbsences(db, leagueId, addDays(today, -KEPT_DAYS));
  for (const { absence, night } of coversEnded(before.lookup, after.lookup, absences)) {
    const { bowlerId, date } = absence;
    const substituteId = absence.substituteId!;
    await db.absence.updateMany({ where: { leagueId, date: new Date(date), bowlerId }, data: { substituteId: null } });
    const { takings } = absences.find((one) => one === absence)!;
    if (date >= today)
      await tellOfCover(
        work,
        { leagueId, date, teamId: night.teamId, bowlerId, substituteId, isCovered: false },
        takings,
      );
    await tellOfLeaver(work, { leagueId, date, bowlerId: substituteId });
  }
  await offerPlaces(work, after.lookup, await loadAbsences(db, leagueId, today));
};

export function startAttendance(house: House): void {
  kindsOf(house).push(placeOpen, coverChanged);
  amendmentsOf(house).push(keepCovers);
  seasonListenersOf(house).push(followLineups);
}
