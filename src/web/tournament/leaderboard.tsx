import { Fragment, type JSX } from "preact";
import { dotted } from "../../protocol/sharing/words.js";
import type { Board, BoardRow } from "../../protocol/tournaments/views.js";
import { placeText } from "../shared/sheet/reading.js";
import { linesUnder, needsText, progressText } from "../shared/tournament/words.js";

interface LeaderboardProps {
  board: Board;
  /** How many of the board's rows to show. */
  rows: number;
  /** False for rows that are not neighbours, such as those of a search. */
  hasLines: boolean;
}

export function Leaderboard({ board, rows, hasLines }: LeaderboardProps): JSX.Element {
  const { byPace } = board;
  return (
    <table class="leaderboard">
      <thead>
        <tr>
          <th class="place">#</th>
          <th>Name</th>
          <th class="number">Total</th>
          {byPace && <th class="number">Pace</th>}
        </tr>
      </thead>
      <tbody>
        {board.rows.slice(0, rows).map((row, index) => (
          <Fragment key={row.entryId}>
            <tr>
              <td class="place">{placeText(row)}</td>
              <th scope="row">
                <Entrant row={row} isOver={board.status === "over"} />
              </th>
              <td class={byPace ? "number" : "number ranked"}>{(row.frames > 0 || row.carried > 0) && row.total}</td>
              {byPace && <td class="number ranked">{row.pace}</td>}
            </tr>
            {hasLines &&
              linesUnder(board, index).map((words) => (
                <tr class="dividing">
                  <td colSpan={byPace ? 4 : 3}>{words}</td>
                </tr>
              ))}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Entrant({ row, isOver }: { row: BoardRow; isOver: boolean }): JSX.Element {
  const { name, bowlers, games, handicap, carried, bonus, lane, onLanes, division } = row;
  const lastBegun = games.map((pins) => pins !== null).lastIndexOf(true);
  const pins = dotted(
    games
      .slice(0, lastBegun + 1)
      .map((game) => game ?? "–")
      .join(" "),
    handicap && `+${handicap} handicap`,
    carried && `Carried ${carried}`,
    bonus && `Bonus ${bonus}`,
  );
  const whereabouts = dotted(
    (!isOver || row.withdrawn) && progressText(row),
    !isOver && lane !== null && `${onLanes ? "Lane" : "Next on lane"} ${lane}`,
    division,
  );
  const isOnePerson = bowlers.length === 1 && bowlers[0]!.name === name;
  const follow = ({ id, name }: BoardRow["bowlers"][number]): JSX.Element => (
    <a key={id} href={`/follow?bowler=${id}`}>
      <bdi>{name}</bdi>
    </a>
  );
  return (
    <>
      <span class="entrant">{isOnePerson ? follow(bowlers[0]!) : <bdi>{name}</bdi>}</span>{" "}
      {row.advanced && <span class="badge through">Through</span>}
      {!name.includes(bowlers[0]!.name) && <small>{bowlers.map((bowler) => bowler.name).join(", ")}</small>}
      <small>{pins}</small>
      <small>{whereabouts}</small>
      <small class="still-needed">{needsText(row)}</small>
    </>
  );
}
