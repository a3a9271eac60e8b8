import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOf } from "../../src/chance/match.js";
import { withOutlook } from "../../src/league/outlook/outlook.js";
import { Figures } from "../../src/league/results/figures.js";
import { withMatch } from "../../src/league/season/entry.js";
import { Night, nines } from "../chance/nights.js";
import { seeded } from "../support/balls.js";
import { anyRules } from "./any-rules.js";
import { matchFor, recap, seasonOf, withFields } from "./seasons.js";

const FOUR = { Owls: { Ada: 160 }, Jays: { Bo: 160 }, Larks: { Cy: 160 }, Wrens: { Di: 160 } };
const outlookOf = (figures, sheets = []) => withOutlook(figures, figures.standings(), sheets);
const byTeam = (rows, figure) =>
  Object.fromEntries(rows.flatMap((row) => (figure(row) ? [[row.name, figure(row)]] : [])));
const expectedIn = (season) => byTeam(outlookOf(new Figures(season)).teams, (row) => row.expected);
const verdictsIn = (season) => byTeam(outlookOf(new Figures(season)).teams, (row) => row.firstPlace);
const opponentOf = (season, week, team) => matchFor(season, week, team).sides.find((s) => s.teamId !== team).teamId;
const bowlerOf = (team) => Object.keys(FOUR[team])[0];

test("expected points are each game's and the series' chance, and a match that has not begun has its share", () => {
  const night = new Night(seasonOf(FOUR, { points: { game: 2, series: 3 } }, { games: 2 }), "Owls");
  night.bowl(
    (turn) => (turn.line.name === "Ada" && turn.frame === 1 ? 10 : nines(turn)),
    ({ frame }) => frame > 8,
  );
  const { game, series } = chanceOf(night.sheet);
  const side = night.sideOf("Ada");
  const expected = byTeam(outlookOf(night.figures, [night.sheet]).teams, (row) => row.expected);
  expect(game[side]).toBeGreaterThan(0.7);
  expect(Math.abs(expected.Owls - (2 * game[side] + 2 * 0.5 + 3 * series[side]))).toBeLessThanOrEqual(0.05);
  expect(Object.values(expected).filter((points) => points === 3.5)).toHaveLength(2);
});

test("typed totals give expected points too, until the week is over, and only in tenpin with chances on", () => {
  const typed = (rules, games) => {
    const season = seasonOf({ Owls: FOUR.Owls, Jays: FOUR.Jays }, rules);
    return recap(recap(season, 1, "Owls", `Ada 250 ${games}`), 1, "Jays", `Bo 100 ${games}`);
  };
  expect(expectedIn(typed({}, ". ."))).toEqual({ Owls: 3, Jays: 1 });
  expect(expectedIn(typed({ points: { bowlerGame: 1, bowlerSeries: 1 } }, ". ."))).toEqual({ Owls: 6, Jays: 2 });
  expect(expectedIn(typed({ points: { allPlayAll: 2 } }, ". ."))).toEqual({ Owls: 7, Jays: 3 });
  // 304 is 3 points, and each game to come, of about 214, is nearly always 2 or else 1.
  const forPins = expectedIn(typed({ points: { perPins: 100 } }, ". .")).Owls - 3;
  expect(forPins).toBeGreaterThan(6);
  expect(forPins).toBeLessThan(7);
  expect(expectedIn(typed({}, "150 150"))).toEqual({});
  expect(expectedIn(typed({ chances: false }, ". ."))).toEqual({});
  expect(expectedIn({ ...typed({}, ". ."), discipline: "duckpin" })).toEqual({});
});

test("a team that bowls alone is set against the totals that the other has left", () => {
  const season = recap(seasonOf({ Owls: FOUR.Owls, Jays: FOUR.Jays }, {}, { games: 1 }), 1, "Jays", "Bo 80");
  const night = new Night(season, "Owls", { alone: true }).bowl(nines, ({ frame }) => frame > 9);
  expect(outlookOf(night.figures, [night.sheet]).teams.find(({ id }) => id === "Owls").expected).toBe(2);
});

/** One game a night for one point, which the team that comes first in `FOUR` wins. */
function bowled(season, weeks, but = []) {
  for (const week of weeks) {
    Object.keys(FOUR).forEach((team, index) => {
      if (!but.includes(team)) season = recap(season, week, team, `${bowlerOf(team)} ${200 - 20 * index}`);
    });
  }
  return season;
}
const race = (rules = {}, weeks = 9) =>
  seasonOf(FOUR, { handicap: null, points: { series: 0 }, ...rules }, { weeks, games: 1 });
const firstWeeks = (count) => Array.from({ length: count }, (_, index) => index + 1);

test("a team has clinched only when nobody can draw level, and the last night's places speak for themselves", () => {
  // After six weeks the points are 6, 4, 2 and 0.
  expect(verdictsIn(bowled(race(), firstWeeks(6)))).toEqual({ Larks: "eliminated", Wrens: "eliminated" });
  expect(verdictsIn(bowled(race({}, 8), firstWeeks(6)))).not.toHaveProperty("Owls");
  expect(verdictsIn(bowled(race({}, 7), firstWeeks(6)))).toMatchObject({ Owls: "clinched", Jays: "eliminated" });
  expect(verdictsIn(bowled(race({}, 6), firstWeeks(6)))).toEqual({});
  expect(verdictsIn(bowled(race({ splitAfterWeeks: [7] }), firstWeeks(6)))).toMatchObject({ Owls: "clinched" });
});

test("whatever may still move points keeps a verdict back", () => {
  const clinched = bowled(race({}, 7), firstWeeks(6));
  const ruling = { id: "r", week: 7, teamId: "Owls", points: -1, reason: "Dues" };
  expect(verdictsIn({ ...clinched, adjustments: [ruling] })).not.toHaveProperty("Owls");
  expect(verdictsIn(withFields(clinched, { Owls: { withdrawnFrom: 7 } }))).not.toHaveProperty("Owls");
  expect(verdictsIn(bowled(race({ points: { series: 0, perPins: 500 } }, 7), firstWeeks(6)))).toEqual({});

  const start = race({}, 7);
  const week = [1, 2, 3].find((one) => opponentOf(start, one, "Owls") === "Jays");
  const others = firstWeeks(6).filter((one) => one !== week);
  const missing = bowled(bowled(start, others), [week], ["Owls", "Jays"]);
  expect(verdictsIn(missing)).toEqual({});
  const postponed = withMatch(missing, { ...matchFor(missing, week, "Owls"), postponed: true });
  expect(verdictsIn(postponed)).toEqual({ Larks: "eliminated", Wrens: "eliminated" });
  const movedTo = (night) =>
    withMatch(missing, { ...matchFor(missing, week, "Owls"), date: start.weeks[night - 1].date });
  expect(verdictsIn(movedTo(7))).toEqual(verdictsIn(postponed));
  expect(verdictsIn(movedTo(4))).toEqual({});
});

test("a split season's year to date has no verdicts, since a roll-off may reorder it", () => {
  const { teams, yearToDate } = outlookOf(new Figures(bowled(race({ splitAfterWeeks: [3] }), firstWeeks(8))));
  expect(byTeam(teams, (row) => row.firstPlace)).toHaveProperty("Wrens");
  expect(byTeam(yearToDate, (row) => row.firstPlace)).toEqual({});
});

test("each division has its own race", () => {
  const [north, south] = [{ division: "North" }, { division: "South" }];
  const season = withFields(bowled(race(), firstWeeks(6)), { Owls: north, Wrens: north, Jays: south, Larks: south });
  const { teams } = outlookOf(new Figures(season));
  expect(byTeam(teams, (row) => row.division.firstPlace)).toEqual({ Owls: "clinched", Wrens: "eliminated" });
});

test("under any rules, what was said at any time is so at the end", () => {
  const teams = { Owls: { A: 150, B: 150 }, Jays: { C: 150, D: null }, Larks: { E: 150, F: 150 } };
  const game = fc.oneof({ arbitrary: fc.integer({ min: 0, max: 300 }), weight: 9 }, fc.constant("a"));
  const said = { clinched: 0, eliminated: 0 };
  fc.assert(
    fc.property(anyRules, fc.array(game, { minLength: 60, maxLength: 60 }), (rules, scores) => {
      let season = seasonOf(teams, { ...rules, splitAfterWeeks: [] }, { weeks: 5, games: 2 });
      const verdicts = [];
      for (const week of firstWeeks(5)) {
        const rows = Object.entries(teams).map(([team, bowlers], index) => {
          const names = Object.keys(bowlers).slice(0, rules.format === "individual" ? 2 : 1);
          const at = (slot) => 12 * (week - 1) + 4 * index + 2 * slot;
          return { team, lines: names.map((name, slot) => [name, scores[at(slot)], scores[at(slot) + 1]]) };
        });
        for (const hasBoth of [false, true]) {
          for (const { team, lines } of rows) {
            season = recap(season, week, team, ...lines.map(([name, a, b]) => `${name} ${a} ${hasBoth ? b : "."}`));
          }
          verdicts.push(...Object.entries(verdictsIn(season)));
        }
      }
      const final = new Figures(season).standings().teams;
      for (const [team, verdict] of verdicts) {
        const { place, tied } = final.find(({ name }) => name === team);
        expect(verdict === "clinched" ? place === 1 && !tied : place > 1).toBe(true);
        said[verdict]++;
      }
    }),
    seeded(20),
  );
  expect(Math.min(said.clinched, said.eliminated)).toBeGreaterThan(5);
});
