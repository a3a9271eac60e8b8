import { render, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "../shared/ui/theme.css";
import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import type { Study } from "../../protocol/bowlers/study.js";
import { disciplines } from "../../protocol/sport.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { OfflineNotice } from "../shared/live/offline-notice.js";
import { lanesText } from "../shared/sheet/reading.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { useTitle } from "../shared/ui/use-title.js";
import { Filters } from "./filters.js";
import { PastGames } from "./past-games.js";
import { Sections } from "./sections.js";
import "./bowler.css";

function BowlerPage({ id }: { id: string }): VNode {
  const { view, error } = useTopic(`bowler:${id}`);
  // The figures are read again when one of tonight's games ends or is corrected.
  const finished = view?.sheet?.lines
    .filter((line) => line.bowlerId === id)
    .flatMap((line) => line.games.filter((game) => game.complete).map((game) => game.total))
    .join();
  const [filter, setFilter] = useState<GameFilter>({});
  const answer = usePolled("GET /bowlers/{id}/statistics", { id, query: filter }, finished || undefined);
  // The old figures stay up while those of a new filter are read, so that the page does not jump.
  const shown = useRef<{ study: Study; filter: GameFilter } | null>(null);
  if (answer) shown.current = { study: answer, filter };
  const name = view?.bowler.name ?? shown.current?.study.name;
  useTitle(name);
  useEffect(() => {
    // That record has been merged into this one.
    if (view && view.bowler.id !== id) location.replace(`/bowlers/${view.bowler.id}`);
  }, [view?.bowler.id]);
  if (!shown.current) return <h1>{error?.message ?? "Loading…"}</h1>;

  const { study } = shown.current;
  const { figures } = study;
  return (
    <>
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <div class="row">
        {study.disciplines.map((discipline) => (
          <button
            type="button"
            aria-pressed={discipline === study.discipline}
            onClick={() => setFilter({ discipline })}
          >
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
      {study.discipline && <Filters study={study} filter={filter} onChange={setFilter} />}
      {figures ? (
        <div class="stack" aria-busy={!answer}>
          <Sections study={study} figures={figures} filter={shown.current.filter} />
          <PastGames
            bowlerId={id}
            filter={{ ...shown.current.filter, discipline: figures.discipline }}
            cause={figures.pins}
          />
        </div>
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
