// A sheet's changes in words. Names are put in as they are read, so that a rename or an erasure reaches them.
import { nameOfLine, type Entry, type Sheet } from "../../play/sheet.js";
import { kindUndone } from "../../play/steps.js";

type Named = Pick<Sheet, "lines" | "removed" | "match">;

const ATTENDANCE: Record<string, string> = {
  bowled: "bowling",
  pacer: "a pacer",
  absent: "absent",
  vacant: "vacant",
  out: "not bowling",
};

export function nameOnLine(sheet: Named, id: string | undefined): string | undefined {
  const line = sheet.lines.find((one) => one.id === id);
  return line ? nameOfLine(sheet, line) : sheet.removed.find((one) => one.id === id)?.name;
}

const lanesIn = (text = ""): string => (text.includes("-") ? `lanes ${text.replace("-", "–")}` : `lane ${text}`);

const framesIn = (text: string): string =>
  text.includes(" ") ? `frames ${text.replaceAll(" ", ", ")}` : `frame ${text}`;

/** A change as Undo names it, after "Undo" or "the". */
export function nameOfChange(sheet: Named, { kind, line, game, frame }: Entry): string {
  const name = nameOnLine(sheet, line);
  const names: Record<string, string> = {
    correction: `correction of ${name}’s frame ${frame}`,
    "move-ball": `move of ${name}’s ball`,
    skip: `skip of ${name}`,
    "catch-up": `catch-up of ${name}`,
    rejoin: `return of ${name}`,
    "add-game": `adding of game ${game}`,
    "remove-game": `removal of game ${game}`,
    "add-line": `adding of ${name}`,
    "remove-line": `removal of ${name}`,
    rename: `renaming of ${name}`,
    reorder: "change of order",
    attendance: `change to ${name}’s attendance`,
    credit: `credit for ${name}`,
    substitute: `substitution for ${name}`,
    move: "move to other lanes",
    reopen: "reopening of the sheet",
    "typed-scores": "change made at the desk",
  };
  return names[kind] ?? "last change";
}

export function sentenceOf(sheet: Named, entry: Entry): string {
  const { kind, line, game, frame, before, after } = entry;
  const name = nameOnLine(sheet, line);
  const others = (entry.others ?? []).map((id) => nameOnLine(sheet, id));
  const place = `frame ${frame} of game ${game}`;
  const marks = `from ${before || "empty"} to ${after || "empty"}`;

  switch (kind) {
    case "open":
      return `Started on ${lanesIn(after)}.`;
    case "roll":
      return `${name} bowled ${after} in ${place}.`;
    case "undo":
      return `Took back ${name}’s ${before} in ${place}.`;
    case "correction":
      return `Corrected ${name}’s ${place} ${marks}.`;
    case "undo-correction":
      return `Undid the correction of ${name}’s ${place}, ${marks}.`;
    case "move-ball": {
      const to = others[0] ? `${others[0]}’s frame ${after!.split(" ").at(-1)}` : "another bowler";
      return `Moved ${before} from ${name}’s ${place} to ${to}.`;
    }
    case "skip":
      return `Skipped ${name} in ${place}.`;
    case "catch-up":
      return `Called ${name} up to bowl ${frame ? place : `the missed frames of game ${game}`}.`;
    case "rejoin":
      return `${name} came back in game ${game}.`;
    case "add-game":
      return `Added game ${game}.`;
    case "remove-game":
      return `Removed game ${game}, which nobody had begun.`;
    case "add-line":
      return `Added ${name}.`;
    case "remove-line":
      return `Removed ${name}.`;
    case "rename":
      return `Renamed ${before ?? "a bowler"} to ${after ?? name}.`;
    case "reorder":
      return others.length > 0 ? `Changed the order to ${others.join(", ")}.` : "Changed the order.";
    case "attendance":
      return `Marked ${name} as ${ATTENDANCE[after!]} in game ${game}.`;
    case "credit":
      return `Credited ${name} with ${after ? framesIn(after) : "no frames"} of game ${game}.`;
    case "substitute":
      if (entry.others?.[0] === line) return `${name} took their place back in game ${game}.`;
      return `${others[0] ?? "A substitute"} came in for ${name} in game ${game}.`;
    case "move":
      return `Moved from ${lanesIn(before)} to ${lanesIn(after)}.`;
    case "end-practice":
      return "Ended practice.";
    case "close":
      return "Closed the sheet.";
    case "reopen":
      return `Reopened the sheet on ${lanesIn(after)}.`;
    case "typed-scores":
      return "Changed the match’s scores or lineup at the desk.";
    case "tournament-figures":
      return "The tournament gave a new handicap, or corrected an earlier game.";
    case "league-figures":
      return "The league gave new averages, handicaps or points.";
    case "bowler-renamed":
      return "A bowler’s name was changed.";
    case "bowlers-merged":
      return "Two records of one bowler were merged.";
  }
  const undone = kindUndone(kind);
  return undone ? `Undid the ${nameOfChange(sheet, { ...entry, kind: undone })}.` : "Changed the sheet.";
}
