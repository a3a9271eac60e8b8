import type { VNode } from "preact";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { recapOf } from "../shared/sheet/recap-rows.js";
import { gameNumbers } from "../shared/sheet/result.js";
import { Fit } from "../shared/ui/tv/fit.js";

/** In ems: a row's height with its gap, a column's width, and the least that is kept for names. */
const ROW = 1.55;
const COLUMN = 2.5;
const NAMES = 6;
/** A team's name and the columns' headings, in rows. */
const HEADINGS = 2;
const LARGEST_REM = 3.6;
/** With more than this on half a TV, only the teams' rows are large enough to read. */
const MOST_BOWLERS_ON_HALF = 4;

interface RecapProps {
  sheet: Sheet;
  half: boolean;
  height: number;
}

/** The teams stand side by side, or on half a TV one above the other. */
export function Recap({ sheet, half, height }: RecapProps): VNode {
  const hasBowlers = !half || !sheet.match || sheet.lines.length <= MOST_BOWLERS_ON_HALF;
  const sides = recapOf(sheet).map((side) => ({
    ...side,
    rows: side.rows.filter(({ kind }) => hasBowlers || kind !== "bowler"),
  }));
  const games = gameNumbers(sheet);
  const rowsOfEach = Math.max(...sides.map(({ rows }) => rows.length)) + HEADINGS;
  const rows = half ? rowsOfEach * sides.length : rowsOfEach;
  const width = half || sides.length > 1 ? 47 : 70;
  const size = Math.min(LARGEST_REM, (height - 2) / (rows * ROW), width / (NAMES + COLUMN * (games.length + 1)));
  return (
    <div class="recap" style={{ fontSize: `${size}rem`, "--width": `${width}rem` }}>
      {sides.map(({ team, points, rows }, index) => (
        <section class={`recap-side recap-${index + 1}`} aria-label={team}>
          <div class="recap-row recap-team">
            <Fit text={team} />
            <b>{points}</b>
          </div>
          <div class="recap-row recap-head">
            {games.map((game) => (
              <span>
                <small>Game {game}</small>
              </span>
            ))}
            <span>
              <small>Series</small>
            </span>
          </div>
          {rows.map(({ kind, name, cells }) => (
            <div class={`recap-row row-of-${kind}`}>
              <Fit text={name} />
              {cells.map(({ text, won }) => (
                <span class={won ? "won" : undefined}>{text}</span>
              ))}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}
