import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { sum } from "../../src/competition/lists.js";
import { debtsIn, onAccounts, outstandingIn, payoutSheetOf, refundsOf, withHandovers } from "../../src/pots/paying.js";
import { potAfter, potKinds } from "../../src/pots/pot.js";
import { withDraw } from "../../src/pots/selling.js";
import { settle } from "../../src/pots/settle.js";
import { entrantPotOf } from "../../src/pots/views/entrant.js";
import { fieldOf, played, potOf, winnings } from "./pots.js";

/** A and E win their halves, and A the final. */
const EIGHT = {
  A: "200 200 200",
  B: "100 100 100",
  C: "190 190 190",
  D: "100 100 100",
  E: "180 180 180",
  F: "100 100 100",
  G: "170 170 170",
  H: "100 100 100",
};

test.each([
  ["no tie", {}, { A: 2500, E: 1000 }],
  ["a tied final", { E: "180 180 200" }, { A: 1750, E: 1750 }],
  ["a tie in round 1, which both survive", { B: "200 210 150" }, { E: 2500, B: 1000 }],
  ["a tie in round 2, and a final of three", { C: "190 200 190" }, { A: 2500, C: 1000 }],
  ["a final of three that is tied for second", { C: "190 200 180" }, { A: 2500, C: 500, E: 500 }],
  ["a final of three that is all level", { C: "190 200 200", E: "180 180 200" }, { A: 1167, C: 1167, E: 1166 }],
  ["an absentee, who scores 0", { A: "+90 a a a" }, { C: 2500, E: 1000 }],
  ["a handicap", { E: "+21 180 180 180" }, { E: 2500, A: 1000 }],
])("a bracket with %s", (_, changed, won) => {
  const settled = played({ ...EIGHT, ...changed }, { handicap: true });
  expect([winnings(settled), settled.fee]).toEqual([won, 500]);
});

test("a reverse bracket settles nothing until the last game", () => {
  const twoGames = Object.fromEntries(Object.entries(EIGHT).map(([id, games]) => [id, games.replace(/\d+$/, ".")]));
  expect(played(twoGames).brackets[0].alive).toEqual(["A", "E"]);
  expect(played(twoGames, { games: [3, 2, 1] }).brackets[0].alive).toHaveLength(8);
  expect(winnings(played({ ...EIGHT, B: "300 300 201" }, { games: [3, 2, 1] }))).toEqual({ B: 2500, E: 1000 });
});

test("a bye's entry comes off first place, or off the fee", () => {
  const { B, ...seven } = EIGHT;
  const withBye = (byes) => played(seven, { byes, draw: [["A", null, ..."CDEFGH"]] });
  expect([winnings(withBye("first")), withBye("first").fee]).toEqual([{ A: 2000, E: 1000 }, 500]);
  expect([winnings(withBye("fee")), withBye("fee").fee]).toEqual([{ A: 2500, E: 1000 }, 0]);
});

test("a high game is paid as each game ends, ties share, and the takings can set the prizes", () => {
  const terms = { kind: "high-game", prizes: [301], seriesPrizes: [500] };
  expect(winnings(played({ A: "200 150 .", B: "200 160 .", C: "100 . ." }, terms))).toEqual({ A: 151, B: 150 });
  const all = { A: "200 150 150", B: "190 160 100", C: "100 100 200" };
  expect(winnings(played(all, terms))).toEqual({ A: 801, B: 301, C: 301 });
  expect(winnings(played(all, { ...terms, prizes: [1], seriesPrizes: [2], sharesTakings: true }))).toEqual({
    A: 900,
    B: 300,
    C: 300,
  });
  expect(played(all, { ...terms, prizes: [400] })).toMatchObject({
    status: "short",
    wins: [],
    fee: 0,
    undecided: 1500,
  });
});

test("an eliminator drops the lower half, keeps a tie at the cut, and pays its last game", () => {
  const scores = {
    A: "200 150 100",
    B: "190 180 170",
    C: "180 170 190",
    D: "180 100 300",
    E: "170 300 300",
    F: "100 300 300",
  };
  const settled = played(scores, { kind: "eliminator", prizes: [1500, 1000, 500] });
  expect(settled.tables.map(({ rows }) => rows.length)).toEqual([6, 4, 2]);
  expect(winnings(settled)).toEqual({ C: 1500, B: 1000, A: 500 });
});

test("in the long form the cut is the median rounded up, and only the last mark puts a bowler out", () => {
  const scores = { A: "200 200 100 100", B: "181 100 200 200", C: "180 190 190 250", D: "100 120 300 300" };
  const { tables, wins } = played(scores, { kind: "eliminator", prizes: [2000], games: [1, 2, 3, 4], marks: 2 });
  expect(tables.map(({ cut, rows }) => [cut, rows.length])).toEqual([
    [181, 4],
    [155, 4],
    [190, 3],
    [undefined, 3],
  ]);
  expect(wins).toMatchObject([{ bowlerId: "C", cents: 2000 }]);
});

test("mystery doubles add a pair's scores and split its prize, and the odd one out is refunded", () => {
  const settled = played(
    { A: "200", B: "100", C: "160", D: "150", E: "300" },
    {
      kind: "mystery-doubles",
      games: [1],
      prizes: [1501],
      draw: [
        ["A", "B"],
        ["C", "D"],
      ],
    },
  );
  expect([winnings(settled), refundsOf(settled), settled.fee]).toEqual([
    { C: 751, D: 750 },
    [{ bowlerId: "E", cents: 500 }],
    499,
  ]);
});

test("all the takings are paid even where a place stays empty", () => {
  const terms = {
    kind: "mystery-doubles",
    games: [1],
    prizes: [50, 30, 20],
    sharesTakings: true,
    draw: [
      ["A", "B"],
      ["C", "D"],
    ],
  };
  expect(winnings(played({ A: "200", B: "200", C: "100", D: "100" }, terms))).toEqual({
    A: 625,
    B: 625,
    C: 375,
    D: 375,
  });
});

test("a pot in which nobody has bowled is not a tie, and two records of one bowler take one place", () => {
  const terms = { kind: "high-game", games: [1], prizes: [600, 400] };
  expect(played({ A: "a", B: "a" }, terms)).toMatchObject({ status: "playing", wins: [] });
  const scores = { A: "200", B: "100", Dup: "a" };
  const merged = settle(potAfter(new Map([["Dup", "A"]]), played(scores, terms).pot), fieldOf(scores));
  expect([winnings(merged), refundsOf(merged)]).toEqual([{ A: 600, B: 400 }, [{ bowlerId: "A", cents: 500 }]]);
});

test("debts that cancel each other across a night's pots are no debts", () => {
  const paid = (game, bowlerId) => ({
    kind: "high-game",
    games: [game],
    prizes: [1000],
    handovers: [{ bowlerId, cents: 1000, by: "cash" }],
  });
  const scores = { A: "100 200", B: "200 100" };
  expect(debtsIn(played(scores, paid(1, "A")), played(scores, paid(2, "B")))).toEqual([]);
});

test("a correction after paying says who owes whom", () => {
  const { pot, wins } = played(EIGHT);
  const paid = { ...pot, handovers: wins.map(({ bowlerId, cents }) => ({ bowlerId, cents, by: "cash" })) };
  expect(debtsIn(settle(paid, fieldOf(EIGHT)))).toEqual([]);
  expect(debtsIn(settle(paid, fieldOf({ ...EIGHT, E: "180 180 201" })))).toEqual([
    { fromId: "A", toId: "E", cents: 1500 },
  ]);
  expect(debtsIn(settle(paid, fieldOf({ ...EIGHT, E: "180 180 ." }))).map(({ toId }) => toId)).toEqual([null, null]);
});

test("a bowler's phone has the game in play first, with the pins between them", () => {
  const field = fieldOf(
    Object.fromEntries(Object.entries(EIGHT).map(([id, games]) => [id, `${games.slice(0, 3)} . .`])),
  );
  field.bowlers.get("A").games[1] = { scratch: 58, finished: false, frames: 4 };
  field.bowlers.get("C").games[1] = { scratch: 70, finished: false, frames: 5 };
  expect(entrantPotOf(settle(played(EIGHT).pot, field), field, "A")).toMatchObject({
    summary: "Alive in 1 of 1",
    duels: [
      { round: 2, opponents: [{ name: "C", pins: 70, frames: 5 }], lead: -12, outcome: null },
      { round: 1, lead: 100, outcome: "won" },
    ],
  });
});

test("entries equal prizes, refunds and the fee, to the cent, with ties, byes, absentees and corrections", () => {
  const totalOf = (amounts) => sum(amounts.map(({ cents }) => cents));
  const met = new Set();
  fc.assert(
    fc.property(fc.constantFrom("brackets", "brackets", ...potKinds), fc.nat(), (kind, seed) => {
      const lot = seeded(seed);
      const oneOf = (...choices) => choices[Math.floor(lot() * choices.length)];
      const ids = [..."ABCDEFGHIJKLMNO"].slice(0, 7 + Math.floor(lot() * 9));
      // So few scores that most brackets have a tie.
      const anyScores = () =>
        fieldOf(
          Object.fromEntries(
            ids.map((id) => [id, `+${oneOf(0, 10)} ${[1, 2, 3].map(() => oneOf(150, 160, 170, 170, "a")).join(" ")}`]),
          ),
        );
      const isBrackets = kind === "brackets";
      const entries = ids.map((bowlerId) => ({
        bowlerId,
        count: isBrackets ? oneOf(1, 1, 2, 3, 7, "all") : 1,
        pay: oneOf("cash", "account"),
      }));
      const terms = isBrackets
        ? {
            prizes: oneOf([2501, 1000], [1999, 1001, 250, 250]),
            byes: oneOf(null, "first", "fee"),
            games: oneOf([1, 2, 3], [3, 2, 1]),
          }
        : {
            prizes: [401, 203, 101],
            sharesTakings: oneOf(true, false),
            seriesPrizes: kind === "high-game" ? [333] : [],
            marks: kind === "eliminator" ? oneOf(1, 2) : 1,
          };
      let pot = withDraw(
        { field: anyScores() },
        potOf({ kind, entryCents: 501, handicap: oneOf(true, false), entries, ...terms }),
        lot,
      );
      const seats = (id) => pot.draw.flat().filter((one) => one === id).length;
      const bought = sum(entries.map(({ bowlerId, count }) => 501 * (count === "all" ? seats(bowlerId) : count)));
      const byes = pot.draw.flat().filter((id) => id === null).length;

      for (const calledOff of [false, false, oneOf(true, false)]) {
        const field = anyScores();
        const settled = settle({ ...pot, calledOff }, field);
        const { wins, fee, undecided } = settled;
        expect([totalOf(wins) + totalOf(refundsOf(settled)) + fee, undecided]).toEqual([bought, 0]);
        expect(Math.min(fee, ...wins.map(({ cents }) => cents))).toBeGreaterThanOrEqual(0);
        // The fee is what the terms say, and not merely what is left.
        const listed = isBrackets
          ? pot.draw.length * sum(pot.prizes) - (pot.byes === "first" ? 501 * byes : 0)
          : kind === "high-game"
            ? 3 * 705 + 333
            : 705;
        expect(totalOf(wins)).toBe(calledOff ? 0 : pot.sharesTakings ? 501 * pot.draw.flat().length : listed);
        for (const [what, holds] of Object.entries({
          bye: byes > 0,
          tie: wins.some(({ what }) => what.startsWith("tied")),
          debt: debtsIn(settled).length > 0,
        }))
          if (holds) met.add(what);

        // Once everybody is square, the organiser has the fee, in cash or from the league.
        const payments = payoutSheetOf([settled], field).map(({ bowlerId, outstanding }) => ({
          bowlerId,
          cents: outstanding,
          by: oneOf("cash", "account"),
        }));
        [pot] = withHandovers([settled], field, payments, String);
        const paid = settle(pot, field);
        const cash =
          501 *
            sum(paid.stakes.filter(({ pay, paysLater }) => pay === "cash" && !paysLater).map((stake) => stake.bought)) -
          totalOf(pot.handovers.filter(({ by }) => by === "cash"));
        expect([outstandingIn(paid), cash - totalOf(Object.values(onAccounts(paid)).flat())]).toEqual([[], fee]);
      }
    }),
    { seed: 19, numRuns: 150 },
  );
  expect([...met].sort()).toEqual(["bye", "debt", "tie"]);
});
