import type { Figures } from "../league/results/figures.js";
import type { Cell, Spreadsheet } from "../server/export/spreadsheet.js";
import { bowlersSheet, standingsSheet, teamsSheet } from "../server/export/standings.js";

const widthOf = (text: string): number => [...new Intl.Segmenter().segment(text)].length;

function cellText(cell: Cell | undefined, heading: string): string {
  if (typeof cell !== "number") return cell ?? "";
  return heading === "percent" ? cell.toFixed(1) : String(cell).replace(/^0\.5$|\.5$/, "½");
}

/** Names to the left, figures to the right, and no column that is empty. */
function tableText({ headings, rows }: Spreadsheet): string {
  const columns = headings.flatMap((heading, index) => {
    const cells = rows.map((row) => row[index]);
    if (cells.every((cell) => cell === null)) return [];
    const texts = [heading.charAt(0).toUpperCase() + heading.slice(1), ...cells.map((cell) => cellText(cell, heading))];
    const width = Math.max(...texts.map(widthOf));
    const isText = cells.some((cell) => typeof cell === "string");
    return [texts.map((text) => (isText ? text + " ".repeat(width - widthOf(text)) : text.padStart(width)))];
  });
  const lineAt = (line: number): string => columns.map((column) => column[line]).join("  ");
  return Array.from({ length: rows.length + 1 }, (_, line) => lineAt(line).trimEnd()).join("\n");
}

export function standingsText(figures: Figures): string {
  const { week, part, yearToDate, unfinished, notes } = figures.standings();
  const open = unfinished.map((match) => `Week ${match.week}: ${match.teams.join(" v ")} is not finished.`);
  const sections = [
    `Standings after week ${week}${part ? `, in part ${part.number} of the season` : ""}`,
    tableText(standingsSheet(figures)),
    yearToDate && `Year to date\n\n${tableText(teamsSheet(yearToDate))}`,
    [...open, ...notes.map((note) => `Week ${note.week}: ${note.text}`)].join("\n"),
    tableText(bowlersSheet(figures)),
  ];
  return sections.filter(Boolean).join("\n\n");
}
