import { isUnderWay, teamNights } from "../../league/attendance/nights.js";
import { absencesIn, barFromPlace, coveredIn, openIn } from "../../league/attendance/places.js";
import type { ListedAbsence } from "../../protocol/attendance/routes.js";
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { ERASED_NAME } from "../../protocol/bowlers/names.js";
import { bowlingDayNow } from "../centre/centre.js";
import { readLeague } from "../leagues/store/seasons.js";
import { allowLeague } from "../platform/access/actor.js";
import { giveWay } from "../platform/background/pace.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { changeAttendance, giveBack, sayIn, sayOut, takePlace } from "./changes.js";
import { loadAbsences } from "./load.js";

async function listAbsences({ house, actor, params }: Call<{ id: string }>): Promise<ListedAbsence[]> {
  allowLeague(actor, params.id);
  const { lookup, season } = await readLeague(house, params.id);
  const today = await bowlingDayNow(house.db);
  const absences = await loadAbsences(house.db, params.id, today);
  const named = (id: string): Bowler => ({ id, name: lookup.members.get(id)?.name ?? "" });
  const listed: ListedAbsence[] = [];
  for (const night of teamNights(lookup, today)) {
    const { date, week, teamId } = night;
    for (const absence of absencesIn(lookup, night, absences)) {
      if (season.locked || isUnderWay(season, night)) continue;
      const isOpen = openIn(lookup, night, absence).length > 0;
      const eligible: Bowler[] = [];
      for (const { id, name } of isOpen ? [...lookup.roster(week, teamId), ...lookup.roster(week, null)] : []) {
        await giveWay();
        if (name !== ERASED_NAME && !barFromPlace(lookup, night, absence, id, absences)) eligible.push({ id, name });
      }
      listed.push({
        ...{ date, week, teamId, team: lookup.teamName(teamId), bowler: named(absence.bowlerId), eligible },
        short: isOpen || night.fixtures.length === 0,
        substitute: coveredIn(lookup, night, absence).length > 0 ? named(absence.substituteId!) : null,
      });
    }
  }
  return listed;
}

export const attendanceHandlers = {
  "GET /leagues/{id}/absences": listAbsences,
  "PUT /leagues/{id}/absences/{date}/{bowlerId}": (call) => changeAttendance(call, sayOut),
  "DELETE /leagues/{id}/absences/{date}/{bowlerId}": (call) => changeAttendance(call, sayIn),
  "PUT /leagues/{id}/substitutes/{date}/{bowlerId}": (call) =>
    changeAttendance(call, (asked) => takePlace(asked, call.body)),
  "DELETE /leagues/{id}/substitutes/{date}/{bowlerId}": (call) => changeAttendance(call, giveBack),
} satisfies Partial<Handlers>;
