import type { VNode } from "preact";
import type { Lanes } from "../../protocol/bowlers/study.js";
import { counted } from "../../protocol/sport.js";
import { RateCell } from "./rate-cell.js";
import { cautionText, meanText } from "./words.js";

const ENOUGH_GAMES = 9;

export function LeftAndRight({ lanes }: { lanes: Lanes | null }): VNode | null {
  if (!lanes) return null;
  const { left, right, gamesWithBalls } = lanes;
  const both = [left, right];
  return (
    <section class="panel">
      <h2>Left lane against right</h2>
      <table>
        <thead>
          <tr>
            <td />
            <th class="number">Left</th>
            <th class="number">Right</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Average when a game starts there</th>
            {both.map(({ started }) => (
              <td class="number">
                <b>{meanText(started)}</b> <small>{counted(started.games, "game")}</small>
              </td>
            ))}
          </tr>
          {gamesWithBalls > 0 && (
            <>
              <tr>
                <th scope="row">Strikes</th>
                <RateCell rate={left.strikes} />
                <RateCell rate={right.strikes} />
              </tr>
              <tr>
                <th scope="row">Spares</th>
                <RateCell rate={left.spares} />
                <RateCell rate={right.spares} />
              </tr>
              <tr>
                <th scope="row">First ball</th>
                {both.map(({ firstBallAverage }) => (
                  <td class="number">
                    <b>{firstBallAverage?.toFixed(2) ?? "–"}</b>
                  </td>
                ))}
              </tr>
            </>
          )}
        </tbody>
      </table>
      {gamesWithBalls > 0 && (
        <p class="muted">
          Strikes, spares and the first ball are from {counted(gamesWithBalls, "game")} with balls.
          {cautionText(gamesWithBalls, ENOUGH_GAMES)}
        </p>
      )}
    </section>
  );
}
