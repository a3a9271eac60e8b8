// Sorts the rows under the headings into bowlers' rows, banners and totals.
import type { RowRole } from "../../../protocol/files/choices.js";
import type { Field } from "../../../protocol/files/columns.js";
import { isTotalsLabel } from "../../../protocol/files/reserved.js";
import { giveWay } from "../../platform/background/pace.js";
import { besideHeadings, matchBannerIn, type TeamBanner } from "./banners.js";
import { columnsOf } from "./columns.js";
import { quoted } from "./findings.js";
import { filledIn, placeIn, type GridRow } from "./grid.js";
import { gameNumberOf } from "./headings.js";
import type { Intake } from "./intake.js";
import { numberIn } from "./numbers.js";
import { choicesOf } from "./questions.js";
import { Row, type Borrowed } from "./row.js";
import type { Sheet } from "./sheet.js";

const MAX_NAMED = 24;

/** A row of totals, and the numbers of the rows that it stands under. */
export interface Totals {
  row: Row;
  label: string;
  under: number[];
}

export interface Body {
  rows: Row[];
  totals: Totals[];
  /** Of each row that is not a bowler's, by its number. */
  roles: Map<number, RowRole>;
}

const borrowed = (cells: Partial<Record<Field, string>>): Borrowed =>
  Object.fromEntries(Object.entries(cells).map(([field, text = ""]) => [field, { text }]));

/** The rows since the last totals, and what their games add up to. */
class Block {
  readonly numbers: number[] = [];
  isTotalled = false;
  private readonly sums: number[];

  constructor(private readonly gameColumns: number[]) {
    this.sums = gameColumns.map(() => 0);
  }

  add({ number, cells }: GridRow): void {
    this.numbers.push(number);
    this.gameColumns.forEach((column, at) => (this.sums[at]! += Number(/\d+/.exec(cells[column] ?? "")?.[0] ?? 0)));
  }

  /** Whatever its label, a row after totals is one more if nobody could have bowled any of its games. */
  areAllAbove({ cells }: GridRow, best: number): boolean {
    const figures = this.gameColumns.flatMap((column) => numberIn(cells[column] ?? "") || []);
    return figures.length > 1 && figures.every((figure) => figure > best);
  }

  /** What a row with no name and no label is, if it is the sums or the means of the games above it. */
  labelOf({ cells }: GridRow): string | undefined {
    const figures = this.gameColumns.map((column) => numberIn(cells[column] ?? ""));
    if (this.numbers.length < 2 || !figures.some(Boolean)) return undefined;
    if (figures.every((figure, at) => (figure ?? 0) === this.sums[at])) return "total";
    const isMean = figures.every((figure, at) => Math.abs((figure ?? 0) - this.sums[at]! / this.numbers.length) < 1);
    return isMean && (this.isTotalled || figures.some((figure) => !Number.isInteger(figure ?? 0)))
      ? "average"
      : undefined;
  }
}

function totalsLabelOf(row: Row, block: Block, best: number): string | undefined {
  const bowler = row.bowlerText();
  // A bowler's row may well have a team called "Total" beside it, but a footer has no bowler, or only a count of them.
  const labels = /\p{L}/u.test(bowler) && !/^\d+ bowlers$/i.test(bowler) ? [bowler] : row.cells;
  const label = labels.find(isTotalsLabel) ?? (bowler ? undefined : block.labelOf(row));
  return label ?? (block.isTotalled && block.areAllAbove(row, best) ? bowler || "total" : undefined);
}

/** The banners by their rows, once it has been asked of those that may be bowlers. */
function teamsOf({ teamBanners, grid }: Sheet, { questions }: Intake): Map<number, TeamBanner> {
  const teams = new Map(teamBanners);
  const unsure = [...teamBanners].filter(([, { certainty }]) => certainty !== "sure");
  const meanwhile = unsure.every(([, { certainty }]) => certainty === "likely") ? "Counted so, as teams." : undefined;
  function ask(name: string, text: string, row: number, words: Record<string, string>): string | undefined {
    const place = { ...placeIn(grid), row };
    return questions.ask({ name: `row: ${name}`, kind: "row", text, place, choices: choicesOf(words), meanwhile });
  }

  if (unsure.length > 1) {
    const names = unsure.slice(0, MAX_NAMED).map(([, { team }]) => quoted(team));
    const text = `These have no figures beside them: ${names.join(", ")}${unsure.length > MAX_NAMED ? " and more" : ""}. Are they all teams?`;
    if (ask("names alone", text, unsure[0]![0], { teams: "All are teams", each: "Ask about each" }) !== "each")
      return teams;
  }
  for (const [row, { team }] of unsure) {
    const answer = ask(team, `Is ${quoted(team)} a team or a bowler?`, row, { team: "A team", bowler: "A bowler" });
    if (answer === "bowler") teams.delete(row);
  }
  return teams;
}

export async function readBody(sheet: Sheet, best: number, intake: Intake): Promise<Body> {
  const { findings } = intake;
  const { grid, titles, headings, body } = sheet;
  const columns = columnsOf(sheet);
  const gameColumns = sheet.columns.filter(({ field }) => gameNumberOf(field) > 0).map(({ index }) => index);
  const headed = Math.max(...headings.map(({ cells }) => cells.length));
  const strays = sheet.columns.filter(({ index, field }) => headings.length > 0 && index >= headed && field === null);
  const result: Body = { rows: [], totals: [], roles: new Map() };
  const supplied = Object.assign({}, ...sheet.supplies.map(({ cells }) => cells));
  const lacksWeeks = sheet.supplies.some(({ what }) => what === "week");
  const lastGames = body.findLastIndex(({ cells }) => cells.some((cell) => numberIn(cell) !== null));
  const teams = teamsOf(sheet, intake);
  let given = borrowed(supplied);
  let block = new Block(gameColumns);
  /** Named on a row of its own, over two teams. */
  let pair = "";

  function leaveOut(row: GridRow, role: RowRole, why: string): void {
    result.roles.set(row.number, role);
    findings.leaveOut(placeIn(grid, row), `Passed over, as ${why}.`, filledIn(row.cells).length);
  }

  function leaveOutRemark(row: GridRow): void {
    leaveOut(row, "left-out", `it holds only ${quoted(filledIn(row.cells)[0]!)}`);
  }

  function isBanner(row: GridRow): boolean {
    const [week, team] = [sheet.weekBanners.get(row.number), teams.get(row.number)];
    const lanes = teams.size > 0 && matchBannerIn(row.cells);
    if (!week && !team && !lanes) return false;
    pair = lanes || (week ? "" : pair);
    given = borrowed(
      Object.assign(
        supplied,
        week && { week: "", date: "", ...week },
        team && { team: team.team, lane: team.lane || pair },
      ),
    );
    if (!supplied.week) delete given.week;
    result.roles.set(row.number, "banner");
    block = new Block(gameColumns);
    return true;
  }

  for (const row of titles) if (!isBanner(row)) leaveOut(row, "left-out", "it is above the headings");
  for (const row of headings) if (!isBanner(row)) result.roles.set(row.number, "headings");
  for (const [index, gridRow] of body.entries()) {
    await giveWay();
    if (isBanner(gridRow)) continue;
    const { number, cells } = gridRow;
    const row = new Row(number, cells, columns, findings);
    const filled = filledIn(cells);
    const next = new Row(0, body[index + 1]?.cells ?? [], columns, findings);
    const headsItsTeam = row.teamText() !== "" && !row.bowlerText() && next.bowlerText() !== "" && !next.teamText();
    const label = headsItsTeam && filled.length === 1 ? undefined : totalsLabelOf(row, block, best);

    if (besideHeadings(sheet, gridRow)?.length === 0) {
      result.roles.set(number, "headings");
    } else if (lacksWeeks && filled.length === 1 && /^w(ee)?k\b/i.test(filled[0]!)) {
      const advice = 'If it begins a week, write it like "Week 2". If it is a remark, move it under the scores.';
      if (index > lastGames) leaveOutRemark(gridRow);
      else findings.problem(row.place(), `${quoted(filled[0]!)} does not say which week. ${advice}`);
    } else if (matchBannerIn(cells) !== null) {
      leaveOutRemark(gridRow);
    } else if (label) {
      leaveOut(gridRow, "totals", "a row of totals");
      block.isTotalled = true;
      result.totals.push({ row, label, under: block.numbers });
    } else if (filled.length === 1 && !row.bowlerText() && !/^\d+$/.test(filled.join()) && !headsItsTeam) {
      leaveOutRemark(gridRow);
    } else if (strays.some((column) => cells[column.index])) {
      findings.problem(row.place(), "There are more cells than headings. Put a name that has a comma in quotes.");
    } else {
      if (block.isTotalled) block = new Block(gameColumns);
      block.add(gridRow);
      result.rows.push(row.with(given));
    }
  }
  return result;
}
