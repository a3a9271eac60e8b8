import type { VNode } from "preact";
import type { TeamStanding } from "../../protocol/leagues/standings.js";
import { printPoints } from "../../protocol/sport.js";
import { placeText } from "../shared/sheet/reading.js";
import { tablesOf } from "../shared/ui/divisions.js";
import { withCommas } from "./parts.js";

/** What a page of Letter holds under the letterhead. A longer table has to run on. */
const ROWS_A_PAGE = 40;

/** A table for each division, if there are any. */
export function TeamTables({ title, teams }: { title: string; teams: TeamStanding[] }): VNode {
  return (
    <>
      {tablesOf(teams).map(({ division, teams: own }) => (
        <TeamTable title={division ? `${title}: ${division}` : title} teams={own} />
      ))}
    </>
  );
}

/** Points and pins start again with each part of a season, and the rest does not. */
export const LaterPart = (): VNode => (
  <p class="aside">Avg, high game and high series are of the whole season so far.</p>
);

export function TeamTable({ title, teams }: { title: string; teams: TeamStanding[] }): VNode {
  return (
    <section class={teams.length > ROWS_A_PAGE ? undefined : "whole"}>
      <h2>{title}</h2>
      <table class="teams">
        <thead>
          <tr>
            <th class="place">Place</th>
            <th class="place">No.</th>
            <th class="name">Team</th>
            <th>Won</th>
            <th>Lost</th>
            <th>Unearned</th>
            <th>% won</th>
            <th>Scratch pins</th>
            <th>With hcp</th>
            <th>Avg</th>
            <th>High game</th>
            <th>High series</th>
          </tr>
        </thead>
        <tbody>
          {teams.map((team) => (
            <tr>
              <td class="place">{placeText(team)}</td>
              <td class="place">{team.number}</td>
              <th scope="row" class="name strong">
                <bdi>{team.name}</bdi>
                {team.withdrawn && <small> withdrawn</small>}
              </th>
              <td class="strong">{printPoints(team.won)}</td>
              <td>{printPoints(team.lost)}</td>
              <td>{team.unearned > 0 ? printPoints(team.unearned) : "–"}</td>
              <td>{team.percent.toFixed(1)}</td>
              <td>{withCommas(team.scratchPins)}</td>
              <td>{withCommas(team.handicapPins)}</td>
              <td>{team.average}</td>
              <td>{team.highGame}</td>
              <td>{team.highSeries}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
