import type { VNode } from "preact";
import type { ChanceChart as Chart } from "../../../protocol/sheets/chance.js";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import { percentsOf } from "./chance.js";
import { useChart } from "./use-chart.js";
import "./chance-chart.css";

const MARKS: Record<string, string> = { X: "strike", "/": "spare", "-": "miss", F: "foul" };
/** A match that has only begun does not fill the width. */
const FEWEST_BALLS = 30;
/** A game that is shorter than this share of the width has no room for its name. */
const ROOM_FOR_A_NAME = 0.15;

function turningText({ lines, match }: Sheet, { series, turning }: Chart): string | undefined {
  if (!turning) return undefined;
  const { index, line, game, frame, mark, bowler, side } = turning;
  const name = bowler ?? lines.find(({ id }) => id === line)?.name;
  // With no opponent, what favoured the other side took the one team down.
  const own = (match!.chance?.aloneInSeries ?? side) - 1;
  const [from, to] = [index - 1, index].map((at) => percentsOf([series[at]!])[own]);
  const ball = `${name}’s ${MARKS[mark] ?? mark} in game ${game}, frame ${frame}`;
  return `${ball} took ${match!.sides[own]!.team} from ${from} to ${to}.`;
}

/** The chance in the series after each ball. The first side's is up, and the second's is down. */
export function ChanceChart({ sheet }: { sheet: Sheet }): VNode | null {
  const chart = useChart(sheet);
  if (!chart || chart.series.length < 2) return null;
  const { series, games, turning } = chart;
  const width = Math.max(series.length - 1, sheet.status === "open" ? FEWEST_BALLS : 0);
  const left = (index: number): string => `${(100 * index) / width}%`;
  const points = series.map((chance, index) => `${index},${(100 * (1 - chance)).toFixed(1)}`).join(" ");
  const area = `0,50 ${points} ${series.length - 1},50`;
  const alone = sheet.match!.chance?.aloneInSeries;
  const [first, second] = [1, 2].map((side) =>
    alone && alone !== side ? "Short of the target" : sheet.match!.sides[side - 1]?.team,
  );
  const span = sheet.match!.byTotal ? "match" : sheet.match!.sides[0]!.totals.length > 1 ? "series" : "game";
  const now = percentsOf(series.slice(-1));
  const text = turningText(sheet, chart);

  // Each half shows its own part of the one shape.
  const half = (side: number): VNode => (
    <svg class={`chart-${side}`} viewBox={`0 ${50 * (side - 1)} ${width} 50`} preserveAspectRatio="none">
      <polygon points={area} />
      <polyline points={points} vector-effect="non-scaling-stroke" />
    </svg>
  );
  return (
    <section class="panel chance-chart" aria-label="Chances ball by ball">
      <p class="eyebrow">Chance in the {span}, ball by ball</p>
      <p class="chart-team chart-1">
        <bdi>{first}</bdi> <b>{now[0]}</b>
      </p>
      <div class="chart-games" aria-hidden="true">
        {games.map(({ game, index }, at) => (
          <span class="chart-game" style={{ left: left(index) }}>
            {(games[at + 1]?.index ?? width) - index > ROOM_FOR_A_NAME * width && `Game ${game}`}
          </span>
        ))}
        <div class="chart-plot">
          {half(1)}
          {half(2)}
          {turning && (
            <i class="chart-turn" style={{ left: left(turning.index), bottom: `${100 * series[turning.index]!}%` }} />
          )}
        </div>
      </div>
      <p class="chart-team chart-2">
        <bdi>{second}</bdi> <b>{now[1]}</b>
      </p>
      {text && (
        <p class="chart-turning">
          <i class="chart-turn" />{" "}
          <b>{sheet.status === "open" ? "The turning ball so far:" : "The ball that turned it:"}</b> {text}
        </p>
      )}
    </section>
  );
}
