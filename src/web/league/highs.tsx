import type { JSX } from "preact";
import type { HighLists } from "../../protocol/leagues/standings.js";
import { usePolled } from "../shared/api/use-polled.js";
import type { Viewing } from "./viewing.js";

const LISTS: [keyof HighLists, string][] = [
  ["scratchGame", "Scratch game"],
  ["scratchSeries", "Scratch series"],
  ["handicapGame", "Game with handicap"],
  ["handicapSeries", "Series with handicap"],
];

function Lists({
  title,
  lists,
  scratch,
  dated,
}: {
  title: string;
  lists: HighLists;
  scratch: boolean;
  dated?: boolean;
}): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      <div class="high-lists">
        {LISTS.slice(0, scratch ? 2 : 4).map(([list, name]) => (
          <div key={list} class="panel">
            <h3 class="eyebrow">{name}</h3>
            {lists[list].length === 0 && <span class="muted">None yet</span>}
            {lists[list].map(({ id, place, name, score, week }) => (
              <p key={id} class="high">
                <span class="muted">{place}</span>
                <span>
                  <bdi>{name}</bdi> {dated && <small class="muted">wk&nbsp;{week}</small>}
                </span>
                <b>{score}</b>
              </p>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

export function HighsTab({ viewing }: { viewing: Viewing }): JSX.Element | null {
  const { week } = viewing.standings;
  const highs = usePolled(
    "GET /leagues/{id}/highs",
    { id: viewing.league.id, query: { week, count: 5 } },
    viewing.version,
  );
  const scratch = viewing.league.rules.handicap === null;
  if (!highs) return null;
  return (
    <>
      <Lists title="Bowlers, this season" lists={highs.season.bowlers} scratch={scratch} dated />
      <Lists title={`Bowlers, week ${week}`} lists={highs.week.bowlers} scratch={scratch} />
      <Lists title="Teams, this season" lists={highs.season.teams} scratch={scratch} dated />
      <Lists title={`Teams, week ${week}`} lists={highs.week.teams} scratch={scratch} />
    </>
  );
}
