import type { FileRemark, ImportReport } from "../../../protocol/files/import.js";
import type { Row } from "../read/row.js";

const MAX_LISTED = 300;

/** What a file does to a league, counted and put into words for the preview. */
export class Changes {
  readonly added: ImportReport["added"] = { teams: 0, bowlers: 0, games: 0 };
  readonly changed: ImportReport["changed"] = { bowlers: 0, games: 0, matches: 0 };
  readonly replacesBowled: FileRemark[] = [];
  readonly removals: FileRemark[] = [];
  private readonly additions: FileRemark[] = [];
  private readonly alterations: FileRemark[] = [];

  add(what: keyof Changes["added"], row: Row, message: string, count = 1): void {
    this.added[what] += count;
    this.additions.push({ ...row.place(), message });
  }

  change(what: keyof Changes["changed"], row: Row, message: string): void {
    this.changed[what]++;
    this.alterations.push({ ...row.place(), message });
  }

  removeGame(row: Row, message: string): void {
    this.changed.games++;
    this.removals.push({ ...row.place(), message });
  }

  get listed(): FileRemark[] {
    return [...this.removals, ...this.alterations, ...this.additions].slice(0, MAX_LISTED);
  }
}
