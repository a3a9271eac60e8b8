import type { VNode } from "preact";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import { disciplineNames, disciplines } from "../../protocol/sport.js";
import { usePolled } from "../shared/api/use-polled.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { usePaging } from "./paging.js";

/** Today's best games, a discipline at a time, read again whenever a game ends or is corrected. */
export function HighScores({ lanes, rows }: { lanes: LaneSummary[]; rows: number }): VNode {
  const games = lanes.flatMap(({ sheet }) => sheet?.lines.flatMap((line) => line.games) ?? []);
  const finishedPins = games.reduce((pins, game) => pins + (game.complete ? game.total : 0), 0);
  const scores = usePolled("GET /centre/high-scores", {}, finishedPins) ?? [];
  const bowled = disciplineNames.filter((name) => scores.some((score) => score.discipline === name));
  const [discipline] = usePaging(bowled, 1).items;
  const best = scores.filter((score) => score.discipline === discipline).slice(0, rows);
  return (
    <section class="ranking">
      <div class="ranking-title">
        <h2>Today's high games</h2>
        {discipline && bowled.length > 1 && <span class="eyebrow">{disciplines[discipline].title}</span>}
      </div>
      {best.map(({ name, total }) => (
        <div class="rank">
          <span class="place">{best.findIndex((score) => score.total === total) + 1}</span>
          <Fit text={name} />
          <b>{total}</b>
        </div>
      ))}
      {best.length === 0 && <p class="muted">No game has finished yet.</p>}
    </section>
  );
}
