import type { VNode } from "preact";
import type { MatchScore, Sheet } from "../../protocol/sheets/sheet.js";
import { ChanceBar } from "../shared/sheet/chance-bar.js";
import { pointsText, roundText } from "../shared/sheet/reading.js";
import { matchGameOnShow, seriesOnShow, situation } from "../shared/sheet/situation.js";

interface MatchCardProps {
  sheet: Sheet;
  match: MatchScore;
  inPractice: boolean;
}

export function MatchCard({ sheet, match, inPractice }: MatchCardProps): VNode {
  const game = matchGameOnShow(sheet, match);
  // One bowler's pre-bowl makes no team total.
  const sides = match.bankedOn ? [] : match.sides;
  return (
    <section class="panel match-card" aria-label="The match">
      <div class="heading">
        <p class="eyebrow">
          {match.bankedOn ? "Pre-bowl" : roundText(match)} · Game {game}
        </p>
        <a href={`/leagues/${match.leagueId}`}>Standings</a>
      </div>
      {sides.map((side, index) => {
        const series = seriesOnShow(sheet, match, side);
        return (
          <div class={`match-side side-${index + 1}`}>
            <div>
              <bdi>{side.team}</bdi>
              <small>
                Points {pointsText(side.points)}
                {!!side.handicaps[game - 1] && ` · Handicap ${side.handicaps[game - 1]}`}
                {match.provisional && "*"}
              </small>
            </div>
            {series !== undefined && (
              <p class="match-series">
                {series} <small>Series</small>
              </p>
            )}
            <b>{side.totals[game - 1]}</b>
          </div>
        );
      })}
      {!inPractice && <ChanceBar match={match} />}
      {!inPractice && <p class={match.needs ? "situation tense" : "situation"}>{situation(sheet, match)}</p>}
      {match.provisional && <p class="muted">* Provisional until a new bowler's last game ends.</p>}
    </section>
  );
}
