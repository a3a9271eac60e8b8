import type { VNode } from "preact";
import type { Statistics } from "../../protocol/bowlers/bowler.js";
import { dateText } from "../shared/sheet/reading.js";

const STEP = 50;
const TREND_GAMES = 9;

/** Every game as a dot, with a line for the average of the last few. Percentages let it take any width. */
export function ScoreChart({ scores }: { scores: Statistics["scores"] }): VNode | null {
  const [first, last] = [scores[0], scores[scores.length - 1]];
  if (!first || !last) return null;

  const totals = scores.map(({ total }) => total);
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const floor = Math.floor(low / STEP) * STEP;
  const ceiling = Math.max(Math.ceil(high / STEP) * STEP, floor + STEP);
  const x = (index: number): number => (100 * (index + 0.5)) / totals.length;
  const y = (total: number): number => (100 * (ceiling - total)) / (ceiling - floor);
  const rules = Array.from({ length: (ceiling - floor) / STEP + 1 }, (_, index) => floor + index * STEP);
  const trend = totals.map((_, index) => {
    const recent = totals.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1);
    return `${x(index)},${y(recent.reduce((pins, total) => pins + total) / recent.length)}`;
  });

  return (
    <section class="panel">
      <h2>Scores over time</h2>
      <div class="chart">
        <svg role="img" aria-label={`${totals.length} games from ${low} to ${high}. The latest is ${last.total}.`}>
          {rules.map((total) => (
            <>
              <line x2="100%" y1={`${y(total)}%`} y2={`${y(total)}%`} />
              <text x="-6" y={`${y(total)}%`} dy="0.35em">
                {total}
              </text>
            </>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline points={trend.join(" ")} />
          </svg>
          {scores.map(({ date, total }, index) => (
            <circle
              class={total === high ? "best" : ""}
              cx={`${x(index)}%`}
              cy={`${y(total)}%`}
              r={totals.length > 100 ? 2 : 4}
            >
              <title>
                {total} on {dateText(date)}
              </title>
            </circle>
          ))}
        </svg>
      </div>
      <p class="chart-dates muted">
        <span>{dateText(first.date)}</span> <span>{dateText(last.date)}</span>
      </p>
      <p class="muted">Each dot is a game. The line is the average of the last {TREND_GAMES}.</p>
    </section>
  );
}
