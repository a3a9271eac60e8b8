import type { VNode } from "preact";
import { dotted } from "../../protocol/sharing/words.js";
import type { MatchScore, Sheet } from "../../protocol/sheets/sheet.js";
import { ChanceBar } from "../shared/sheet/chance-bar.js";
import { printPoints } from "../../protocol/sport.js";
import { roundText } from "../shared/sheet/reading.js";
import { figuresOnShow, matchGameOnShow, situation } from "../shared/sheet/situation.js";
import { billingText, tableOf } from "../shared/sheet/tournament.js";

interface MatchCardProps {
  sheet: Sheet;
  match: MatchScore;
  inPractice: boolean;
}

export function MatchCard({ sheet, match, inPractice }: MatchCardProps): VNode {
  const game = matchGameOnShow(sheet, match);
  // One bowler's pre-bowl makes no team total.
  const sides = match.bankedOn ? [] : match.sides;
  const table = tableOf(sheet)!;
  const occasion = sheet.tournament ? billingText(sheet.tournament) : match.bankedOn ? "Pre-bowl" : roundText(match);
  return (
    <section class="panel match-card" aria-label="The match">
      <div class="heading">
        <p class="eyebrow">
          {dotted(occasion, (!match.byTotal || match.sides[0]!.totals.length > 1) && `Game ${game}`)}
        </p>
        <a href={table.href}>{table.words}</a>
      </div>
      {sides.map((side, index) => {
        const { deciding, other } = figuresOnShow(sheet, match, side);
        return (
          <div class={`match-side side-${index + 1}`}>
            <div>
              <bdi>{side.team}</bdi>
              <small>
                {dotted(
                  !match.byTotal && `Points ${printPoints(side.points)}`,
                  side.handicaps[game - 1] && `Handicap ${side.handicaps[game - 1]}`,
                )}
                {match.provisional && "*"}
              </small>
            </div>
            {other && (
              <p class="match-series">
                {other.pins} <small>{other.label}</small>
              </p>
            )}
            <b>{deciding}</b>
          </div>
        );
      })}
      {!inPractice && <ChanceBar match={match} />}
      {!inPractice && <p class={match.needs ? "situation tense" : "situation"}>{situation(sheet, match)}</p>}
      {match.provisional && <p class="muted">* Provisional until a new bowler's last game ends.</p>}
    </section>
  );
}
