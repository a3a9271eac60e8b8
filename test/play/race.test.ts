import fc from "fast-check";
import { expect, test } from "vitest";
import { winningFinishes } from "../../src/play/needs.js";
import { raceOf, sideTotals } from "../../src/play/race.js";
import { scoreCard } from "../../src/play/score-card.js";
import { blankCard, withCard } from "../../src/play/sheet.js";
import { whoIsUp } from "../../src/play/turn.js";
import { disciplineNames } from "../../src/scoring/discipline.js";
import { pick, seeded, times } from "../support/balls.js";
import { bowlOn, matchSheet } from "./sheets.js";

const race = (sheet) => raceOf(sheet, sheet.match);
const against = (score, more) =>
  withCard(matchSheet("A", "B", { pattern: "stay", ...more }), "B", 1, { ...blankCard("typed"), score });
const nineOpens = times(18, 4); // 72

test.each([
  [78, nineOpens, "needs 7"],
  [81, nineOpens, "needs a spare"],
  [88, nineOpens, "needs a spare and 7"],
  [95, nineOpens, "needs two strikes and 4"],
  [101, nineOpens, "needs three strikes"],
  [88, [...nineOpens, 10], "needs 7"],
  [100, [...times(16, 4), 5, 5], "needs 101: a strike and 7 will do"],
  [91, [...times(16, 4), 5, 5], "needs 92: 9 with the next ball will do"],
  [150, [4, 4], "needs a game of 151"],
])("against %i after %j the last bowler %s", (score, balls, text) => {
  expect(race(bowlOn(against(score), 1, ...balls)).needs).toEqual({ line: "A", total: score + 1, text });
});

test("totals and the lead include handicap, and a game that has not begun is 0", () => {
  const terms = [{ handicaps: [30, 30] }, { handicaps: [12, 12] }];
  const sheet = bowlOn(matchSheet("A", "B", { games: 2, terms }), 2, 4, 4);
  expect([1, 2].map((side) => sideTotals(sheet, sheet.match, side))).toEqual([
    [30, 0],
    [20, 0],
  ]);
  expect(race(sheet)).toMatchObject({ game: 1, leader: 1, lead: 10, decided: false, needs: null });
});

test("a game is out of reach only when not even a tie is left", () => {
  expect([102, 103].map((score) => race(bowlOn(against(score), 1, ...nineOpens)))).toMatchObject([
    { decided: false, needs: null },
    { decided: true, needs: null, leader: 2 },
  ]);
});

test("against a bye, reaching the target exactly is enough", () => {
  const sheet = matchSheet("A", "", { pattern: "stay", terms: [{ targets: [79], handicaps: [20] }] });
  expect(race(bowlOn(sheet, 1, ...nineOpens))).toMatchObject({ target: 99, needs: { total: 79, text: "needs 7" } });
});

test("nothing is promised while a handicap is provisional", () => {
  expect(race(bowlOn(against(78, { provisional: true }), 1, ...nineOpens))).toMatchObject({
    decided: false,
    needs: null,
  });
});

function* finishes(sheet, balls = []) {
  const [turn] = whoIsUp(sheet);
  if (!turn) return yield { balls, total: scoreCard(sheet.discipline, sheet.lines[0].cards[0]).total };
  for (const pins of turn.facing.rack.legal) yield* finishes(bowlOn(sheet, 1, pins), [...balls, pins]);
}

test.each(disciplineNames)("in %s, what it takes to win agrees with trying every finish", (discipline) => {
  const stream = fc.array(fc.nat(29), { minLength: 30, maxLength: 30 });
  let needsSeen = 0;
  const property = fc.property(stream, fc.nat(1), fc.integer({ min: -5, max: 45 }), (picks, intoTenth, gap) => {
    let sheet = against(0, { discipline, terms: [{ handicaps: [17] }] });
    for (const choice of picks) {
      const [turn] = whoIsUp(sheet);
      if (!turn || (turn.frame === 10 && turn.ball > intoTenth)) break;
      sheet = bowlOn(sheet, 1, pick(turn.facing.rack.legal, choice));
    }
    const card = sheet.lines[0].cards[0];
    const score = scoreCard(discipline, card).total + 17 + gap;
    sheet = withCard(sheet, "B", 1, { ...blankCard("typed"), score });

    const all = [...finishes(sheet)];
    const winning = all.filter(({ total }) => total + 17 > score);
    const { decided, needs } = race(sheet);
    expect(decided).toBe(new Set(all.map(({ total }) => Math.sign(total + 17 - score))).size === 1);
    expect(needs !== null).toBe(winning.length > 0 && winning.length < all.length);
    if (!needs) return;
    needsSeen++;
    expect(all.filter(({ total }) => total >= needs.total)).toEqual(winning);
    const leastForEachNextBall = winning.filter(({ balls }, index) => balls[0] !== winning[index - 1]?.balls[0]);
    const found = winningFinishes(discipline, card, 10, needs.total);
    expect(found.map((finish) => finish.map(({ shown }) => shown.pins))).toEqual(
      leastForEachNextBall.map(({ balls }) => balls),
    );
  });
  fc.assert(property, seeded(25));
  expect(needsSeen).toBeGreaterThan(3);
});

test("where the best scores count, the lead and what it takes agree with trying every finish", () => {
  const figures = fc.array(fc.integer({ min: 55, max: 115 }), { minLength: 3, maxLength: 3 });
  let needsSeen = 0;
  const property = fc.property(figures, ([second, third, theirs]) => {
    const best = { count: 2, handicaps: [[10, 0, 5]] };
    const typed = { B: second, C: third, D: theirs + 100 };
    const start = Object.entries(typed).reduce(
      (sheet, [line, score]) => withCard(sheet, line, 1, { ...blankCard("typed"), score }),
      matchSheet("ABC", "D", { pattern: "stay", terms: [{ best, handicaps: [999] }] }),
    );
    const sheet = bowlOn(start, 1, ...nineOpens);
    const teamTotal = (total) => total + 10 + second + third + 5 - Math.min(total + 10, second, third + 5);
    const totals = [...new Set([...finishes(sheet)].map(({ total }) => total))];
    const winning = totals.filter((total) => teamTotal(total) > typed.D);
    const { decided, needs } = race(sheet);
    expect(sideTotals(sheet, sheet.match, 1)).toEqual([teamTotal(72)]);
    expect(decided).toBe(new Set(totals.map((total) => Math.sign(teamTotal(total) - typed.D))).size === 1);
    expect(needs?.total).toBe(winning.length > 0 && winning.length < totals.length ? Math.min(...winning) : undefined);
    if (needs) needsSeen++;
  });
  fc.assert(property, seeded(40));
  expect(needsSeen).toBeGreaterThan(3);
});

test("where the best scores count, a bye's target is not promised", () => {
  const terms = [{ targets: [79], best: { count: 1, handicaps: [[0]] } }];
  expect(race(bowlOn(matchSheet("A", "", { pattern: "stay", terms }), 1, ...nineOpens))).toMatchObject({
    target: null,
    needs: null,
    decided: false,
  });
});
