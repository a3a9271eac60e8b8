import type { VNode } from "preact";
import type { MatchScore } from "../../../protocol/sheets/sheet.js";
import { percentsOf, widthOf } from "./chance.js";
import "./chance-bar.css";

/** Each side's chance in the game, from its own end of a bar, and beside it the chance in the series. */
export function ChanceBar({ match }: { match: MatchScore }): VNode | null {
  const { chance, sides } = match;
  if (!chance) return null;
  const [game, series] = [percentsOf(chance.game), percentsOf(chance.series)];
  // Against a target, the other end is nobody's.
  const isContender = (index: number): boolean => !chance.aloneInGame || chance.aloneInGame === index + 1;
  const [left, right] = [0, 1].map(
    (index) =>
      isContender(index) && (
        <p class={`chance-of chance-${index + 1}`} role="group" aria-label={sides[index]!.team}>
          <b>{game[index]}</b>
          {sides[index]!.totals.length > 1 && !match.byTotal && <small> Series {series[index]}</small>}
        </p>
      ),
  );
  return (
    <div class="chance-bar">
      <p class="chance-title">
        Chance to {chance.aloneInGame ? "earn" : "win"} {match.byTotal ? "the match" : `game ${match.game}`}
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
