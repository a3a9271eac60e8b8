import type { VNode } from "preact";
import type { Statistics } from "../../protocol/bowlers/bowler.js";
import { dateText } from "../shared/sheet/reading.js";
import { ChartFrame, scaleOf } from "./chart-frame.js";

const STEP = 50;
const TREND_GAMES = 9;

/** Every game as a dot, with a line for the average of the last few. */
export function ScoreChart({ scores }: { scores: Statistics["scores"] }): VNode | null {
  const [first, last] = [scores[0], scores[scores.length - 1]];
  if (!first || !last || first === last) return null;

  const totals = scores.map(({ total }) => total);
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const scale = scaleOf(totals, STEP);
  const x = (index: number): number => (100 * (index + 0.5)) / totals.length;
  const trend = totals.map((_, index) => {
    const recent = totals.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1);
    return `${x(index)},${scale.y(recent.reduce((pins, total) => pins + total) / recent.length)}`;
  });

  return (
    <section class="panel">
      <h2>Scores over time</h2>
      <ChartFrame
        scale={scale}
        label={`${totals.length} games from ${low} to ${high}. The latest is ${last.total}.`}
        lines={<polyline points={trend.join(" ")} />}
        ends={[dateText(first.date), dateText(last.date)]}
      >
        {scores.map(({ date, total }, index) => (
          <circle
            class={total === high ? "best" : ""}
            cx={`${x(index)}%`}
            cy={`${scale.y(total)}%`}
            r={totals.length > 100 ? 2 : 4}
          >
            <title>
              {total} on {dateText(date)}
            </title>
          </circle>
        ))}
      </ChartFrame>
      <p class="muted">Each dot is a game. The line is the average of the last {TREND_GAMES}.</p>
    </section>
  );
}
