import { Name } from "../../../protocol/fields.js";
import { nameInCell } from "../../../protocol/files/reserved.js";
import { quoted, type Findings, type Place } from "./findings.js";
import type { Field } from "./headings.js";

export interface Columns {
  sheet: string | null;
  headings: string[];
  indexes: Map<Field, number>;
}

/** Trims, and evens out the spaces and accents that look alike but differ in their bytes. */
export const tidy = (cell: string): string =>
  cell
    .normalize("NFC")
    .replace(/[\u200b\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Reads `167`, `167.0`, `167,0`, `1.67E+02`, and `1,347` for a count of pins. */
export function numberIn(text: string): number | null {
  const plain = text.normalize("NFKC").replace("\u2212", "-");
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(plain) && !/^\d{3},000$/.test(plain)) return Number(plain.replaceAll(",", ""));
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain.replace(",", ".")) : null;
}

/** One row under the headings. A cell that cannot be read becomes a problem, and reads as null. */
export class Row {
  constructor(
    readonly number: number,
    private readonly cells: string[],
    private readonly columns: Columns,
    private readonly findings: Findings,
  ) {}

  has(field: Field): boolean {
    return this.columns.indexes.has(field);
  }

  place(field?: Field): Place {
    const index = field && this.columns.indexes.get(field);
    return { sheet: this.columns.sheet, row: this.number, column: this.columns.headings[index ?? -1] ?? null };
  }

  problem(field: Field, message: string): null {
    this.findings.problem(this.place(field), message);
    return null;
  }

  text(field: Field): string {
    return this.cells[this.columns.indexes.get(field) ?? -1] ?? "";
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
    return this.text("bowler") || `${this.text("first name")} ${this.text("last name")}`.trim();
  }

  teamText(): string {
    return this.text(this.has("team") ? "team" : "team number");
  }

  /** A team's name, or its number where the file has only that. `7.0` is how some programs save team 7. */
  team(field: "team" | "opponent" = "team"): string | null {
    const source = field === "team" && !this.has("team") ? "team number" : field;
    return this.name(source, this.text(source).replace(/^(\d+)\.0$/, "$1"));
  }
}
