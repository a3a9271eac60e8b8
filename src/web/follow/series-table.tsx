import type { VNode } from "preact";
import type { Line } from "../../protocol/sheets/sheet.js";
import { seriesOf } from "../shared/sheet/reading.js";
import { gameText } from "../shared/sheet/result.js";

/** More columns than this do not fit a phone. The game buttons reach the rest. */
const MOST_GAMES = 4;

/** Everyone's games and series. A known bowler's name is the way to follow them. */
export function SeriesTable({ lines, games }: { lines: Line[]; games: number[] }): VNode {
  const columns = games.length > 1 && games.length <= MOST_GAMES ? games : [];
  return (
    <table class="series-table">
      <thead>
        <tr>
          <th>Bowler</th>
          {columns.map((game) => (
            <th class="number">G{game}</th>
          ))}
          <th class="number">Series</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.id}>
            <th scope="row">
              {line.bowlerId ? <a href={`/follow?bowler=${line.bowlerId}`}>{line.name}</a> : line.name}
            </th>
            {columns.map((game) => (
              <td class="number">{gameText(line.games[game - 1])}</td>
            ))}
            <td class="number">
              <b>{seriesOf(line)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
