import type { VNode } from "preact";
import type { League } from "../../protocol/leagues/league.js";
import { disciplines } from "../../protocol/sport.js";
import { api } from "../shared/api/client.js";
import { dateText } from "../shared/sheet/reading.js";
import { Letterhead, withCommas } from "./parts.js";

/** For the association. It needs the secretary's key, since it has member numbers. */
export async function finalAverages(league: League, centre: string): Promise<VNode> {
  const bowlers = await api("GET /leagues/{id}/final-averages", { id: league.id });
  return (
    <>
      <Letterhead league={league} centre={centre} title="Final averages">
        <b>{disciplines[league.discipline].title}</b>
        {league.week} weeks from {dateText(league.startDate, { dateStyle: "long" })}
      </Letterhead>
      <table class="teams">
        <thead>
          <tr>
            <th class="name">Member number</th>
            <th class="name">Bowler</th>
            <th>Games</th>
            <th>Pins</th>
            <th>Average</th>
          </tr>
        </thead>
        <tbody>
          {bowlers
            .filter(({ games }) => games > 0)
            .map(({ memberNumber, name, team, games, pins, average }) => (
              <tr>
                <td class="name">{memberNumber}</td>
                <th scope="row" class="name">
                  <bdi>{name}</bdi> {!team && <small>substitute</small>}
                </th>
                <td>{games}</td>
                <td>{withCommas(pins)}</td>
                <td class="strong">{average}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}
