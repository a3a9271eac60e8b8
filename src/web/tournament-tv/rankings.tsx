import { Fragment, type VNode } from "preact";
import type { Board, BoardRow } from "../../protocol/tournaments/views.js";
import { useBoard } from "../shared/tournament/use-board.js";
import { placeText } from "../shared/sheet/reading.js";
import { linesUnder } from "../shared/tournament/words.js";
import { Cut } from "../shared/ui/tv/cut.js";
import { ROWS_IN_A_COLUMN } from "./pages.js";

interface Column {
  heading: string;
  of(row: BoardRow): number | string | null;
}

/** The figures that mean something at this point of the stage. The last is the one that ranks. */
function columnsOf({ byPace, status, cutAfter, cashAfter }: Board): Column[] {
  const lane: Column = { heading: "Lane", of: (row) => row.lane };
  const total: Column = { heading: "Total", of: (row) => (row.place ? row.total : null) };
  if (!byPace) return status === "ready" ? [lane, total] : [total];
  const needs: Column[] = [];
  if (cutAfter) needs.push({ heading: "Needs", of: (row) => (row.toCut === 0 ? "In" : row.toCut) });
  else if (cashAfter) needs.push({ heading: "Needs", of: (row) => (row.toCash === 0 ? "In" : row.toCash) });
  const frames: Column = { heading: "Frames", of: (row) => (row.withdrawn ? "Out" : row.frames || null) };
  return [lane, frames, ...needs, total, { heading: "Pace", of: (row) => row.pace }];
}

interface RankingsProps {
  id: string;
  live: Board;
  offset: number;
  limit: number;
}

/** One page of a leaderboard, in one column or two. */
export function Rankings({ id, live, offset, limit }: RankingsProps): VNode | null {
  // One row more than is shown tells whether a line runs under the last.
  const { board } = useBoard(id, live, { offset, limit: limit + 1 });
  if (!board) return <section class="ranking" />;
  const columns = columnsOf(board);
  const rows = board.rows.slice(0, limit);
  const firsts = [0, ROWS_IN_A_COLUMN].filter((first) => first < rows.length);
  return (
    <>
      {firsts.map((first) => (
        <section key={first} class="ranking">
          <div class="rank rank-head">
            <p />
            {columns.map(({ heading }) => (
              <span>{heading}</span>
            ))}
          </div>
          {rows.slice(first, first + ROWS_IN_A_COLUMN).map((row, index) => (
            <Fragment key={row.entryId}>
              <div class="rank">
                <span class="place">{placeText(row)}</span>
                <Cut text={row.name} />
                {columns.map((column) => (
                  <span>{column.of(row)}</span>
                ))}
              </div>
              {linesUnder(board, first + index).map((words) => (
                <p class="dividing">{words}</p>
              ))}
            </Fragment>
          ))}
        </section>
      ))}
    </>
  );
}
