import type { ImportChoices, SheetChoices, Supplied } from "../../../protocol/files/choices.js";
import type { ColumnUse, FileKind } from "../../../protocol/files/columns.js";
import type { Directory } from "./directory.js";
import type { Grid, GridRow } from "./grid.js";
import { headingKey } from "./headings.js";
import type { Memory } from "./memory.js";

/** Such a tab holds something else in every file. */
const isUnnamed = ({ sheet }: Grid): boolean => sheet === null || /^(sheet|table|tab) ?\d*$/i.test(sheet);

/** What the sender says of a file's layout, or said of the last one's. A tab's own choices come before the file's. */
export class Choices {
  private readonly answered: Record<string, ColumnUse> = {};

  constructor(
    private readonly kind: FileKind,
    private readonly given: ImportChoices,
    private readonly memory: Memory,
  ) {}

  private ownOf({ name }: Grid): SheetChoices {
    return (this.given.sheets && Object.hasOwn(this.given.sheets, name) && this.given.sheets[name]) || {};
  }

  private ofTab(grid: Grid, what: string, said: string | undefined): string | undefined {
    return isUnnamed(grid) ? said : this.memory.recall([this.kind, "tab", grid.name, what], said);
  }

  /** Tabs that the choices name and the file lacks. */
  strangers(grids: Grid[]): string[] {
    return Object.keys(this.given.sheets ?? {}).filter((name) => !grids.some((grid) => grid.name === name));
  }

  reads(grid: Grid, said = this.ownOf(grid).read): boolean | undefined {
    const answer = this.ofTab(grid, "read", said?.toString());
    return answer === undefined ? this.given.read : answer === "true";
  }

  /** It is remembered for a sheet that has a row with the same cells near its `top`. */
  headingRow(grid: Grid, top: GridRow[]): number | undefined {
    const said = this.ownOf(grid).headingRow ?? this.given.headingRow;
    const isHeadings = ({ number, cells }: GridRow): boolean =>
      this.memory.recall([this.kind, "headings", ...cells], number === said ? "yes" : undefined) !== undefined;
    const chosen = top.findLast(isHeadings);
    return said ?? chosen?.number;
  }

  /** A choice by letter is remembered for sheets that have all the same `headings`. */
  column(grid: Grid, letter: string, heading: string, headings: string): ColumnUse | undefined {
    const given = Object.entries({ ...this.given.columns, ...this.ownOf(grid).columns, ...this.answered });
    const key = headingKey(heading) || heading;
    const byLetter = given.find(([name]) => name === `$${letter}`)?.[1];
    const byHeading = given.findLast(([name]) => !/^\$[A-Z]+$/.test(name) && (headingKey(name) || name) === key)?.[1];
    const recalled = [
      this.memory.recall([this.kind, "letter", headings, letter], byLetter),
      heading ? this.memory.recall([this.kind, "heading", key], byHeading) : undefined,
    ];
    return byLetter ?? byHeading ?? (recalled.find(Boolean) as ColumnUse | undefined);
  }

  /** Takes the answer to a question as a choice. */
  setColumn(key: string, use: ColumnUse): void {
    this.answered[key] = use;
  }

  weekOfColumn(grid: Grid, letter: string): number | undefined {
    return { ...this.given.weeks, ...this.ownOf(grid).weeks }[`$${letter}`];
  }

  get tabs(): string | undefined {
    return this.memory.recall([this.kind, "tabs"], this.given.tabs);
  }

  /** A week, or anything given for a whole file, is never remembered: the next file would overwrite this one's games. */
  supplied(grid: Grid, what: Supplied, directory: Directory): string | undefined {
    const said = this.ownOf(grid)[what]?.toString();
    const forAll = this.given[what]?.toString();
    if (what === "week") return said ?? forAll;
    const known = what === "team" ? directory.teams : directory.bowlers;
    const idOf = (name: string): string => (what === "team" ? directory.team(name) : directory.member(name))?.id ?? "";
    const id = this.ofTab(grid, what, said && idOf(said));
    return said ?? forAll ?? known.find((one) => one.id === id)?.name;
  }
}
