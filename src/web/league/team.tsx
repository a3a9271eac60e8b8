import type { JSX } from "preact";
import { addressOf } from "../../protocol/request.js";
import { usePolled } from "../shared/api/use-polled.js";
import { printPoints } from "../../protocol/sport.js";
import { dateText, placeText } from "../shared/sheet/reading.js";
import { Link } from "../shared/ui/route.js";
import { BowlerTable } from "./averages.js";
import { pinsText, type Viewing } from "./viewing.js";

function Fixtures({ viewing: { league, path, version }, teamId }: { viewing: Viewing; teamId: string }): JSX.Element {
  const weeks = usePolled("GET /leagues/{id}/schedule", { id: league.id }, version) ?? [];
  return (
    <table>
      <caption>Matches</caption>
      <thead>
        <tr>
          <th>Week</th>
          <th>Opponent</th>
          <th class="number">Lanes</th>
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        {weeks.map(({ week, date, positionRound, matches }) => {
          const match = matches.find(({ sides }) => sides.some((side) => side.teamId === teamId));
          if (!match && (!positionRound || matches.length > 0)) return null;
          const own = match?.sides.find((side) => side.teamId === teamId);
          const other = match?.sides.find((side) => side !== own);
          const scored = match?.status === "finished" || match?.status === "partial";
          return (
            <tr key={week}>
              <td>
                <Link to={`${path}/recaps?week=${week}&match=${match?.id ?? ""}`}>
                  {week}: {dateText(match?.date ?? date, { month: "short", day: "numeric" })}
                </Link>
              </td>
              <td>
                {match ? (other?.team ?? "Bye") : "Position round"}{" "}
                {match?.status === "postponed" && <span class="badge">Postponed</span>}
              </td>
              <td class="number">{match?.lanes.join("–")}</td>
              <td class="number">
                {scored && [own, other].flatMap((side) => (side ? printPoints(side.points) : [])).join("–")}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function TeamPage({ viewing, teamId }: { viewing: Viewing; teamId: string }): JSX.Element {
  const { teams, bowlers } = viewing.standings;
  const team = teams.find(({ id }) => id === teamId);
  if (!team) return <p>That team is not in this week’s standings.</p>;

  const figures = {
    Place: placeText(team),
    Won: printPoints(team.won),
    Lost: printPoints(team.lost),
    Unearned: printPoints(team.unearned),
    "Scratch pins": pinsText(team.scratchPins),
    "With hcp": pinsText(team.handicapPins),
    Average: pinsText(team.average),
    "High game": pinsText(team.highGame),
    "High series": pinsText(team.highSeries),
  };
  return (
    <>
      <section class="panel">
        <h2>{team.name}</h2>
        <dl class="team-figures">
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt class="eyebrow">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <a href={addressOf("GET /leagues/{id}/teams/{teamId}/calendar.ics", { id: viewing.league.id, teamId })}>
          Add this team’s nights to a calendar
        </a>
      </section>
      <BowlerTable viewing={viewing} bowlers={bowlers.filter((bowler) => bowler.teamId === teamId)} title="Bowlers" />
      <Fixtures viewing={viewing} teamId={teamId} />
    </>
  );
}
