import type { VNode } from "preact";
import type { League, ScheduleWeek } from "../../protocol/leagues/league.js";
import { api } from "../shared/api/client.js";
import { dateText, timeText } from "../shared/sheet/reading.js";
import { weekKindText } from "../shared/ui/league-words.js";
import { Letterhead } from "./parts.js";

const dayText = (date: string): string => dateText(date, { month: "short", day: "numeric" });

function WeekRow({ league, week, pairs }: { league: League; week: ScheduleWeek; pairs: string[] }): VNode {
  const numberOf = (teamId: string | undefined): number | string =>
    league.teams.find(({ id }) => id === teamId)?.number ?? "bye";
  const kind = weekKindText(week);
  const meetingOn = (pair: string): string =>
    week.matches
      .filter(({ lanes }) => lanes.join("–") === pair)
      .map(({ sides }) => `${numberOf(sides[0]?.teamId)}-${numberOf(sides[1]?.teamId)}`)
      .join(" ");
  return (
    <tr>
      <th scope="row">{week.week}</th>
      <td class="name">
        {dayText(week.date)} {week.matches.length > 0 && <small>{kind}</small>}
      </td>
      {week.matches.length === 0 ? (
        <td colSpan={pairs.length}>{kind}</td>
      ) : (
        pairs.map((pair) => <td>{meetingOn(pair)}</td>)
      )}
    </tr>
  );
}

/** The whole season as team numbers under their lanes. */
export async function seasonSchedule(league: League, centre: string): Promise<VNode> {
  const weeks = (await api("GET /leagues/{id}/schedule", { id: league.id })).slice(league.firstWeek - 1);
  const used = new Set(weeks.flatMap(({ matches }) => matches.map(({ lanes }) => lanes.join("–"))));
  const pairs = [...used].sort((a, b) => parseInt(a) - parseInt(b));
  const isDense = weeks.length + league.teams.length / 4 > 46 || pairs.length > 12;
  return (
    <>
      <Letterhead league={league} centre={centre} title="Schedule">
        <b>{league.weeks} weeks</b>
        {dateText(league.firstNight, { weekday: "long" })} {league.startTime && timeText(league.startTime)}
      </Letterhead>
      <div class={isDense ? "season dense" : "season"}>
        <ul class="fours">
          {league.teams
            .filter(({ withdrawnFrom }) => withdrawnFrom === null)
            .map(({ number, name, division }) => (
              <li>
                <b>{number}</b> <bdi>{name}</bdi> <small>{division}</small>
              </li>
            ))}
        </ul>
        <table>
          <thead>
            <tr>
              <th>Week</th>
              <th class="name">Date</th>
              {pairs.map((pair) => (
                <th>{pair}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks.map((week) => (
              <WeekRow league={league} week={week} pairs={pairs} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="aside">
        Each column is a pair of lanes, and the first team of a pair starts on the left lane.
        {league.holidays.length > 0 && ` No bowling on ${league.holidays.map(dayText).join(", ")}.`}
      </p>
    </>
  );
}
