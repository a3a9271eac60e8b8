import type { JSX } from "preact";
import type { ScheduleWeek } from "../../protocol/leagues/league.js";
import type { Standings, TeamStanding } from "../../protocol/leagues/standings.js";
import { dotted, partName } from "../../protocol/sharing/words.js";
import { ShareStandings } from "../shared/share/buttons.js";
import { printPoints } from "../../protocol/sport.js";
import { dateText, placeText } from "../shared/sheet/reading.js";
import { tablesOf } from "../shared/ui/divisions.js";
import { forecastOf, placeToCome, pointsToCome } from "../shared/ui/forecast.js";
import { matchTitle } from "../shared/ui/league-words.js";
import { Link } from "../shared/ui/route.js";
import { Figure } from "./figure.js";
import { MatchCard } from "./match-card.js";
import { pinsText, type Viewing } from "./viewing.js";

/** Where a team's points came from, week by week. */
function pointsWorking(
  { league, standings }: Viewing,
  team: TeamStanding,
  fromWeek: number,
  weeks: ScheduleWeek[],
): string[] {
  const counted = ({ week }: { week: number }): boolean => week >= fromWeek && week <= standings.week;
  const bowled = weeks.filter(counted).flatMap(({ week, matches }) =>
    matches.flatMap((match) => {
      const side = match.sides.find(({ teamId }) => teamId === team.id);
      return side && match.status !== "upcoming" && !match.occasion
        ? { what: `Week ${week}, ${matchTitle(match)}`, points: side.points }
        : [];
    }),
  );
  const adjusted = league.adjustments
    .filter((adjustment) => adjustment.teamId === team.id && counted(adjustment))
    .map(({ week, reason, points }) => ({ what: `Week ${week}, ${reason}`, points }));
  const parts = [...bowled, ...adjusted];
  const brought = parts.reduce((rest, { points }) => rest - points, team.won);
  return [
    ...(brought ? [{ what: "Carried in", points: brought }] : []),
    ...parts,
    { what: "In all", points: team.won },
  ].map(({ what, points }) => `${what}: ${printPoints(points)}`);
}

const HEADINGS = { expected: "Expected", projected: "If it ended now" };

function Forecast({ team }: { team: TeamStanding }): JSX.Element {
  const places = team.place - placeToCome(team);
  return (
    <td class="number projected">
      {places !== 0 && (
        <small class={places > 0 ? "rising" : "falling"} role="img" aria-label={`to place ${placeToCome(team)}`}>
          {places > 0 ? "▲" : "▼"}
          {Math.abs(places)}
        </small>
      )}{" "}
      {pointsToCome(team)}
    </td>
  );
}

function Table({
  viewing,
  teams,
  title,
  fromWeek,
}: {
  viewing: Viewing;
  teams: TeamStanding[];
  title: string;
  fromWeek: number;
}): JSX.Element {
  const live = forecastOf(teams);
  const unearned = teams.some((team) => team.unearned > 0);
  // A phone has room only for the pins that break a tie.
  const pinsClass = (pins: string): string =>
    live || unearned || pins !== viewing.league.rules.tieBreak ? "number roomy" : "number";
  return (
    <table class="standings">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th aria-label="Place">#</th>
          <th>Team</th>
          <th class="number">Won</th>
          <th class="number">Lost</th>
          {unearned && <th class="number">Unearned</th>}
          {live && <th class="number projected">{HEADINGS[live]}</th>}
          <th class="number roomy">%</th>
          <th class={pinsClass("scratch")}>Scratch pins</th>
          <th class={pinsClass("handicap")}>With hcp</th>
        </tr>
      </thead>
      <tbody>
        {teams.map((team) => (
          <tr key={team.id}>
            <td class="place">{placeText(team)}</td>
            <th scope="row">
              <Link to={`${viewing.path}/teams/${team.id}`}>{team.name}</Link>{" "}
              {team.withdrawn && <span class="badge">Withdrawn</span>}
              {team.firstPlace === "clinched" && <span class="badge clinched">Clinched</span>}
              {team.firstPlace === "eliminated" && <small class="muted eliminated">Cannot finish first</small>}
            </th>
            <td class="number won">
              <Figure
                title={`Points of ${team.name}`}
                route="GET /leagues/{id}/schedule"
                given={{ id: viewing.league.id }}
                version={viewing.version}
                explain={(weeks) => pointsWorking(viewing, team, fromWeek, weeks)}
              >
                {printPoints(team.won)}
              </Figure>
            </td>
            <td class="number">{printPoints(team.lost)}</td>
            {unearned && <td class="number">{printPoints(team.unearned)}</td>}
            {live && <Forecast team={team} />}
            <td class="number roomy">{team.percent.toFixed(1)}</td>
            <td class={pinsClass("scratch")}>{pinsText(team.scratchPins)}</td>
            <td class={pinsClass("handicap")}>{pinsText(team.handicapPins)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function titleOf({ league, standings: { week, status, date, part } }: Viewing): string {
  const when = {
    upcoming: `Before week ${week}`,
    partial: `Week ${week}, partly bowled`,
    finished: `After week ${week}`,
  }[status];
  const unbrokenDate = dateText(date).replace(/ /g, "\u00a0");
  return `${part ? `${partName(part.number, league.rules)}: ` : ""}${when} · ${unbrokenDate}`;
}

function Notes({ standings }: { standings: Standings }): JSX.Element {
  const outstanding = standings.unfinished.filter(({ week, postponed }) => postponed || week < standings.week);
  return (
    <div class="muted notes">
      {forecastOf(standings.teams) === "expected" && (
        <p>Expected: the points that a team is likely to have after this week, from its chance in each game.</p>
      )}
      {standings.provisional && <p>Provisional: a new bowler’s handicap is not known until their last game ends.</p>}
      {outstanding.map(({ matchId, week, teams, postponed }) => (
        <p key={matchId}>
          Week {week}: {teams.join(" v ")} is {postponed ? "postponed" : "not finished"}, and its points are still to
          come.
        </p>
      ))}
      {standings.notes.map(({ week, text }, index) => (
        <p key={index}>
          Week {week}: {text}
        </p>
      ))}
    </div>
  );
}

export function StandingsTab({ viewing }: { viewing: Viewing }): JSX.Element {
  const { standings, matches, week, path } = viewing;
  if (standings.teams.length === 0) return <p>This league has no teams yet. Its secretary adds them at the desk.</p>;
  return (
    <div class="two-up">
      <div class="stack">
        {tablesOf(standings.teams).map(({ division, teams }) => (
          <Table
            key={division}
            viewing={viewing}
            teams={teams}
            title={dotted(division, titleOf(viewing))}
            fromWeek={standings.part?.fromWeek ?? 1}
          />
        ))}
        {standings.yearToDate && (
          <Table viewing={viewing} teams={standings.yearToDate} title="Year to date" fromWeek={1} />
        )}
        <Notes standings={standings} />
        <div class="row">
          <ShareStandings leagueId={viewing.league.id} week={standings.week} />
          <a href={`/print${path}/standings?week=${standings.week}`}>Standing sheet to print</a>
        </div>
      </div>
      <section class="stack tight">
        <h2>Matches of week {week}</h2>
        {matches.length === 0 && <p class="muted">The pairings are not set yet.</p>}
        {matches.map((match) => (
          <MatchCard key={match.id} path={path} match={match} teams={standings.teams} />
        ))}
      </section>
    </div>
  );
}
