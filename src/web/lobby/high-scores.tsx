import type { VNode } from "preact";
import type { HighScore } from "../../protocol/centre/centre.js";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import { disciplineNames, disciplines } from "../../protocol/sport.js";
import { usePolled } from "../shared/api/use-polled.js";
import type { Fixture } from "../shared/sheet/tonight.js";
import { Cut } from "../shared/ui/tv/cut.js";
import { usePaging } from "./paging.js";

/** The centre's own list has a league's games only if they were bowled ball by ball. */
function typedGames({ match, discipline, lanes }: Fixture): HighScore[] {
  if (!match || !discipline) return [];
  const lines = match.sides.flatMap((side) => side.lines);
  return lines.flatMap(({ name, bowlerId, games }) =>
    games.flatMap((game) => {
      const isTypedToday = game?.kind === "bowled" && !game.onLanes && game.date === match.date;
      return isTypedToday ? { name, bowlerId, discipline, lanes, total: game.total } : [];
    }),
  );
}

interface HighScoresProps {
  lanes: LaneSummary[];
  tonight: Fixture[];
  rows: number;
}

/** Today's best games, a discipline at a time, read again whenever a game ends or is corrected. */
export function HighScores({ lanes, tonight, rows }: HighScoresProps): VNode {
  const games = lanes.flatMap(({ sheet }) => sheet?.lines.flatMap((line) => line.games) ?? []);
  const finishedPins = games.reduce((pins, game) => pins + (game.complete ? game.total : 0), 0);
  const onLanes = usePolled("GET /centre/high-scores", {}, finishedPins) ?? [];
  const scores = [...onLanes, ...tonight.flatMap(typedGames)].sort((a, b) => b.total - a.total);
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
          <Cut text={name} />
          <b>{total}</b>
        </div>
      ))}
      {best.length === 0 && <p class="muted">No game has finished yet.</p>}
    </section>
  );
}
