import type { VNode } from "preact";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import { movesOf } from "./tournament.js";
import "./moves.css";

/** Tells each side of a tournament's finished sheet where it bowls next, or only the `side` that is given. */
export function Moves({ sheet, side }: { sheet: Sheet; side?: number | null }): VNode | null {
  const moves = movesOf(sheet).filter((move) => !side || move.side === side);
  if (sheet.status !== "finished" || moves.length === 0) return null;
  return (
    <div class="next-lanes" role="status">
      {moves.map(({ names, lane }) => (
        <p key={lane}>
          <b>
            {sheet.lanes.includes(lane) ? "Stay on" : "Move to"} lane {lane}
          </b>{" "}
          <bdi>{names}</bdi>
        </p>
      ))}
    </div>
  );
}
