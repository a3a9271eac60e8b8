import type { JSX } from "preact";
import type { FileRemark, ImportReport } from "../../../../protocol/files/import.js";

const SINGULAR: Record<string, string> = { teams: "team", bowlers: "bowler", games: "game", matches: "match" };

function counted(counts: Record<string, number>): string {
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${count.toLocaleString("en")} ${count === 1 ? SINGULAR[what] : what}`);
  return parts.join(", ").replace(/, (?!.*, )/, " and ");
}

export function summaryOf({ dryRun, added, changed }: ImportReport): string {
  const [adds, changes] = [counted(added), counted(changed)];
  if (!adds && !changes) return "The league already has everything in this file.";
  const parts = [
    adds && `${dryRun ? "add" : "added"} ${adds}`,
    changes && `${dryRun ? "change" : "changed"} ${changes}`,
  ];
  return `${dryRun ? "This will" : "Imported. It"} ${parts.filter(Boolean).join(", and ")}.`;
}

export function Remarks({ title, remarks }: { title: string; remarks: FileRemark[] }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <div class="remarks" role="region" aria-label={title} tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <tbody>
          {remarks.map(({ sheet, row, column, message }) => (
            <tr>
              <th scope="row">{[sheet, row && `Row ${row}`, column].filter(Boolean).join(" · ") || "The file"}</th>
              <td>{message}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
