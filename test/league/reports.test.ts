import { expect, test } from "vitest";
import { finalReport } from "../../src/league/reports/final.js";
import { highsOf } from "../../src/league/reports/highs.js";
import { honoursOf } from "../../src/league/reports/honours.js";
import { plainRules } from "../../src/league/reports/plain-rules.js";
import { listBreaches } from "../../src/league/results/eligibility.js";
import { Figures } from "../../src/league/results/figures.js";
import { changeCalendar } from "../../src/league/schedule/plan.js";
import { setPairings } from "../../src/league/schedule/schedule.js";
import { withMatch, withSide } from "../../src/league/season/entry.js";
import { moveBowler, withMembers } from "../../src/league/season/roster.js";
import { matchFor, newId, recap, seasonOf, tableOf, withFields } from "./seasons.js";

const doubles = { Owls: { Ada: 150, Bo: 160 }, Jays: { Cy: 140, Di: 170 } };
const groups = { Ada: { group: "Women" }, Bo: { group: "Men" }, Cy: { group: "Men" }, Di: { group: "women" } };
const week = (season, number, owls, jays) => recap(recap(season, number, "Owls", ...owls), number, "Jays", ...jays);
const breaches = (season) =>
  listBreaches(new Figures(season)).map(({ week: at, team, text }) => `${at} ${team}: ${text}`);
const oneGame = (rules, teams = doubles) => seasonOf(teams, rules, { games: 1 });

function bowledOn(season, number, team, date) {
  const match = matchFor(season, number, team);
  return withMatch(season, withSide(match, { ...match.sides.find(({ teamId }) => teamId === team), date }));
}

test("a roster that is too large, a lineup over the cap and a group that is short are listed, and cost nothing", () => {
  const rules = { eligibility: { rosterSize: 2, lineupAverage: 320 }, groups: { Women: { inLineup: 1 } } };
  const withSue = withFields(withMembers(oneGame(rules), [{ id: "Sue", name: "Sue" }]), {
    ...groups,
    Sue: { enteringAverage: 161 },
  });
  expect(breaches(withSue)).toEqual([]);
  const season = week(moveBowler(withSue, "Sue", "Jays", 2), 1, ["Sue 200", "Bo 200"], ["Cy 100", "Vacant v"]);
  expect(breaches(season)).toEqual([
    "2 Jays: The roster has 3 bowlers, and may have 2.",
    "1 Owls: The lineup's entering averages add up to 321, and the cap is 320.",
    "1 Owls: The lineup needs 1 of the Women, and has none.",
  ]);
  expect(tableOf(season)[0]).toBe("1 Owls 2-0-0");
});

test("a position round and a play-off need their games, but not from an absentee", () => {
  const start = changeCalendar(
    oneGame({ eligibility: { positionRoundGames: 1, playOffGames: 2 } }),
    { positionRounds: [2], specialWeeks: [{ week: 3, kind: "play-off" }] },
    newId,
  );
  const paired = (season, number) => setPairings(season, number, [{ lanes: [1, 2], teamIds: ["Owls", "Jays"] }], newId);
  const first = week(start, 1, ["Ada 150", "Bo a"], ["Cy 150", "Di a"]);
  const second = week(paired(first, 2), 2, ["Ada 150", "Bo 150"], ["Cy 150", "Di a"]);
  const third = paired(second, 3);
  const stake = { kind: "play-off", format: "bracket", teamIds: ["Owls", "Jays"], round: 1 };
  expect(breaches(withMatch(third, { ...matchFor(third, 3, "Owls"), stake }))).toEqual([
    "3 Owls: Bo has 1 game, and a play-off needs 2.",
    "3 Jays: Di has 0 games, and a play-off needs 2.",
    "2 Owls: Bo has 0 games, and a position round needs 1.",
  ]);
});

test("a substitute who is new after the last week is listed, and one who had bowled is not", () => {
  const first = recap(oneGame({ eligibility: { lastWeekForNewSubstitutes: 1 } }), 1, "Owls", "Sue 150", "Bo 150");
  expect(breaches(recap(first, 2, "Owls", "Sue 150", "Zed 150"))).toEqual([
    "2 Owls: Zed had not bowled here by week 1, the last for new substitutes.",
  ]);
});

test("the second pre-bowl is one too many", () => {
  let season = oneGame({ eligibility: { preBowls: 1 } });
  for (const number of [1, 2])
    season = bowledOn(
      recap(season, number, "Owls", "Ada 150", `Bo ${number === 1 ? "a" : 150}`),
      number,
      "Owls",
      "2026-08-30",
    );
  expect(breaches(season)).toEqual(["2 Owls: This is pre-bowl 2 for Ada, and a season allows 1."]);
});

test("nobody bowls for two teams on one night, but may on two days", () => {
  const teams = { Owls: { Ada: 150 }, Jays: { Bo: 150 }, Wrens: { Cy: 150 }, Larks: { Di: 150 } };
  const season = recap(
    recap(oneGame({ eligibility: { oneMatchANight: true } }, teams), 1, "Owls", "Sue 150"),
    1,
    "Wrens",
    "Sue 150",
  );
  expect(breaches(season)).toEqual([
    "1 Owls: Sue also bowls for Wrens that night.",
    "1 Wrens: Sue also bowls for Owls that night.",
  ]);
  expect(breaches(bowledOn(season, 1, "Wrens", "2026-08-30"))).toEqual([]);
});

test("the week's highs and averages are listed by group", () => {
  const season = week(withFields(oneGame({}), groups), 1, ["Ada 120", "Bo 200"], ["Cy 210", "Di 130"]);
  const { week: highs, averages } = highsOf(new Figures(season), 1, 1);
  expect(highs.groups.map(({ group, bowlers }) => `${group} ${bowlers.scratchGame[0].name}`)).toEqual([
    "Men Cy",
    "Women Di",
  ]);
  expect(averages.map(({ bowlers: [first] }) => `${first.name} ${first.score}`)).toEqual(["Cy 210", "Di 130"]);
});

test("honour scores need an opponent, and local awards go by the night's average", () => {
  const local = [
    { name: "200 pin", score: 200, averageUpTo: 145 },
    { name: "75 over", overAverage: 75 },
    { name: "140 over", of: "series", overAverage: 140 },
  ];
  const start = seasonOf({ Owls: { Ada: 250, Bo: 146 }, Jays: { Cy: 145, Di: null } }, { awards: { local } });
  const season = week(start, 1, ["Ada 300 250 250", "Bo 220 179 179"], ["Cy 220 177 177", "Di 290 1 1"]);
  const earned = (of) => honoursOf(new Figures(of), 1).map(({ name, award, score }) => `${name} ${award} ${score}`);
  const locals = ["Bo 140 over 578", "Cy 200 pin 220", "Cy 75 over 220"];
  expect(earned(season)).toEqual(["Ada 300 game 300", "Ada 800 series 800", ...locals]);
  expect(earned(bowledOn(season, 1, "Owls", "2026-08-30"))).toEqual(locals);
});

test("with one prize a bowler, the larger comes first and the next bowler moves up", () => {
  const winners = (awards) => {
    const start = seasonOf(doubles, { handicap: null, awards }, { games: 2 });
    const season = week(start, 1, ["Ada 250 250", "Bo 240 100"], ["Cy 200 200", "Di 180 180"]);
    const [{ highAverage, highs, mostImproved }] = finalReport(new Figures(season), 1).groups;
    return [highAverage, highs.scratchSeries, highs.scratchGame, mostImproved].map(([first]) => first?.name).join();
  };
  expect(winners({})).toBe("Ada,Ada,Ada,Ada");
  expect(winners({ onePrize: true })).toBe("Ada,Cy,Bo,Di");
  expect(winners({ onePrize: true, prizeOrder: ["scratchGame"] })).toBe("Cy,Di,Ada,Bo");
});

test("a bowler with no entering average improves from their first games, where the league says how many", () => {
  const improved = (awards) => {
    const start = seasonOf({ Owls: { Ada: null }, Jays: { Bo: 200 } }, { awards });
    return finalReport(new Figures(recap(start, 1, "Owls", "Ada 100 111 149"))).groups[0].mostImproved;
  };
  expect([improved({}), improved({ improvedFromGames: 2 })]).toMatchObject([
    [],
    [{ name: "Ada", from: 105, score: 15 }],
  ]);
});

const wordsOf = (rules) => plainRules(seasonOf(doubles, rules)).flatMap(({ sentences }) => sentences);

/** Every figure and switch in some rules, each as rules of its own. */
function* leavesOf(rules, wrap = (leaf) => leaf) {
  for (const [key, value] of Object.entries(rules)) {
    const inside = (leaf) => wrap({ [key]: leaf });
    if (value && typeof value === "object" && !Array.isArray(value)) yield* leavesOf(value, inside);
    else yield inside(value);
  }
}

test("the rules in plain words change with every setting", () => {
  const changed = {
    format: "scotch",
    handicap: { percent: 80, basis: 200, max: 50, negative: true, team: "basis" },
    lanes: "stay",
    practiceMinutes: 5,
    chances: false,
    lateUntilFrame: 3,
    enteringAverageGames: 9,
    average: { dropLimit: 10, rollingGames: 30 },
    absent: { minus: 5, percent: 10, score: 125, handicap: false },
    vacancy: { score: 130, average: 150 },
    groups: { Women: { handicap: { max: 35 }, vacancy: { score: 110, average: 140 }, extraPins: 8, inLineup: 1 } },
    legalLineup: 2,
    bestScores: 1,
    unopposed: { mode: "win", within: 5, withinPercent: 10 },
    points: { game: 2, series: 3, bowlerGame: 1, bowlerSeries: 1, perPins: 50, allPlayAll: 1 },
    tieBreak: "scratch",
    splitAfterWeeks: [2],
    playOffs: { format: "stepladder", wildCards: 2, decidedBy: "pins" },
    eligibility: {
      rosterSize: 4,
      lineupAverage: 400,
      positionRoundGames: 9,
      playOffGames: 9,
      lastWeekForNewSubstitutes: 3,
      preBowls: 0,
      oneMatchANight: true,
    },
    awards: {
      minimumGames: 9,
      substitutes: true,
      improvedFromGames: 6,
      onePrize: true,
      local: [{ name: "Pin", score: 200 }],
    },
  };
  const all = [{}, ...leavesOf(changed)].map((rules) => wordsOf(rules).join(" "));
  expect(new Set(all).size).toBe(all.length);
  expect(all.join()).not.toMatch(/undefined|null|NaN|false/);
  expect(wordsOf({ vacancy: changed.vacancy })).toContain(
    "A vacancy scores 130, with a handicap of 63 from an average of 150.",
  );
});
