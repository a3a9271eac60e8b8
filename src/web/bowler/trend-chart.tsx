import type { VNode } from "preact";
import type { Study, Trend } from "../../protocol/bowlers/study.js";
import { counted } from "../../protocol/sport.js";
import { ChartFrame, scaleOf } from "./chart-frame.js";
import { gapText, leagueTitle, meanText } from "./words.js";

const STEP = 20;

type Pinfall = Trend["weeks"][number]["own"];

const mean = ({ pins, games }: Pinfall): number => pins / games;

const sumOf = (all: Pinfall[]): Pinfall =>
  all.reduce((sum, one) => ({ games: sum.games + one.games, pins: sum.pins + one.pins }));

/** The bowler's average in each week, beside the whole league's in the same week. */
export function TrendChart({ study, trend }: { study: Study; trend: Trend | null }): VNode | null {
  const bowled = trend?.weeks.filter(({ own }) => own.games > 0) ?? [];
  if (!trend || bowled.length < 2) return null;

  const { weeks } = trend;
  const scale = scaleOf([...bowled.map(({ own }) => mean(own)), ...weeks.map(({ league }) => mean(league))], STEP);
  const [first, last] = [weeks[0]!.week, weeks[weeks.length - 1]!.week];
  const x = (week: number): number => (100 * (week - first + 0.5)) / (last - first + 1);
  const [own, league] = [sumOf(bowled.map(({ own }) => own)), sumOf(bowled.map(({ league }) => league))];
  const summary = `${meanText(own)} over ${counted(bowled.length, "week")}, which is ${gapText(own, league)} the league's ${meanText(league)} in the same weeks.`;
  const lines = (
    <>
      <polyline class="theirs" points={weeks.map((one) => `${x(one.week)},${scale.y(mean(one.league))}`).join(" ")} />
      <polyline points={bowled.map((one) => `${x(one.week)},${scale.y(mean(one.own))}`).join(" ")} />
    </>
  );
  return (
    <section class="panel">
      <h2>Against the league</h2>
      <p>{summary}</p>
      <ChartFrame
        scale={scale}
        label="Each week's average, beside the league's"
        lines={lines}
        ends={[`Week ${first}`, `Week ${last}`]}
      />
      <p class="chart-key muted">
        <span>
          <bdi>{study.name}</bdi>
        </span>{" "}
        <span class="theirs">
          <bdi>{leagueTitle(study, trend.leagueId)}</bdi>
        </span>
      </p>
    </section>
  );
}
