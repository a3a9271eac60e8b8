import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { correct } from "../../src/play/bowl.js";
import { catchUp, rejoin, skip } from "../../src/play/owed.js";
import { scoreCard } from "../../src/play/score-card.js";
import { statusOf, whoIsUp } from "../../src/play/turn.js";
import { lastBalls, undo } from "../../src/play/undo.js";
import { disciplineNames, disciplines } from "../../src/scoring/discipline.js";
import { judgeFrame } from "../../src/scoring/frame.js";
import { Refusal } from "../../src/scoring/refusal.js";
import { ballOf, choices, seeded } from "../support/balls.js";
import { bowlOn, matchSheet, openSheet, saved } from "./sheets.js";

const steps = fc.array(
  fc.record({
    action: fc.nat(19),
    who: fc.nat(3),
    frame: fc.integer({ min: 1, max: 10 }),
    balls: choices(3),
    ball: fc.nat(29),
  }),
  { maxLength: 120, size: "max" },
);

function ballsFor(sheet, frame, picks) {
  const balls = [];
  for (const choice of picks) {
    const { next } = judgeFrame(disciplines[sheet.discipline], frame, balls);
    if (next) balls.push(ballOf(next.rack.legal, choice));
  }
  return balls;
}

/** Plays an untidy night, and shows each ball and correction to `see`. */
function playNight(sheet, night, see) {
  for (const { action, who, frame, balls, ball } of night) {
    const line = sheet.lines[who].id;
    const before = sheet;
    const turn = whoIsUp(sheet)[who % 2] ?? whoIsUp(sheet)[0];
    try {
      if (action === 1) sheet = saved(skip(sheet, line, ball > 20));
      else if (action === 2) sheet = saved(catchUp(sheet, line, {}));
      else if (action === 3) sheet = saved(rejoin(sheet, line));
      else if (action === 4) sheet = saved(undo(sheet, lastBalls(sheet)[0]?.at));
      else if (action < 8) {
        sheet = saved(correct(sheet, { line, game: 1, frame }, ballsFor(sheet, frame, balls)));
        see.correction?.(before, sheet, line, frame);
      } else if (turn) {
        sheet = bowlOn(sheet, turn.lane, ballOf(turn.facing.rack.legal, ball));
        see.ball?.(before, sheet);
      }
    } catch (error) {
      if (!(error instanceof Refusal) || action >= 8) throw error;
    }
    see.any?.(sheet);
  }
}

describe.each(disciplineNames)("%s", (discipline) => {
  const sheets = fc.constantFrom(
    openSheet("ABCD", { discipline, games: 2 }),
    matchSheet("AB", "CD", { discipline, games: 2 }),
  );
  const check = (see) =>
    fc.assert(
      fc.property(sheets, steps, (sheet, night) => playNight(sheet, night, see)),
      seeded(20),
    );

  test("undo restores the sheet", () => {
    check({ ball: (before, after) => expect(undo(after, after.version).sheet.lines).toEqual(before.lines) });
  });

  test("correcting one frame never moves another frame's balls", () => {
    const others = ({ lines }, line, frame) =>
      lines.flatMap(({ id, cards }) =>
        cards.flatMap((card, game) => card.frames.filter((_, index) => id !== line || game > 0 || index !== frame - 1)),
      );
    check({
      correction: (before, after, line, frame) =>
        expect(others(after, line, frame)).toEqual(others(before, line, frame)),
    });
  });

  test("somebody is up until all is bowled, nobody is up twice, and no total passes its max", () => {
    check({
      any(sheet) {
        const lines = whoIsUp(sheet).map(({ line }) => line.id);
        expect(lines.length > 0).toBe(statusOf(sheet) === "open");
        expect(new Set(lines).size).toBe(lines.length);
        const games = sheet.lines.flatMap(({ cards }) => cards.map((card) => scoreCard(discipline, card)));
        expect(games.filter(({ total, max }) => total > max)).toEqual([]);
      },
    });
  });
});
