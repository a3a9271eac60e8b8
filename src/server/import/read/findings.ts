import type { FileRemark } from "../../../protocol/files/import.js";
import { Refusal } from "../../../scoring/refusal.js";

const MAX_KEPT = 200;
const MAX_IN_MESSAGE = 10;

export type Place = Omit<FileRemark, "message">;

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

/** What reading a file turned up, gathered so that a secretary can mend every problem in one go. */
export class Findings {
  /** Rows passed over, and other things worth knowing that stop nothing. */
  readonly notes: FileRemark[] = [];
  private readonly problems: FileRemark[] = [];
  private problemCount = 0;

  note(place: Place, message: string): void {
    if (this.notes.some((note) => note.row === place.row && note.sheet === place.sheet && note.message === message))
      return;
    if (this.notes.length < MAX_KEPT) this.notes.push({ ...place, message });
    else this.notes[MAX_KEPT] ??= { ...wholeFile, message: `Only the first ${MAX_KEPT} notes are shown.` };
  }

  problem(place: Place, message: string): void {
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
