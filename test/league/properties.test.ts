import fc from "fast-check";
import { expect, test } from "vitest";
import { pairDeciders } from "../../src/league/play-offs/pairing.js";
import { playOffsOf } from "../../src/league/play-offs/play-offs.js";
import { finalReport } from "../../src/league/reports/final.js";
import { honoursOf } from "../../src/league/reports/honours.js";
import { plainRules } from "../../src/league/reports/plain-rules.js";
import { listBreaches } from "../../src/league/results/eligibility.js";
import { Figures } from "../../src/league/results/figures.js";
import { changeCalendar } from "../../src/league/schedule/plan.js";
import { drawSchedule } from "../../src/league/schedule/schedule.js";
import { withMatch } from "../../src/league/season/entry.js";
import { pointsOnOffer, sharesALine } from "../../src/league/season/rules.js";
import { matchWorking } from "../../src/league/working/working.js";
import { anyRules } from "./any-rules.js";
import { matchFor, newId, recap, seasonOf, withFields } from "./seasons.js";

const names = ["A", "B", "C", "D", "E"];
const teams = Object.fromEntries(names.map((name, n) => [name, { [`${name}1`]: 140 + 5 * n, [`${name}2`]: null }]));
const game = fc.oneof(fc.constantFrom("140", "150", "a", "a150", "v", "d120", "i73", "x170"), fc.nat(300).map(String));
const rows = (games) => fc.array(fc.array(games, { minLength: 2, maxLength: 2 }), { minLength: 2, maxLength: 2 });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function leagueWith(rules, weeks) {
  const divisions = names.map((name, n) => [name, rules.scheduleInsideDivisions ? { division: "EW"[n % 2] } : {}]);
  const fields = {
    ...Object.fromEntries(divisions),
    A1: { group: "Women" },
    B2: { group: "Women" },
    C1: { carriedPins: 451, carriedGames: 3 },
  };
  return drawSchedule(withFields(seasonOf(teams, rules, { weeks, games: 2 }), fields), 1, newId);
}

function typed(season, week, team, lines) {
  const own = lines.slice(0, sharesALine(season.rules) ? 1 : 2);
  return recap(season, week, team, ...own.map((games, n) => `${team}${n + 1} ${games.join(" ")}`));
}

test("won, lost and unearned add up to the points on offer, and every figure has its working", () => {
  const night = fc.array(rows(game), { minLength: 10, maxLength: 10 });
  const formats = new Set();
  const property = fc.property(anyRules, night, (given, recaps) => {
    let season = leagueWith(given, 2);
    recaps.forEach((lines, n) => (season = typed(season, 1 + (n % 2), names[n >> 1], lines)));
    const figures = new Figures(season);
    const offer = pointsOnOffer(season.rules, season) + given.points.allPlayAll * 2 * (names.length - 1);
    const { teams: part, yearToDate } = figures.standings();
    const sides = figures.allMatches().flatMap((match) => match.sides);
    for (const { id, won, lost, unearned } of yearToDate ?? part) {
      const forPins = sum(sides.filter(({ teamId }) => teamId === id).map(({ pinPoints = 0 }) => pinPoints));
      expect(won + lost + unearned - forPins).toBe(2 * offer);
    }
    for (const { id, sides: both } of figures.allMatches()) {
      const headToHead = both.map(
        ({ points, pinPoints = 0, allPlayAll }) => points - pinPoints - (allPlayAll?.won ?? 0),
      );
      expect(sum(headToHead)).toBeLessThanOrEqual(pointsOnOffer(season.rules, season));
      const working = matchWorking(figures, id);
      expect(working.sides.map((side) => sum(side.points.map(({ won }) => won)))).toEqual(
        both.map((side) => side.points),
      );
      expect(JSON.stringify(working)).not.toMatch(/undefined|NaN|secretary set/);
    }
    expect(JSON.stringify([plainRules(season), listBreaches(figures), honoursOf(figures)])).not.toMatch(
      /undefined|NaN/,
    );
    for (const { highAverage, mostImproved, highs } of given.awards.onePrize ? finalReport(figures).groups : []) {
      const winners = [highAverage, mostImproved, ...Object.values(highs)].flat().map(({ id }) => id);
      expect(new Set(winners).size).toBe(winners.length);
    }
    formats.add(given.format);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
  expect(formats.size).toBe(3);
});

test("figures carried through any series of changes equal a fresh calculation", () => {
  const change = fc.record({
    week: fc.integer({ min: 1, max: 4 }),
    team: fc.constantFrom(...names),
    lines: rows(fc.oneof(game, game, fc.constant("."))),
    date: fc.constantFrom(undefined, undefined, "2026-08-30", "2026-09-10", "2026-09-15", "2026-10-01"),
  });
  const property = fc.property(
    anyRules,
    fc.array(change, { minLength: 5, maxLength: 20, size: "max" }),
    (given, changes) => {
      let figures = new Figures(leagueWith(given, 4));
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

test("under any rules, roll-offs and play-offs lead to one champion and move no point", () => {
  const specialWeeks = [3, 4, 5, 6, 7, 8].map((week) => ({ week, kind: week < 5 ? "roll-off" : "play-off" }));
  let champions = 0;
  const property = fc.property(
    anyRules,
    fc.infiniteStream(fc.noBias(fc.integer({ min: 90, max: 260 }))),
    (given, pins) => {
      const scores = () => [1, 2].map(() => [1, 2].map(() => pins.next().value));
      const bowl = (season, week) =>
        names.reduce(
          (soFar, team) => (matchFor(soFar, week, team) ? typed(soFar, week, team, scores()) : soFar),
          season,
        );
      const start = changeCalendar(
        leagueWith({ ...given, playOffs: given.playOffs ?? {} }, 8),
        { specialWeeks },
        newId,
      );
      let figures = new Figures(bowl(bowl(start, 1), 2));
      const points = (week) =>
        figures
          .standings(week)
          .teams.map(({ id, won }) => `${id} ${won}`)
          .sort();
      const before = points(2);
      for (const { week, kind } of specialWeeks) {
        const { ties, champion, meetings } = playOffsOf(figures);
        const isDue =
          kind === "roll-off"
            ? ties.length > 0
            : ties.length === 0 && !champion && !meetings.some(({ level }) => level);
        if (!isDue) continue;
        const paired = new Figures(pairDeciders(figures, week, { fun: week % 2 === 0 }, newId));
        paired.standings(8);
        figures = new Figures(bowl(paired.season, week), paired);
        expect(playOffsOf(figures)).toEqual(playOffsOf(new Figures(figures.season)));
      }
      const { ties, champion, meetings, flags, seeds } = playOffsOf(figures);
      expect([points(8), flags]).toEqual([before, []]);
      expect(champion !== null).toBe(ties.length === 0 && !meetings.some(({ level }) => level));
      if (champion) champions += Number(seeds.some(({ teamId }) => teamId === champion.teamId));
    },
  );
  fc.assert(property, { seed: 4, numRuns: 60 });
  expect(champions).toBeGreaterThan(50);
});
