import type { JSX } from "preact";
import type { FileRemark, ImportReport } from "../../../../protocol/files/import.js";
import { listInWords } from "../../../../protocol/sport.js";

const SINGULAR: Record<string, string> = { teams: "team", bowlers: "bowler", games: "game", matches: "match" };

const withCommas = (count: number): string => count.toLocaleString("en");

function countsText(counts: Record<string, number>): string {
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${withCommas(count)} ${count === 1 ? SINGULAR[what] : what}`);
  return listInWords(parts);
}

/** What it removes comes first. */
export function summaryOf({ dryRun, added, changed, removed }: ImportReport, owner = "league"): string {
  const deeds = [
    [dryRun ? "remove" : "removed", countsText(removed)],
    [dryRun ? "add" : "added", countsText(added)],
    [dryRun ? "change" : "changed", countsText({ ...changed, games: changed.games - removed.games })],
  ].flatMap(([verb, what]) => (what ? `${verb} ${what}` : []));
  if (deeds.length === 0) return `The ${owner} already has everything in this file.`;
  return `${dryRun ? "This will" : "Imported. It"} ${deeds.join(", and ")}.`;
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

/** Where the file's cells went, and how its own figures stand against ours. */
export function Accounts({ report: { checked, cells, notes } }: { report: ImportReport }): JSX.Element {
  const ofKind = (kind?: FileRemark["kind"]): FileRemark[] => notes.filter((note) => note.kind === kind);
  const differing = checked.reduce((sum, { count, agree }) => sum + count - agree, 0);
  const shown = ofKind("difference");
  return (
    <>
      <Remarks title="Worth a look" remarks={ofKind()} />
      {checked.length > 0 && (
        <p class={differing > 0 ? "differs" : "done"}>
          The file’s own figures that agree with Pindeck’s:{" "}
          {checked.map(({ what, count, agree }) => `${withCommas(agree)} of ${withCommas(count)} ${what}`).join(", ")}.
          {differing > 0 &&
            " Pindeck’s are the ones that count. If many differ, look at the league’s rules and schedule."}
        </p>
      )}
      <Remarks
        title={shown.length < differing ? "The first that differ, and why" : "Those that differ, and why"}
        remarks={shown}
      />
      <Remarks
        title={`Left out: ${withCommas(cells.leftOut)} of ${withCommas(cells.used + cells.leftOut)} cells`}
        remarks={ofKind("left-out")}
      />
    </>
  );
}
