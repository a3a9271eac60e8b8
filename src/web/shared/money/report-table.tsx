import type { ComponentChildren, JSX } from "preact";
import type { Report } from "../../../protocol/money/views.js";
import { amountText } from "../../../protocol/money/words.js";

type Group = Report["groups"][number];

interface TableProps {
  report: Report;
  group: Group;
  /** Draws the name of a row that is about an account. */
  holder?: (id: string, name: string) => ComponentChildren;
}

/** One group of a treasurer's sheet, on a screen or on paper. */
export function ReportTable({ report: { columns, currency }, group, holder }: TableProps): JSX.Element {
  const classOf = (at: number): string => (columns[at]!.kind === "text" ? "name" : `number ${columns[at]!.kind}`);

  function row({ cells, holder: id }: Group["rows"][number], index?: number): JSX.Element {
    const [first, ...rest] = cells.map((cell, at) =>
      columns[at]!.kind === "money" && cell !== null ? amountText(Number(cell), currency) : cell,
    );
    return (
      <tr key={index}>
        <th scope="row" class={classOf(0)}>
          {id && holder ? holder(id, String(first)) : <bdi>{first}</bdi>}
        </th>
        {rest.map((cell, at) => (
          <td key={at} class={classOf(at + 1)} data-column={columns[at + 1]!.title}>
            {cell}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <table class="report">
      <thead>
        <tr>
          {columns.map(({ title }, at) => (
            <th key={at} scope="col" class={classOf(at)} data-column={title}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{group.rows.map(row)}</tbody>
      {group.total && <tfoot>{row({ cells: group.total })}</tfoot>}
    </table>
  );
}
