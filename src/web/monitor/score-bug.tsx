import type { VNode } from "preact";
import type { MatchScore, Sheet } from "../../protocol/sheets/sheet.js";
import { printPoints } from "../../protocol/sport.js";
import { figuresOnShow, matchGameOnShow } from "../shared/sheet/situation.js";
import { Fit } from "../shared/ui/tv/fit.js";

/** Both teams' totals with handicap and their points, across the top of a match. The large figure is the one that wins. */
export function ScoreBug({ sheet, match }: { sheet: Sheet; match: MatchScore }): VNode {
  const game = matchGameOnShow(sheet, match);
  const [left, right] = match.sides.map((side, index) => {
    const { deciding, other } = figuresOnShow(sheet, match, side);
    return (
      <div class={`bug-side bug-${index + 1}`}>
        <Fit class="bug-team" text={side.team} />
        {!match.byTotal && (
          <p class="bug-figure">
            {printPoints(side.points)} <small>Pts</small>
          </p>
        )}
        {match.sides.some(({ handicaps }) => handicaps[game - 1]) && (
          <p class="bug-figure bug-handicap">
            {side.handicaps[game - 1]}
            {match.provisional && "*"} <small>Hcp</small>
          </p>
        )}
        {other && (
          <p class="bug-figure bug-series">
            {other.pins} <small>{other.label}</small>
          </p>
        )}
        <b class="bug-total">{deciding}</b>
      </div>
    );
  });
  return (
    <div class="bug">
      {left}
      <p class="bug-figure">
        {match.byTotal && match.sides[0]!.totals.length === 1 ? (
          "v"
        ) : (
          <>
            <small>Game</small> {game}
          </>
        )}
      </p>
      {right ?? (
        <div class="bug-side bug-2">
          <Fit class="bug-team" text={match.opponent ?? "Bye"} />
        </div>
      )}
    </div>
  );
}
