import type { VNode } from "preact";
import { percentsOf, widthOf } from "../shared/sheet/chance.js";
import { printPoints } from "../../protocol/sport.js";
import { Cut } from "../shared/ui/tv/cut.js";
import { Fit } from "../shared/ui/tv/fit.js";

export interface TileRow {
  name: string;
  /** Null while it is still to come. */
  total?: number | null;
  points?: number;
}

interface TileProps {
  lanes: number[];
  status: string;
  /** The league that has lanes on which nobody is bowling yet. */
  bookedFor?: string;
  rows: TileRow[];
  /** Of each row's side, in what the totals show. */
  chance?: number[];
  /** The side that has only a target to beat. The other has no chance. */
  alone?: number;
}

export function Tile({ lanes, status, bookedFor, rows, chance, alone }: TileProps): VNode {
  // Nobody is ahead of a total that is still to come.
  const best = Math.max(1, ...rows.map(({ total }) => total ?? Infinity));
  const isIdle = rows.every(({ total }) => total === undefined);
  return (
    <section class={`tile rows-${rows.length}${isIdle ? " unlit" : ""}`} aria-label={`Lane ${lanes.join(" and ")}`}>
      <b class="tile-lanes">
        {lanes.map((lane) => (
          <span>{lane}</span>
        ))}
      </b>
      <div class={chance ? "tile-body has-chance" : "tile-body"}>
        <Fit class="eyebrow" text={status} />
        {bookedFor && <Cut class="booked-for" text={bookedFor} />}
        {rows.map(({ name, total, points }, index) => (
          <div class={total === best ? "tile-row ahead" : "tile-row"}>
            <div class="tile-name">
              <Cut text={name} />
              {chance && (!alone || alone === index + 1) && (
                <p class="tile-chance">
                  <span>
                    <i style={{ width: widthOf(chance[index]) }} />
                  </span>
                  <small>{percentsOf(chance)[index]} to win</small>
                </p>
              )}
            </div>
            {total !== undefined && (
              <p>
                <b>{total ?? "–"}</b>
                {points !== undefined && <small>{printPoints(points)} pt</small>}
              </p>
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
