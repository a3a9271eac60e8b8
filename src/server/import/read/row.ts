import { Name } from "../../../protocol/fields.js";
import type { Field } from "../../../protocol/files/columns.js";
import { nameInCell } from "../../../protocol/files/reserved.js";
import { quoted, type Findings, type Place } from "./findings.js";
import { numberIn } from "./numbers.js";

/** Where the fields of a sheet's rows are. A wide sheet has one of these for each week. */
export interface Columns {
  sheet: string | null;
  headings: string[];
  indexes: Map<Field, number>;
  isWide?: boolean;
}

/** Cells that a row takes from elsewhere: a banner, a tab's name, the secretary, or another row. */
export type Borrowed = Partial<Record<Field, { text: string; place?: Place }>>;

/** Trims, and evens out the spaces and accents that look alike but differ in their bytes. */
export const tidy = (cell: string): string =>
  cell
    .normalize("NFC")
    .replace(/[\u200b\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** One row under the headings. A cell that cannot be read becomes a problem, and reads as null. */
export class Row {
  constructor(
    readonly number: number,
    readonly cells: string[],
    readonly columns: Columns,
    private readonly findings: Findings,
    private readonly borrowed: Borrowed = {},
  ) {}

  /** The same row with more cells. Its own come first, and then those that it had borrowed already. */
  with(more: Borrowed, columns = this.columns): Row {
    return new Row(this.number, this.cells, columns, this.findings, { ...more, ...this.borrowed });
  }

  has(field: Field): boolean {
    return this.columns.indexes.has(field) || field in this.borrowed;
  }

  place(field?: Field): Place {
    const elsewhere = field && !this.own(field) && this.borrowed[field]?.place;
    if (elsewhere) return elsewhere;
    const index = field && this.columns.indexes.get(field);
    return { sheet: this.columns.sheet, row: this.number, column: this.columns.headings[index ?? -1] ?? null };
  }

  problem(field: Field, message: string): null {
    this.findings.problem(this.place(field), message);
    return null;
  }

  own(field: Field): string {
    return this.cells[this.columns.indexes.get(field) ?? -1] ?? "";
  }

  get cellsRead(): number {
    return [...this.columns.indexes.keys()].filter((field) => this.own(field)).length;
  }

  text(field: Field): string {
    return this.own(field) || (this.borrowed[field]?.text ?? "");
  }

  whole(field: Field, least: number, most: number, text = this.text(field)): number | null {
    if (!text) return null;
    const value = numberIn(text);
    if (value !== null && Number.isInteger(value) && value >= least && value <= most) return value;
    return this.problem(field, `${quoted(this.text(field))} is not a whole number from ${least} to ${most}.`);
  }

  name(field: Field, text = this.text(field)): string | null {
    if (!text) return null;
    if (/^#(REF!|N\/A|NAME\?|VALUE!)$/.test(text)) return this.problem(field, `${text} is a spreadsheet's error.`);
    const name = nameInCell(text);
    const fault = Name.safeParse(name).error?.issues[0];
    return fault ? this.problem(field, `${quoted(text)} will not do as a name. ${fault.message}`) : name;
  }

  bowlerText(): string {
    return this.own("bowler") || `${this.text("first name")} ${this.text("last name")}`.trim() || this.text("bowler");
  }

  teamField(): Field {
    if (this.has("entry")) return "entry";
    return this.has("team") ? "team" : "team number";
  }

  teamText(): string {
    return this.text(this.teamField());
  }

  /** A team's name, or its number where the file has only that. `7.0` is how some programs save team 7. */
  team(field: "team" | "opponent" = "team"): string | null {
    const source = field === "team" ? this.teamField() : field;
    return this.name(source, this.text(source).replace(/^(\d+)\.0$/, "$1"));
  }
}
