import type { VNode } from "preact";
import type { BoardList } from "../../protocol/pots/views.js";
import { dotted } from "../../protocol/sharing/words.js";
import { chunksOf, usePaging } from "../lobby/paging.js";
import { TitleBand } from "../lobby/title-band.js";
import { useTopic } from "../shared/live/hooks.js";
import { Cut } from "../shared/ui/tv/cut.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { WithStrip } from "../shared/ui/tv/signs.js";
import { Slate } from "../shared/ui/tv/slate.js";
import "../lobby/lobby.css";
import "./pots.css";

const ROWS = 13;
const COLUMNS = 3;
/** A list's heading takes the room of so many rows. */
const HEADING = 3;

/** Long lists run on into the next column, and short ones share one. */
function columnsOf(lists: BoardList[]): BoardList[][] {
  const pieces = lists.flatMap((list) =>
    list.rows.length === 0 ? [list] : chunksOf(list.rows, ROWS).map((rows) => ({ ...list, rows })),
  );
  const columns: BoardList[][] = [];
  let room = 0;
  for (const piece of pieces) {
    const height = HEADING + piece.rows.length;
    if (height > room) {
      columns.push([]);
      room = HEADING + ROWS;
    }
    columns[columns.length - 1]!.push(piece);
    room -= height;
  }
  return columns;
}

function List({ list: { pot, title, rows } }: { list: BoardList }): VNode {
  return (
    <section class="ranking">
      <div class="ranking-title">
        <Fit text={pot} />
      </div>
      <div class="pot-stage">
        <Fit text={title} />
      </div>
      {rows.map(({ place, name, figure, out }) => (
        <div class={out ? "rank out" : "rank"}>
          {place !== null && <span class="place">{place}</span>}
          <Cut text={name} />
          <b>{figure}</b>
        </div>
      ))}
    </section>
  );
}

export function PotsScreen({ leagueId }: { leagueId: string }): VNode {
  const { view, error } = useTopic(`pots:${leagueId}`);
  const centre = useTopic("centre").view;
  const page = usePaging(columnsOf(view?.lists ?? []), COLUMNS);
  if (!view) return <Slate title={error?.message ?? "Connecting…"} />;
  return (
    <WithStrip message={centre?.message}>
      <div class="lobby pots-screen">
        <TitleBand logo={centre?.logo} title={dotted(view.league, view.week && `Week ${view.week}`)} page={page} />
        {page.items.length === 0 ? (
          <Slate title="No pots tonight" />
        ) : (
          <div class="pot-columns">
            {page.items.map((column) => (
              <div class="pot-column">
                {column.map((list) => (
                  <List list={list} />
                ))}
              </div>
            ))}
          </div>
        )}
      </div>
    </WithStrip>
  );
}
