import type { VNode } from "preact";
import type { MatchScore } from "../../../protocol/sheets/sheet.js";
import { percentsOf, widthOf } from "./chance.js";
import "./chance-bar.css";

/** Each side's chance in the game, from its own end of a bar, and beside it the chance in the series. */
export function ChanceBar({ match }: { match: MatchScore }): VNode | null {
  const { chance, sides, target } = match;
  if (!chance) return null;
  const [game, series] = [percentsOf(chance.game), percentsOf(chance.series)];
  // Against a target, the other end is nobody's: there is no team, or one that has forfeited and has no pins.
  const highest = Math.max(...sides.map(({ totals }) => totals[match.game - 1]!));
  const isContender = (index: number): boolean =>
    index < sides.length && (target === null || sides[index]!.totals[match.game - 1]! >= highest);
  const [left, right] = [0, 1].map(
    (index) =>
      isContender(index) && (
        <p class={`chance-of chance-${index + 1}`} role="group" aria-label={sides[index]!.team}>
          <b>{game[index]}</b>
          {sides[index]!.totals.length > 1 && <small> Series {series[index]}</small>}
        </p>
      ),
  );
  return (
    <div class="chance-bar">
      <p class="chance-title">
        Chance to {target === null ? "win" : "earn"} game {match.game}
      </p>
      {left}
      <div class="chance-track">
        {[0, 1].map((index) => (
          <i class={isContender(index) ? `chance-${index + 1}` : ""} style={{ width: widthOf(chance.game[index]) }} />
        ))}
      </div>
      {right}
    </div>
  );
}
