import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { disciplines, type DisciplineName } from "../../protocol/sport.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { lanesText } from "../shared/sheet/reading.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { useTitle } from "../shared/ui/use-title.js";
import { Figures } from "./figures.js";
import { Leaves } from "./leaves.js";
import { PastGames } from "./past-games.js";
import { ScoreChart } from "./score-chart.js";
import "../shared/ui/theme.css";
import "./bowler.css";

function BowlerPage({ id }: { id: string }): VNode {
  const { view, error } = useTopic(`bowler:${id}`);
  // The figures are read again when one of tonight's games ends or is corrected.
  const finished = view?.sheet?.lines
    .filter((line) => line.bowlerId === id)
    .flatMap((line) => line.games.filter((game) => game.complete).map((game) => game.total))
    .join();
  const record = usePolled("GET /bowlers/{id}", { id }, finished || undefined);
  const [chosen, choose] = useState<DisciplineName>();
  const name = view?.bowler.name ?? record?.name;
  useTitle(name);
  useEffect(() => {
    // That record has been merged into this one.
    if (view && view.bowler.id !== id) location.replace(`/bowlers/${view.bowler.id}`);
  }, [view?.bowler.id]);
  if (!record) return <h1>{error?.message ?? "Loading…"}</h1>;

  const kinds = [...record.statistics].sort((a, b) => b.games - a.games);
  const shown = kinds.find(({ discipline }) => discipline === chosen) ?? kinds[0];
  return (
    <>
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <div class="row">
        {kinds.map(({ discipline }) => (
          <button type="button" aria-pressed={discipline === shown?.discipline} onClick={() => choose(discipline)}>
            {disciplines[discipline].title}
          </button>
        ))}
        <a class="button quiet" href={`/follow?bowler=${id}`}>
          {view?.sheet?.status === "open" ? (
            <span class="badge live">Live · {lanesText(view.sheet.lanes)}</span>
          ) : (
            "Follow live"
          )}
        </a>
      </div>
      {shown ? (
        <>
          <Figures statistics={shown} />
          <p class="muted">
            The average, the high game and the chart count typed totals too. The rest needs a game's balls.
          </p>
          <ScoreChart scores={shown.scores} />
          {shown.firstBallAverage !== null && <Leaves statistics={shown} />}
          <PastGames key={shown.discipline} bowlerId={id} discipline={shown.discipline} cause={shown.pins} />
        </>
      ) : (
        <p class="panel">No games yet. Statistics appear here after the first finished game.</p>
      )}
    </>
  );
}

render(
  <>
    <PublicMasthead />
    <main class="page stack bowler">
      <BowlerPage id={location.pathname.split("/")[2] ?? ""} />
    </main>
    <OfflineNotice />
  </>,
  document.body,
);
