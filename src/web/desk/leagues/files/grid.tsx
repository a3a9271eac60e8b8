// A sheet's first rows, with what each column was taken for.
import type { JSX } from "preact";
import type { SheetView } from "../../../../protocol/files/choices.js";
import { LEFT_OUT, type ColumnUse, type Field } from "../../../../protocol/files/columns.js";
import { MAX_WEEKS } from "../../../../protocol/limits.js";

type Column = SheetView["columns"][number];

const WORDS: Partial<Record<string, string>> = {
  [LEFT_OUT]: "Leave out",
  email: "E-mail address",
  score: "Score of one game",
  type: "Type of that score",
  "handicap series": "Series with handicap",
};

const wordsFor = (use: string): string =>
  WORDS[use] ?? use.replace(/^type /, "type of game ").replace(/^./, (letter) => letter.toUpperCase());

const ROLES = { headings: "", bowler: "", banner: "banner", totals: "totals", "left-out": "left out" };

interface GridProps {
  sheet: SheetView;
  fields: Field[];
  onUse: (column: Column, use: ColumnUse) => void;
  onWeek: (column: Column, week: number) => void;
}

function WeekOf({ column, onWeek }: { column: Column } & Pick<GridProps, "onWeek">): JSX.Element {
  const numbers = Array.from({ length: MAX_WEEKS }, (_, index) => String(index + 1));
  const { week = "", letter } = column;
  return (
    <select
      aria-label={`The week from column ${letter}`}
      value={week}
      onChange={({ currentTarget }) => onWeek(column, Number(currentTarget.value))}
    >
      {!numbers.includes(week) && <option value={week}>{week || "Which week?"}</option>}
      {numbers.map((number) => (
        <option value={number}>Week {number}</option>
      ))}
    </select>
  );
}

export function Grid({ sheet: { name, columns, rows, rowCount }, fields, onUse, onWeek }: GridProps): JSX.Element {
  const classOf = ({ field, week }: Column): string =>
    `${field === LEFT_OUT ? "unused" : ""} ${week === undefined ? "" : "week"}`;
  const rest = rowCount - rows.length;
  return (
    <div class="file-grid" role="region" aria-label={`${name || "The file"}, as it was understood`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th scope="col" class={classOf(column)}>
                {column.week === undefined ? (
                  <small>{column.letter}</small>
                ) : (
                  <WeekOf column={column} onWeek={onWeek} />
                )}
                <select
                  aria-label={`Column ${column.letter}${column.heading && `, ${column.heading}`}`}
                  value={column.field}
                  onChange={({ currentTarget }) => onUse(column, currentTarget.value as ColumnUse)}
                >
                  {[...new Set([LEFT_OUT, ...fields, column.field])].map((use) => (
                    <option value={use}>{wordsFor(use)}</option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, role, cells }) => (
            <tr class={role}>
              <th scope="row">
                {number} <small>{ROLES[role]}</small>
              </th>
              {cells.map((cell, index) => (
                <td class={classOf(columns[index]!)}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rest > 0 && <p class="hint">and {rest === 1 ? "1 more row" : `${rest.toLocaleString("en")} more rows`}</p>}
    </div>
  );
}
