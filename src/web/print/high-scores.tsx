import type { VNode } from "preact";
import type { HighLists } from "../../protocol/leagues/standings.js";

interface Placing {
  place: number;
  name: string;
  score: number | string;
}

export function Placings({ title, placings }: { title: string; placings: Placing[] }): VNode {
  return (
    <table class="placings">
      <caption>{title}</caption>
      <tbody>
        {placings.map(({ place, name, score }) => (
          <tr>
            <td class="place">{place}</td>
            <td class="name">
              <bdi>{name}</bdi>
            </td>
            <td class="strong">{score}</td>
          </tr>
        ))}
        {placings.length === 0 && (
          <tr>
            <td class="name">None</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** One row of lists. In a scratch league those with handicap would only repeat the others. */
export function HighScores({ whose, lists, handicap }: { whose: string; lists: HighLists; handicap: boolean }): VNode {
  return (
    <div class="fours whole">
      <Placings title={`${whose} scratch game`} placings={lists.scratchGame} />
      <Placings title={`${whose} scratch series`} placings={lists.scratchSeries} />
      {handicap && <Placings title={`${whose} handicap game`} placings={lists.handicapGame} />}
      {handicap && <Placings title={`${whose} handicap series`} placings={lists.handicapSeries} />}
    </div>
  );
}
