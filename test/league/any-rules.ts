import fc from "fast-check";
import { resolveRules } from "../../src/league/season/resolve-rules.js";

const orNone = (...values) => fc.constantFrom(null, null, ...values);
const group = fc.record({
  handicap: fc.record({ max: orNone(35) }),
  vacancy: fc.record({ score: orNone(110), average: orNone(140) }),
  extraPins: fc.constantFrom(0, 8),
  inLineup: orNone(1),
});

const unchecked = fc.record({
  format: fc.constantFrom("individual", "individual", "scotch", "baker"),
  handicap: fc.option(
    fc.record({ team: fc.constantFrom("sum", "difference", "basis"), negative: fc.boolean(), max: orNone(50) }),
  ),
  lateUntilFrame: orNone(3),
  enteringAverageGames: fc.nat(4),
  average: fc.record({ dropLimit: orNone(10), rollingGames: orNone(1, 3) }),
  absent: fc.record({ percent: orNone(10), score: orNone(125), handicap: fc.boolean() }),
  vacancy: fc.record({ average: orNone(150) }),
  groups: fc.oneof(fc.constant({}), fc.record({ Women: group })),
  legalLineup: fc.nat(2),
  bestScores: orNone(1),
  unopposed: fc.record({ mode: fc.constantFrom("earn", "win"), withinPercent: orNone(10) }),
  points: fc.record({
    game: fc.constantFrom(1, 2),
    series: fc.nat(2),
    bowlerGame: fc.constantFrom(0, 0, 1),
    bowlerSeries: fc.constantFrom(0, 0, 1),
    perPins: orNone(50),
    allPlayAll: fc.nat(1),
  }),
  tieBreak: fc.constantFrom("handicap", "scratch"),
  splitAfterWeeks: fc.constantFrom([], [1]),
  scheduleInsideDivisions: fc.boolean(),
  playOffs: fc.option(
    fc.record({
      format: fc.constantFrom("bracket", "stepladder"),
      wildCards: fc.nat(3),
      repeatWinner: fc.constantFrom("champion", "next"),
      decidedBy: fc.constantFrom("points", "pins"),
    }),
  ),
  eligibility: fc.record({
    rosterSize: orNone(2),
    lineupAverage: orNone(280),
    positionRoundGames: orNone(3),
    playOffGames: orNone(3),
    lastWeekForNewSubstitutes: orNone(1),
    preBowls: orNone(0),
    oneMatchANight: fc.boolean(),
  }),
  awards: fc.record({
    improvedFromGames: orNone(1),
    onePrize: fc.boolean(),
    local: fc.constantFrom([], [{ name: "Over", overAverage: 50 }]),
  }),
});

function holdTogether(rules) {
  try {
    return Boolean(resolveRules(rules, { discipline: "tenpin", teamSize: 2, gamesPerMatch: 2 }));
  } catch (error) {
    if (error.code !== "contradictory_rules") throw error;
    return false;
  }
}

/** Any rules that a league of doubles may have. */
export const anyRules = unchecked.filter(holdTogether);
