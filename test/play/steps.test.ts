import fc from "fast-check";
import { expect, test } from "vitest";
import { setKind } from "../../src/play/attendance.js";
import { bowl, correct } from "../../src/play/bowl.js";
import { addLine, removeLine, renameLine, reorder } from "../../src/play/lineup.js";
import { addGame, moveSheet, removeGame } from "../../src/play/open-and-close.js";
import { catchUp, skip } from "../../src/play/owed.js";
import { marksOf } from "../../src/play/score-card.js";
import { undoStep, withStep } from "../../src/play/steps.js";
import { whoIsUp } from "../../src/play/turn.js";
import { lastBalls, moveBall, undo } from "../../src/play/undo.js";
import { Refusal } from "../../src/scoring/refusal.js";
import { seeded } from "../support/balls.js";
import { bowlOn, openSheet, up } from "./sheets.js";

/** Makes changes in turn, as the server saves them. */
const after = (sheet, ...edits) =>
  edits.reduce((soFar, edit) => ({ ...withStep(soFar, edit(soFar)), version: soFar.version + 1 }), sheet);

const undoTop = (sheet) => undoStep(sheet, sheet.steps.at(-1).at);

function undoLast(sheet) {
  const ball = lastBalls(sheet)[0]?.at ?? 0;
  return (sheet.steps?.at(-1)?.at ?? -1) >= ball ? undoTop(sheet) : undo(sheet, ball);
}

const firstFrame = (sheet, line) => marksOf(sheet.discipline, sheet.lines[line].cards[0], 1).join(" ");
const kinds = (sheet, line) => sheet.lines[line].cards.map(({ kind }) => kind).join(" ");

const ball = (sheet, _, number) => {
  const { legal } = whoIsUp(sheet)[0]?.facing.rack ?? { legal: [0] };
  return bowl(sheet, 1, { pins: legal[number % legal.length] });
};
const ACTS = [
  ball,
  ball,
  ball,
  (sheet, line, number) => correct(sheet, { line, game: 1, frame: 1 }, number % 2 ? [] : [{ pins: 10 }]),
  (sheet, line, number) => skip(sheet, line, number % 2 === 0),
  (sheet, line) => catchUp(sheet, line, {}),
  (sheet, line, number) => moveBall(sheet, lastBalls(sheet)[0]?.at, line, number % 2 === 0),
  addGame,
  (sheet) => removeGame(sheet, sheet.games),
  (sheet) => addLine(sheet, { id: `N${sheet.version}`, name: "New", bowlerId: null }),
  (sheet, line) => removeLine(sheet, line),
  (sheet, line) => renameLine(sheet, line, { name: "Renamed", bowlerId: null }),
  (sheet) => reorder(sheet, sheet.lines.map(({ id }) => id).reverse()),
  (sheet, line, number) => setKind(sheet, line, 1, number % 2 ? "out" : "bowled", true),
];

test("undoing the last thing done, again and again, goes back through every state of the sheet", () => {
  const acts = fc.array(fc.tuple(fc.constantFrom(...ACTS), fc.nat(5), fc.nat(10)), { maxLength: 10, size: "max" });
  const property = fc.property(acts, (night) => {
    let sheet = bowlOn(openSheet("ABC"), 1, 7, 2, 8);
    const states = [];
    for (const [act, who, number] of night) {
      try {
        const before = sheet;
        sheet = after(sheet, () => act(sheet, sheet.lines[who % sheet.lines.length].id, number));
        states.push(before);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    for (const { lines, games } of states.reverse()) {
      sheet = after(sheet, undoLast);
      expect({ lines: sheet.lines, games: sheet.games }).toEqual({ lines, games });
    }
  });
  fc.assert(property, seeded(300));
});

test("Undo stops at a move, and at the eleventh step back", () => {
  const bowled = bowlOn(openSheet("AB"), 1, 7);
  expect(() => undoLast(after(bowled, (sheet) => moveSheet(sheet, [2])))).toThrow("cannot be undone");

  const tenBack = after(bowled, ...Array(12).fill(addGame), ...Array(10).fill(undoLast));
  expect(tenBack.games).toBe(3);
  expect(() => undoLast(tenBack)).toThrow("cannot be undone");
});

test("a step is not undone over a later ball, and does not bring back a ball that was taken back", () => {
  const skipped = after(bowlOn(openSheet("AB"), 1, 10, 10), (sheet) => skip(sheet, "A", false));
  expect(() => undoTop(after(skipped, (sheet) => undo(sheet, 1)))).toThrow("cannot be undone");
  expect(up(after(bowlOn(skipped, 1, 10), undoTop))).toBe("A2");
  expect(() => undoTop(bowlOn(skipped, 1, 10, 4))).toThrow("bowled since");
});

test("a ball entered by standing pins keeps its count at another rack, and its leave at the same one", () => {
  const sheet = bowlOn(openSheet("AB"), 1, { standing: [2, 4, 7] }, { standing: [7] });
  const alone = moveBall(sheet, 2, "B", false).sheet;
  expect([firstFrame(alone, 0), firstFrame(alone, 1)]).toEqual(["7", "2"]);
  expect(moveBall(sheet, 2, "B", true).sheet.lines[1].cards[0].frames[0]).toMatchObject([
    { standing: [2, 4, 7] },
    { standing: [7] },
  ]);
});

test("whoever has left stays out of an added game, unlike somebody who only sat one out", () => {
  const out = (line, game, onward) => (sheet) => setKind(sheet, line, game, "out", onward);
  const sheet = after(openSheet("ABCD"), out("B", 1, true), out("C", 1, false), out("D", 2, true), addGame);
  expect([1, 2, 3].map((line) => kinds(sheet, line))).toEqual(["out out", "out bowled", "bowled out"]);

  const back = after(sheet, (soFar) => setKind(soFar, "B", 2, "bowled", true), addGame);
  expect(kinds(back, 1)).toBe("out bowled bowled");
});
