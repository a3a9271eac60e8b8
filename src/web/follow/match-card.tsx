import type { VNode } from "preact";
import type { MatchScore, Sheet } from "../../protocol/sheets/sheet.js";
import { pointsText } from "../shared/sheet/reading.js";
import { matchGameOnShow, situation } from "../shared/sheet/situation.js";

export function MatchCard({ sheet, match }: { sheet: Sheet; match: MatchScore }): VNode {
  const game = matchGameOnShow(sheet, match);
  return (
    <section class="panel match-card" aria-label="The match">
      <div class="heading">
        <p class="eyebrow">
          Week {match.week} · Game {game}
        </p>
        <a href={`/leagues/${match.leagueId}`}>Standings</a>
      </div>
      {match.sides.map((side, index) => (
        <div class={`match-side side-${index + 1}`}>
          <div>
            <bdi>{side.team}</bdi>
            <small>
              Points {pointsText(side.points)}
              {!!side.handicaps[game - 1] && ` · Handicap ${side.handicaps[game - 1]}`}
              {match.provisional && "*"}
            </small>
          </div>
          <b>{side.totals[game - 1]}</b>
        </div>
      ))}
      <p class={match.needs ? "situation tense" : "situation"}>{situation(sheet, match)}</p>
      {match.provisional && <p class="muted">* Provisional until a new bowler's last game ends.</p>}
    </section>
  );
}
