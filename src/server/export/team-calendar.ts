import type { Figures } from "../../league/results/figures.js";
import { dateOfSide } from "../../league/season/dates.js";
import { occasionOf } from "../../league/season/occasions.js";
import { slotsOf } from "../../league/season/rules.js";
import { bowlsIn, teamOf } from "../../league/season/season.js";
import { toIcs, type CalendarEvent } from "./calendar.js";

/** About what one bowler's game takes on a shared pair. */
const MINUTES_A_GAME = 10;

/** A team's league nights. Each keeps its id when its date, lanes or opponent change. */
export function teamCalendar(
  { season, lookup }: Figures,
  teamId: string,
  centre: { name: string; timeZone: string },
  now: Date,
): string {
  const team = teamOf(season, teamId);
  const weeks = season.weeks.filter(({ number }) => number >= season.firstWeek && bowlsIn(team, number));

  const events = weeks.flatMap(({ number, date, positionRound }): CalendarEvent[] => {
    const match = lookup.matches(number).find(({ sides }) => sides.some((side) => side.teamId === teamId));
    if (match ? match.postponed : !positionRound) return [];
    const sides = match ? lookup.sides(match) : [];
    const own = sides.find((side) => side.teamId === teamId);
    const other = sides.find((side) => side.teamId !== teamId);
    const alone = match ? " (bye)" : " (position round)";
    const against = other ? ` v ${lookup.teamName(other.teamId)}` : alone;
    const occasion = match && occasionOf(season, match);
    const lanes = match?.lanes.length ? `, lanes ${match.lanes.join("–")}` : "";
    return [
      {
        id: `${season.id}-${teamId}-${number}`,
        date: match && own ? dateOfSide(season, match, own) : date,
        time: season.startTime,
        minutes: Math.max(60, MINUTES_A_GAME * slotsOf(season) * season.gamesPerMatch),
        summary: `${team.name}${against}${occasion ? `: ${occasion}` : ""}`,
        description: `${season.name}, week ${number} of ${season.weeks.length}${lanes}`,
        location: `${centre.name}${lanes}`,
      },
    ];
  });
  return toIcs(`${team.name}, ${season.name}`, events, centre.timeZone, now);
}
