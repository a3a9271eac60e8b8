import type { JSX } from "preact";
import type { Match } from "../../protocol/leagues/match.js";
import type { TeamStanding } from "../../protocol/leagues/standings.js";
import { printPoints } from "../../protocol/sport.js";
import { totalOf } from "../shared/sheet/typed-match.js";
import { matchText } from "../shared/ui/league-words.js";
import { Link } from "../shared/ui/route.js";
import { isLive } from "./viewing.js";

function forecastText({ sides }: Match, teams: TeamStanding[]): string {
  const expected = sides.map(({ teamId }) => teams.find(({ id }) => id === teamId)?.expectedInWeek?.toFixed(1));
  if (expected.every(Boolean)) return `Expected points: ${expected.join(" – ")}`;
  return `If it ended now: ${sides.map(({ projected }) => printPoints(projected)).join(" – ")}`;
}

/** A match in two rows: each game with handicap, and the points. */
export function MatchCard({ path, match, teams }: { path: string; match: Match; teams: TeamStanding[] }): JSX.Element {
  const live = isLive(match);
  const begun = live || match.status === "partial" || match.status === "finished";
  return (
    <article class="panel match">
      <p class="eyebrow">
        {matchText(live ? { ...match, status: "partial" } : match)}
        {match.provisional && begun && " · Provisional"}
      </p>
      {match.sides.map((side) => (
        <div key={side.teamId} class="match-side">
          <bdi>{side.team}</bdi>
          <span class="games">
            {side.games.map(({ points, forfeited }, game) => (
              <span key={game} class={points ? "taken" : undefined}>
                {forfeited ? "Forfeit" : (match.sheetId ? side.totals[game] : totalOf(side, game + 1)) || ""}
              </span>
            ))}
          </span>
          <b>{begun && printPoints(side.points)}</b>
        </div>
      ))}
      {match.sides.length === 1 && <p class="muted">Bye</p>}
      <p class="links">
        <Link to={`${path}/recaps?week=${match.week}&match=${match.id}`}>Recap</Link>
        {match.sheetId && match.status !== "finished" && <a href={`/follow/${match.lanes[0]}`}>Follow live</a>}
        {live && <span class="projected">{forecastText(match, teams)}</span>}
      </p>
    </article>
  );
}
