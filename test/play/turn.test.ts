import { describe, expect, test } from "vitest";
import { setKind, substitute } from "../../src/play/attendance.js";
import { bowl, correct } from "../../src/play/bowl.js";
import { cueOf } from "../../src/play/cue.js";
import { addLine, removeLine, reorder } from "../../src/play/lineup.js";
import { addGame, moveSheet } from "../../src/play/open-and-close.js";
import { catchUp, credit, rejoin, skip } from "../../src/play/owed.js";
import { marksOf } from "../../src/play/score-card.js";
import { lineOf } from "../../src/play/sheet.js";
import { bowlerOf, statusOf, whoIsUp } from "../../src/play/turn.js";
import { moveBall, undo } from "../../src/play/undo.js";
import { times } from "../support/balls.js";
import { bowlOn, matchSheet, openSheet, saved, up } from "./sheets.js";

const strikes = (sheet, count, lane = 1) => bowlOn(sheet, lane, ...times(count, 10));
const card = (sheet, id, game = 1) => lineOf(sheet, id).cards[game - 1];
const person = (name) => ({ id: name, name, bowlerId: name });
const fix = (sheet, line, frame, ...counts) =>
  saved(
    correct(
      sheet,
      { line, game: 1, frame },
      counts.map((pins) => ({ pins })),
    ),
  );

describe("open play", () => {
  test("candlepin bowlers take two boxes a turn", () => {
    const sheet = openSheet("AB", { discipline: "candlepin" });
    expect([0, 1, 2, 3, 4].map((count) => up(strikes(sheet, count)))).toEqual(["A1", "A2", "B1", "B2", "A3"]);
  });

  test("nobody bowls a free strike", () => {
    expect(up(strikes(openSheet("AB", { discipline: "369" }), 4))).toBe("A4");
  });

  test("a Baker team takes the frames in turn, and the fifth bowls all of the tenth", () => {
    const sheet = openSheet("", { bowlers: [{ id: "T", name: "T", bowlerId: null, baker: [..."VWXYZ"].map(person) }] });
    const bowlers = Array.from({ length: 12 }, (_, count) => bowlerOf(whoIsUp(strikes(sheet, count))[0]));
    expect(bowlers.join("")).toBe("VWXYZVWXYZZZ");
  });

  test("a lane takes twelve bowlers", () => {
    expect(() => addLine(openSheet("ABCDEFGHIJKL"), person("M"))).toThrow("at most 12");
  });

  test("a skipped frame waits until it is chosen, and a frame in progress keeps the lane", () => {
    const sheet = bowlOn(saved(skip(openSheet("AB"), "A", false)), 1, 10, 10, 4);
    expect(up(sheet)).toBe("B2");
    const chosen = saved(catchUp(sheet, "A", {}));
    expect([up(chosen), up(bowlOn(chosen, 1, 4))]).toEqual(["B2", "A1"]);
  });

  test("an owed frame comes up when nothing else is left in its game", () => {
    const sheet = strikes(saved(skip(openSheet("AB", { games: 2 }), "A", false)), 23);
    expect(whoIsUp(sheet)).toMatchObject([{ game: 1, frame: 1, line: { id: "A" } }]);
  });

  test("a bowler who is back rejoins the order, and still owes what they missed", () => {
    const sheet = saved(rejoin(strikes(saved(skip(openSheet("AB"), "A", true)), 3), "A"));
    expect([up(sheet), card(sheet, "A").owed]).toEqual(["A4", [1, 2, 3]]);
  });

  test("a bowler who is added owes the frames already bowled", () => {
    const sheet = saved(addLine(strikes(openSheet("AB"), 5), person("C")));
    expect([up(sheet), up(strikes(sheet, 1)), card(sheet, "C").owed]).toEqual(["B3", "C3", [1, 2]]);
  });

  test("a bowler added between games sits out the last one", () => {
    const sheet = saved(addGame(saved(addLine(strikes(openSheet("A"), 12), person("B")))));
    expect(lineOf(sheet, "B").cards.map(({ kind }) => kind)).toEqual(["out", "bowled"]);
  });

  test("reordering and removing leave a frame in progress alone", () => {
    const sheet = bowlOn(openSheet("ABC"), 1, 4);
    const reordered = saved(reorder(sheet, ["C", "B", "A"]));
    expect([up(reordered), up(bowlOn(reordered, 1, 4))]).toEqual(["A1", "C1"]);
    expect(up(saved(removeLine(sheet, "B")))).toBe("A1");
    expect(() => reorder(sheet, ["A", "B"])).toThrow("List each line once");
  });
});

describe("corrections", () => {
  test("a frame left short is owed, and does not take the next ball", () => {
    const sheet = fix(strikes(openSheet("AB"), 6), "A", 1, 7);
    expect([up(sheet), card(sheet, "A").owed]).toEqual(["A4", [1]]);
  });

  test("a tenth corrected to a mark asks for its fill ball", () => {
    const finished = bowlOn(openSheet("A"), 1, ...times(20, 4));
    const sheet = fix(finished, "A", 10, 4, 6);
    expect([statusOf(finished), statusOf(sheet)]).toEqual(["finished", "open"]);
    expect(whoIsUp(sheet)).toMatchObject([{ frame: 10, ball: 3, facing: { newRack: true } }]);
  });

  test("a ball cannot be undone once its line has bowled again, or twice", () => {
    const sheet = strikes(openSheet("AB"), 3);
    expect(() => undo(sheet, 1)).toThrow("has bowled since");
    expect(up(saved(undo(sheet, 2)))).toBe("B1");
    expect(() => undo(saved(undo(sheet, 3)), 3)).toThrow("taken back or corrected already");
  });

  test("a ball, or its frame, moves to the bowler who bowled it", () => {
    const oneBall = saved(moveBall(bowlOn(openSheet("AB"), 1, 7), 1, "B", false));
    expect([up(oneBall), up(bowlOn(oneBall, 1, 2))]).toEqual(["B1", "A1"]);
    const frame = saved(moveBall(bowlOn(openSheet("AB"), 1, 7, 3), 2, "B", true));
    expect(["A", "B"].map((id) => marksOf("tenpin", card(frame, id), 1))).toEqual([[], ["7", "/"]]);
  });
});

describe("a match on a pair", () => {
  test("teams change lane every frame, and a lane waits for a bowler who is still due on the other", () => {
    const start = matchSheet("AB", "CD");
    const leftAhead = strikes(start, 2);
    expect([up(start), up(leftAhead)]).toEqual(["A1 C1", "- C1"]);
    expect(() => bowl(leftAhead, 1, { pins: 1 })).toThrow("Nobody is up on lane 1");
    expect([1, 2].map((count) => up(strikes(leftAhead, count, 2)))).toEqual(["C2 D1", "C2 A2"]);
  });

  test.each([
    ["cross", "B A"],
    ["stay", "B A"],
  ])("with %s, game 2 starts %s", (pattern, expected) => {
    let sheet = matchSheet("A", "B", { games: 2, pattern });
    for (let turn; (turn = whoIsUp(sheet).find(({ game }) => game === 1));) sheet = strikes(sheet, 1, turn.lane);
    expect(up(sheet).replaceAll("1", "")).toBe(expected);
  });

  test("with stay, a team keeps its lane through a game", () => {
    expect(up(strikes(matchSheet("A", "B", { pattern: "stay" }), 5))).toBe("A6 B1");
  });

  test("a match can finish on one lane", () => {
    expect(up(strikes(saved(moveSheet(matchSheet("AB", "CD"), [5])), 3, 5))).toBe("D1");
  });

  test("an absentee takes no turn, and on coming late owes or is credited the frames missed", () => {
    const absent = saved(setKind(matchSheet("AB", "CD", { pattern: "stay" }), "A", 1, "absent", false));
    const late = saved(setKind(strikes(absent, 2), "A", 1, "bowled", false));
    expect([up(absent), up(late), card(late, "A").owed]).toEqual(["B1 C1", "A3 C1", [1, 2]]);
    expect(card(saved(credit(late, "A", 1, [1, 2])), "A")).toMatchObject({ owed: [], credit: { frames: [1, 2] } });
    expect(() => setKind(late, "B", 1, "absent", false)).toThrow("has begun");
  });

  test("a substitute takes the slot, and shares a game that has begun", () => {
    const sheet = saved(substitute(strikes(matchSheet("AB", "CD", { games: 2 }), 1), "A", person("S"), 1, true));
    expect(sheet.lines.slice(0, 2)).toMatchObject([
      { id: "A", slot: 1, cards: [{ kind: "bowled", relief: { name: "S", fromFrame: 2 } }, { kind: "out" }] },
      { id: "S", slot: 1, cards: [{ kind: "out" }, { kind: "bowled" }] },
    ]);
    expect(() => substitute(sheet, "C", person("S"), 2, true)).toThrow("already in this match");
    const back = saved(setKind(sheet, "A", 2, "bowled", false));
    expect(["A", "S"].map((id) => card(back, id, 2).kind)).toEqual(["bowled", "out"]);
  });

  test("slots follow the order only until the side's first ball", () => {
    const slots = (sheet) =>
      saved(reorder(sheet, ["B", "A"]))
        .lines.map(({ id, slot }) => id + slot)
        .join(" ");
    expect(slots(matchSheet("AB", "CD"))).toBe("B1 A2 C1 D2");
    expect(slots(strikes(matchSheet("AB", "CD"), 1))).toBe("B2 A1 C1 D2");
  });
});

test.each([
  [[10], 1, "strike"],
  [[10, 10, 10], 3, "turkey"],
  [[7, 3], 1, "spare"],
  [[{ standing: [7, 10] }, 2], 1, "split"],
  [times(12, 10), 10, "perfect"],
  [[7, 2], 1, undefined],
])("%j is celebrated in frame %i as %s", (balls, frame, cue) => {
  expect(cueOf("tenpin", card(bowlOn(openSheet("A"), 1, ...balls), "A"), frame)).toBe(cue);
});

describe("a substitute", () => {
  const sub = { id: "S", name: "S", bowlerId: "S" };
  const kinds = (sheet, line) => lineOf(sheet, line).cards.map((card) => card.kind);

  test("keeps the later games when the bowler replaced is marked absent from the first", () => {
    const planned = saved(substitute(matchSheet("A", "C", { games: 3 }), "A", sub, 2, true));
    const sheet = saved(setKind(planned, "A", 1, "absent", true));
    expect(kinds(sheet, "A")).toEqual(["absent", "out", "out"]);
    expect(kinds(sheet, "S")).toEqual(["out", "bowled", "bowled"]);
  });

  test("who came into a game by mistake can be taken out of it until their first ball", () => {
    const before = bowlOn(matchSheet("A", "C", { games: 2 }), 1, 10);
    const shared = saved(substitute(before, "A", sub, 1, true));
    const own = { id: "unused", name: "A", bowlerId: "A" };
    const sheet = saved(substitute(shared, "A", own, 1, true));
    expect(lineOf(sheet, "A").cards).toEqual(lineOf(before, "A").cards);
    expect(kinds(sheet, "S")).toEqual(["out", "out"]);
    expect(() => substitute(bowlOn(shared, 2, 10, 5), "A", own, 1, true)).toThrow(/S has bowled from frame 2/);
  });
});
