import { addTo } from "../../../competition/lists.js";
import type { FileRemark } from "../../../protocol/files/import.js";
import { Refusal } from "../../../scoring/refusal.js";

const MAX_KEPT = 200;
const MAX_IN_MESSAGE = 10;
/** Up to so many places that are left out for one reason have a note each. */
const MAX_ONE_BY_ONE = 3;

export type Place = Pick<FileRemark, "sheet" | "row" | "column">;

export const wholeFile: Place = { sheet: null, row: null, column: null };

export function remarkText({ sheet, row, column, message }: FileRemark): string {
  const place = [sheet && `sheet "${sheet}"`, row && `row ${row}`, column && `column "${column}"`];
  const where = place.filter(Boolean).join(", ");
  return where ? `${where.charAt(0).toUpperCase()}${where.slice(1)}: ${message}` : message;
}

/** Quotes a cell in a message, without letting a huge cell or a terminal's control codes through. */
export const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** A file that cannot be used. The message holds the first few problems, and `problems` the rest too. */
export class FileRefusal extends Refusal {
  constructor(
    readonly problems: FileRemark[],
    count = problems.length,
  ) {
    const lines = problems.slice(0, MAX_IN_MESSAGE).map(remarkText);
    if (count > lines.length) lines.push(`There are ${count - lines.length} more.`);
    super("bad_file", lines.join("\n"));
  }
}

function inOneNote([first, ...others]: FileRemark[]): FileRemark {
  const places = others
    .slice(0, MAX_IN_MESSAGE)
    .map(({ sheet, row }) => [sheet && `"${sheet}"`, row && `row ${row}`].filter(Boolean).join(" "));
  const more = others.length > places.length ? ", and so on" : "";
  return {
    ...first!,
    message: `${first!.message} The same in ${others.length} more places: ${places.join(", ")}${more}.`,
  };
}

/** What reading a file turned up, gathered so that a secretary can mend every problem in one go. */
export class Findings {
  /** Things worth knowing that stop nothing. */
  readonly notes: FileRemark[] = [];
  cellsLeftOut = 0;
  /** By the column and the reason. */
  private readonly leftOut = new Map<string, FileRemark[]>();
  private readonly problems: FileRemark[] = [];
  private problemCount = 0;

  note(place: Place, message: string): void {
    if (this.notes.some((note) => note.row === place.row && note.sheet === place.sheet && note.message === message))
      return;
    if (this.notes.length < MAX_KEPT) this.notes.push({ ...place, message });
    else this.notes[MAX_KEPT] ??= { ...wholeFile, message: `Only the first ${MAX_KEPT} notes are shown.` };
  }

  leaveOut(place: Place, message: string, cells: number): void {
    this.cellsLeftOut += cells;
    const remark: FileRemark = { ...place, message, kind: "left-out" };
    const key = `${place.column} ${message}`;
    addTo(this.leftOut, key, remark);
  }

  get leftOutNotes(): FileRemark[] {
    const notes = [...this.leftOut.values()].flatMap((alike) =>
      alike.length > MAX_ONE_BY_ONE ? inOneNote(alike) : alike,
    );
    if (notes.length <= MAX_KEPT) return notes;
    const message = `${notes.length - MAX_KEPT} more things were left out.`;
    return [...notes.slice(0, MAX_KEPT), { ...wholeFile, message, kind: "left-out" }];
  }

  problem(place: Place, message: string): void {
    // Each week of a wide sheet would find the same fault in a bowler's name.
    const last = this.problems.at(-1);
    if (last && remarkText(last) === remarkText({ ...place, message })) return;
    if (this.problemCount++ < MAX_KEPT) this.problems.push({ ...place, message });
  }

  /** Runs a check, and turns its refusal into a problem at that place. */
  at<T>(place: Place, check: () => T): T | null {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem(place, error.message);
      return null;
    }
  }

  refuseIfAny(): void {
    if (this.problemCount === 0) return;
    const byRow = this.problems.toSorted((a, b) => (a.sheet === b.sheet ? (a.row ?? 0) - (b.row ?? 0) : 0));
    throw new FileRefusal(byRow, this.problemCount);
  }
}

export function refuseFile(place: Place, message: string): never {
  throw new FileRefusal([{ ...place, message }]);
}
