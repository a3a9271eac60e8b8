// What one press on a lane's panel asks of the server. A request names what it was meant for, so it can wait.
import { versionOfChange } from "../../../protocol/sheets/change-id.js";
import type { Roll } from "../../../protocol/sheets/requests.js";
import type { Sheet, Up } from "../../../protocol/sheets/sheet.js";
import { bowlerUp } from "../../shared/sheet/reading.js";
import { begunWords, keyWords, readKey, type Begun, type PadKey } from "./pad-keys.js";

type Action = { kind: "undo" } | { kind: "skip" } | { kind: "add-game" };
export type Press = PadKey | Action;

export type SheetRequest =
  | { kind: "roll"; body: Roll }
  | { kind: "undo"; id: string; body: { change: string; step?: boolean }; inMatch: boolean }
  | { kind: "skip"; id: string; line: string; body: { expect: Roll["expect"] } }
  | { kind: "add-game"; id: string };

export type PressReading = { begun: Begun } | { request: SheetRequest; words: string } | { objection: string };

const ACTIONS = { undo: "Undo", skip: "Skip", "add-game": "Add a game" };

export const isAction = (press: Press): press is Action => press.kind in ACTIONS;

export const pressWords = (press: Press): string => (isAction(press) ? ACTIONS[press.kind] : keyWords(press));

export const upOn = (sheet: Sheet, lane: number): Up | undefined => sheet.up.find((up) => up.lane === lane);

/** Differs for each ball that is due. */
export function turnOn(sheet: Sheet, lane: number): string {
  const up = upOn(sheet, lane);
  return `${up?.line} ${up?.game} ${up?.frame} ${up?.ball}`;
}

export interface LastDone {
  change: string;
  /** Such as "7 by Ann" or "skip of Bob". */
  words: string;
  isStep: boolean;
  undoable: boolean;
}

/** The later of the lane's last ball and the sheet's last other change. */
export function lastDone(sheet: Sheet, lane: number): LastDone | undefined {
  const { id, lastStep: step } = sheet;
  const ball = sheet.last.find((last) => last.lane === lane);
  if (step && (!ball || versionOfChange(id, step.change) >= versionOfChange(id, ball.change))) {
    return { change: step.change, words: step.text, isStep: true, undoable: step.undoable };
  }
  if (!ball) return undefined;
  const name = sheet.lines.find((line) => line.id === ball.line)?.name;
  return { change: ball.change, words: `${ball.mark} by ${name}`, isStep: false, undoable: true };
}

function readUndo(sheet: Sheet, lane: number): PressReading {
  const last = lastDone(sheet, lane);
  if (!last) return { objection: "There is nothing to undo." };
  if (!last.undoable) return { objection: `The ${last.words} cannot be undone. Tap a frame to correct it.` };
  const body = last.isStep ? { change: last.change, step: true } : { change: last.change };
  return { request: { kind: "undo", id: sheet.id, body, inMatch: sheet.match !== null }, words: `Undo ${last.words}` };
}

export function readPress(sheet: Sheet, lane: number, begun: Begun, press: Press): PressReading {
  const { id } = sheet;
  if (press.kind === "add-game") return { request: { kind: "add-game", id }, words: pressWords(press) };
  if (press.kind === "undo") return begunWords(begun) ? { begun: {} } : readUndo(sheet, lane);

  const up = upOn(sheet, lane);
  if (!up) return { objection: `Nobody is up on lane ${lane}.` };
  const { line, game, frame, ball } = up;
  const expect = { sheetId: id, line, game, frame, ball };
  const name = bowlerUp(sheet, up);
  if (press.kind === "skip") return { request: { kind: "skip", id, line, body: { expect } }, words: `Skip ${name}` };

  const reading = readKey(sheet.discipline, up, begun, press);
  if (!("ball" in reading)) return reading;
  return { request: { kind: "roll", body: { ...reading.ball, expect } }, words: `${reading.words} for ${name}` };
}
