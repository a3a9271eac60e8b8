import type { JSX } from "preact";
import type { Honour } from "../../protocol/leagues/reports.js";
import type { HighLists, Highs } from "../../protocol/leagues/standings.js";
import { hasHandicap, sharesALine } from "../../protocol/sport.js";
import { usePolled } from "../shared/api/use-polled.js";
import { groupText, honourText } from "../shared/ui/league-words.js";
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
  const honours = usePolled("GET /leagues/{id}/honours", { id: viewing.league.id }, viewing.version) ?? [];
  const { rules } = viewing.league;
  const scratch = !hasHandicap(rules);
  if (!highs) return null;

  function ofBowlers({ groups, bowlers }: Highs["week"], when: string, dated?: boolean): JSX.Element[] {
    const lists = groups.length > 0 ? groups : [{ group: null, bowlers }];
    return lists.map(({ group, bowlers: own }) => (
      <Lists key={group} title={`${groupText(group, lists)}, ${when}`} lists={own} scratch={scratch} dated={dated} />
    ));
  }
  return (
    <>
      {!sharesALine(rules) && ofBowlers(highs.season, "this season", true)}
      {!sharesALine(rules) && ofBowlers(highs.week, `week ${week}`)}
      <Lists title="Teams, this season" lists={highs.season.teams} scratch={scratch} dated />
      <Lists title={`Teams, week ${week}`} lists={highs.week.teams} scratch={scratch} />
      <Honours honours={honours.filter((honour) => honour.week <= week).reverse()} />
    </>
  );
}

function Honours({ honours }: { honours: Honour[] }): JSX.Element | null {
  if (honours.length === 0) return null;
  return (
    <section>
      <h2>Honour scores and awards</h2>
      <div class="panel">
        {honours.map((honour, index) => (
          <p key={index} class="fixture">
            <span class="muted">wk&nbsp;{honour.week}</span>
            <span>
              <bdi>{honour.name}</bdi> <span class="muted">{honourText(honour)}</span>
            </span>
            <b>{honour.score}</b>
          </p>
        ))}
      </div>
    </section>
  );
}
