import fc from "fast-check";
import { expect, test } from "vitest";
import { Figures } from "../../src/league/results/figures.js";
import { matchWorking } from "../../src/league/results/working.js";
import { withMatch } from "../../src/league/season/entry.js";
import { pointsOnOffer } from "../../src/league/season/rules.js";
import { matchFor, recap, seasonOf } from "./seasons.js";

const names = ["A", "B", "C", "D", "E"];
const teams = Object.fromEntries(names.map((name, n) => [name, { [`${name}1`]: 140 + 5 * n, [`${name}2`]: null }]));
const game = fc.oneof(fc.constantFrom("140", "150", "a", "a150", "v", "i73"), fc.nat(300).map(String));
const rows = (games) => fc.array(fc.array(games, { minLength: 2, maxLength: 2 }), { minLength: 2, maxLength: 2 });
const rules = fc.record({
  handicap: fc.option(fc.record({ team: fc.constantFrom("sum", "difference", "basis"), negative: fc.boolean() })),
  legalLineup: fc.nat(2),
  unopposed: fc.record({ mode: fc.constantFrom("earn", "win") }),
  points: fc.record({ game: fc.constantFrom(1, 2), series: fc.nat(2), bowlerGame: fc.nat(1), bowlerSeries: fc.nat(1) }),
  splitAfterWeeks: fc.constantFrom([], [1]),
});
const typed = (season, week, team, lines) =>
  recap(season, week, team, ...lines.map((games, n) => `${team}${n + 1} ${games.join(" ")}`));

test("won, lost and unearned add up to the points on offer", () => {
  const night = fc.array(rows(game), { minLength: 10, maxLength: 10 });
  const property = fc.property(rules, night, (given, recaps) => {
    let season = seasonOf(teams, given, { weeks: 2, games: 2 });
    recaps.forEach((lines, n) => (season = typed(season, 1 + (n % 2), names[n >> 1], lines)));
    const figures = new Figures(season);
    const offer = pointsOnOffer(season.rules, season);
    const { teams: part, yearToDate } = figures.standings();
    for (const team of yearToDate ?? part) expect(team.won + team.lost + team.unearned).toBe(2 * offer);
    for (const { id, sides } of figures.allMatches()) {
      expect(sides[0].points + (sides[1]?.points ?? 0)).toBeLessThanOrEqual(offer);
      const shown = matchWorking(figures, id).sides.map((side) => side.points.reduce((sum, { won }) => sum + won, 0));
      expect(shown).toEqual(sides.map((side) => side.points));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});

test("figures carried through any series of changes equal a fresh calculation", () => {
  const change = fc.record({
    week: fc.integer({ min: 1, max: 4 }),
    team: fc.constantFrom(...names),
    lines: rows(fc.oneof(game, game, fc.constant("."))),
    date: fc.constantFrom(undefined, undefined, "2026-08-30", "2026-09-10", "2026-09-15", "2026-10-01"),
  });
  const property = fc.property(
    rules,
    fc.array(change, { minLength: 5, maxLength: 20, size: "max" }),
    (given, changes) => {
      let figures = new Figures(seasonOf(teams, given, { games: 2 }));
      for (const { week, team, lines, date } of changes) {
        const season = typed(figures.season, week, team, lines);
        figures = new Figures(withMatch(season, { ...matchFor(season, week, team), date }), figures);
        const all = (of) => JSON.stringify([of.allMatches(), [1, 2, 3, 4].map((number) => of.standings(number))]);
        expect(all(figures)).toBe(all(new Figures(figures.season)));
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 60 });
});
