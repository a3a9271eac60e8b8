// Turns the other two shapes of a scores file into the plain one: a row for each bowler and week.
import { MAX_GAMES_PER_MATCH, MAX_TEAM_SIZE } from "../../../league/season/season.js";
import type { Field } from "../../../protocol/files/columns.js";
import { isVacancy } from "../../../protocol/files/reserved.js";
import { giveWay } from "../../platform/background/pace.js";
import type { Body } from "./body.js";
import { columnsOf, titleOf } from "./columns.js";
import type { Findings } from "./findings.js";
import { gameNumberOf } from "./headings.js";
import { MAX_ROWS, refuseExcess } from "./limits.js";
import { bowlerKey, teamKey } from "./names.js";
import { isDash, numberIn } from "./numbers.js";
import type { Borrowed, Row } from "./row.js";
import type { Sheet } from "./sheet.js";

export type Rows = Pick<Body, "rows" | "totals">;

/** A row for each week of each row of a wide sheet. Weeks that nobody has bowled are left out. */
export async function unfoldWeeks(body: Rows, sheet: Sheet, findings: Findings): Promise<Rows> {
  const unfolded: Rows = { rows: [], totals: [] };
  for (const { label, columns } of sheet.groups) {
    const count = (some: typeof columns, isFilled: (cell: string) => boolean): number =>
      body.rows.reduce((sum, { cells }) => sum + some.filter(({ index }) => isFilled(cells[index] ?? "")).length, 0);
    const games = columns.filter(({ field }) => gameNumberOf(field) > 0);
    const name = label?.week ? `Week ${label.week}` : (label?.date ?? "");
    const place = { sheet: sheet.grid.sheet, row: null, column: name || titleOf(columns[0]!) };
    await giveWay();

    if (count(games, (cell) => cell !== "" && cell !== "0" && !isDash(cell)) === 0) {
      const cells = count(
        columns.filter(({ field }) => field),
        Boolean,
      );
      if (cells > 0) findings.leaveOut({ ...place, column: null }, "Weeks with no games yet are left out.", cells);
    } else if (!label && !columns.some(({ field }) => field === "week" || field === "date")) {
      findings.problem(place, "Nothing says which week these games are of. Say which it is.");
    } else {
      const under = { ...columnsOf(sheet, columns, name), isWide: true };
      const when: Borrowed = label ? { [label.week ? "week" : "date"]: { text: label.week ?? label.date, place } } : {};
      for (const row of body.rows) unfolded.rows.push(row.with(when, under));
      for (const totals of body.totals) unfolded.totals.push({ ...totals, row: totals.row.with({}, under) });
      if (unfolded.rows.length + unfolded.totals.length > MAX_ROWS) refuseExcess("weekly rows");
    }
  }
  return unfolded;
}

/** Those that say whose game it is, and that may differ from one game to the next. */
const OF_ONE_GAME = /^(game number|score|type|lane|week|team.*|bowler|.* name)$/;

/** One bowler's rows of one night. */
class Night {
  readonly cells: Borrowed = {};
  games = 0;

  constructor(readonly first: Row) {}

  has(game: number): boolean {
    return `game ${game}` in this.cells;
  }

  add(row: Row, game: number, findings: Findings): void {
    this.games = Math.max(this.games, game);
    this.cells[`game ${game}`] = { text: row.text("score"), place: row.place("score") };
    if (row.has("type")) this.cells[`type ${game}`] = { text: row.text("type"), place: row.place("type") };
    for (const field of row.columns.indexes.keys()) if (!OF_ONE_GAME.test(field)) this.take(row, field, findings);
  }

  private take(row: Row, field: Field, findings: Findings): void {
    const [text, known] = [row.own(field), this.first.own(field) || this.cells[field]?.text];
    if (text && !known) this.cells[field] = { text, place: row.place(field) };
    else if (text && text !== known) {
      findings.leaveOut(row.place(field), "Left out, as the bowler's first game of that night has another.", 1);
    }
  }
}

/** A row for each bowler and week, from a row for each game. With no game numbers, the rows are in the order bowled. */
export async function foldGames(rows: Row[], findings: Findings): Promise<{ rows: Row[]; games: number }> {
  const nights: Night[] = [];
  const byKey = new Map<string, Night[]>();
  for (const row of rows) {
    await giveWay();
    const name = row.bowlerText();
    const who = [teamKey(row.teamText()), bowlerKey(name), row.text("bowler id"), row.text("slot")];
    const key = [numberIn(row.text("week")) ?? (row.text("week") || row.text("date")), ...who].join("\t");
    const own = byKey.get(key) ?? [];
    byKey.set(key, own);

    const written = row.text("game number").replace(/^(game|gm|g)\.? ?#?/i, "");
    if (row.has("game number") && !written) row.problem("game number", "The game's number is missing.");
    const game = row.has("game number")
      ? row.whole("game number", 1, MAX_GAMES_PER_MATCH, written)
      : (own[0]?.games ?? 0) + 1;
    if (!game) continue;
    if (game > MAX_GAMES_PER_MATCH) {
      row.problem("score", `A bowler has at most ${MAX_GAMES_PER_MATCH} games in one week.`);
      continue;
    }
    // A team may have two vacancies, and nothing tells them apart.
    let night = own.find((one) => !one.has(game));
    if (!night && own[0] && ((name && !isVacancy(name)) || own.length >= MAX_TEAM_SIZE)) {
      row.problem(
        "game number",
        `Game ${game} of this night is also in row ${own[0].cells[`game ${game}`]?.place?.row}.`,
      );
      continue;
    }
    if (!night) {
      night = new Night(row);
      own.push(night);
      nights.push(night);
    }
    night.add(row, game, findings);
  }
  return {
    rows: nights.map(({ first, cells }) => first.with(cells)),
    games: nights.reduce((most, { games }) => Math.max(most, games), 0),
  };
}
