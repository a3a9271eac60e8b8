import type { VNode } from "preact";
import type { RecapSide } from "./recap-rows.js";
import "./outcome.css";

/** One team's games and series, on a phone or on paper. */
export function RecapTable({ side: { team, points, rows }, number }: { side: RecapSide; number: number }): VNode {
  const games = (rows[0]?.cells.length ?? 1) - 1;
  return (
    <div class={`recap-table recap-${number}`} tabIndex={0} role="group" aria-label={`Recap of ${team}`}>
      <h3>
        <bdi>{team}</bdi> <span>{points}</span>
      </h3>
      <table>
        <thead>
          <tr>
            <th>Bowler</th>
            {Array.from({ length: games }, (_, index) => (
              <th class="number">G{index + 1}</th>
            ))}
            <th class="number">Series</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ kind, name, cells }) => (
            <tr class={`row-of-${kind}`}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map(({ text, won }) => (
                <td class={won ? "number won" : "number"}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
