import type { ImportChoices, SheetChoices, Supplied } from "../../../protocol/files/choices.js";
import type { ColumnUse, FileKind } from "../../../protocol/files/columns.js";
import type { Directory } from "./directory.js";
import { formOf, type Grid, type GridRow } from "./grid.js";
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

  /** A tab with a number is a week's, and one that is left out today may be finished in the next file. */
  reads(grid: Grid, said = this.ownOf(grid).read): boolean | undefined {
    const answer = /\d/.test(grid.name) ? said?.toString() : this.ofTab(grid, "read", said?.toString());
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

  /** What a tab's name gives. That `Night 1` was a week is remembered for `Night 2`, and for no other name. */
  tabGives(grid: Grid): ImportChoices["tabs"] {
    const { tabs } = this.given;
    if (isUnnamed(grid) || !/\d/.test(grid.name)) return tabs;
    const recalled = this.memory.recall([this.kind, "tabs", formOf(grid)], tabs);
    return tabs ?? (recalled === "week" ? recalled : undefined);
  }

  /** Only what set a tab apart from the others is remembered, and never a week: the next file would overwrite it. */
  supplied(grid: Grid, what: Supplied, directory: Directory): string | undefined {
    const said = this.ownOf(grid)[what]?.toString();
    const forAll = this.given[what]?.toString();
    if (what === "week") return said ?? forAll;
    const known = what === "team" ? directory.teams : directory.bowlers;
    const idOf = (name: string): string => (what === "team" ? directory.team(name) : directory.member(name))?.id ?? "";
    const isOneOfSeveral = Object.values(this.given.sheets ?? {}).filter((own) => own[what]).length > 1;
    const id = this.ofTab(grid, what, said && isOneOfSeveral ? idOf(said) : undefined);
    return said ?? forAll ?? known.find((one) => one.id === id)?.name;
  }
}
