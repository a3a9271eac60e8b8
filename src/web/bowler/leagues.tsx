import type { VNode } from "preact";
import type { Study, StudyFigures } from "../../protocol/bowlers/study.js";
import { counted } from "../../protocol/sport.js";
import { useShortened } from "./use-shortened.js";
import { leagueTitle, seasonText } from "./words.js";

const FEW = 5;

function Headings({ of }: { of: string }): VNode {
  return (
    <thead>
      <tr>
        <th>{of}</th>
        <th class="number">Average</th>
        <th class="number">High</th>
      </tr>
    </thead>
  );
}

export function ByLeague({ study, byLeague }: { study: Study } & Pick<StudyFigures, "byLeague">): VNode | null {
  const [shown, showAll] = useShortened(byLeague, FEW, "leagues");
  if (byLeague.length === 0) return null;
  return (
    <section class="panel">
      <h2>By league</h2>
      <table>
        <Headings of="League" />
        <tbody>
          {shown.map(({ id, games, average, highGame, highSeries, standing }) => (
            <tr key={id}>
              <th scope="row">
                <a href={`/leagues/${id}`}>
                  <bdi>{leagueTitle(study, id)}</bdi>
                </a>{" "}
                {standing?.average != null && standing.average !== average && (
                  <small>{standing.average} on the standing sheet</small>
                )}
              </th>
              <td class="number">
                <b>{average}</b> <small>{counted(games, "game")}</small>
              </td>
              <td class="number">
                <b>{highGame ?? "–"}</b> {highSeries !== null && <small>{highSeries} series</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
    </section>
  );
}

export function BySeason({ bySeason }: Pick<StudyFigures, "bySeason">): VNode | null {
  const [shown, showAll] = useShortened(bySeason, FEW, "seasons");
  if (bySeason.length < 2) return null;
  return (
    <section class="panel">
      <h2>By season</h2>
      <table>
        <Headings of="Season" />
        <tbody>
          {shown.map(({ season, games, average, highGame }) => (
            <tr key={season}>
              <th scope="row">{seasonText(season)}</th>
              <td class="number">
                <b>{average}</b> <small>{counted(games, "game")}</small>
              </td>
              <td class="number">
                <b>{highGame}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
    </section>
  );
}
