// Each rule of scores, averages and points, worked by hand. Unless a test says otherwise, handicap is 90% of 220.
import { expect, test } from "vitest";
import { Figures } from "../../src/league/results/figures.js";
import { drawSchedule, positionPairings } from "../../src/league/schedule/schedule.js";
import { withMatch } from "../../src/league/season/entry.js";
import { withStarters } from "../../src/league/season/line-up.js";
import { amendRules, resolveRules } from "../../src/league/season/resolve-rules.js";
import { recordRollOff } from "../../src/league/season/rulings.js";
import { bowlerWorking } from "../../src/league/working/working.js";
import { bowlerIn, matchFor, newId, recap, seasonOf, sideIn, tableOf, withFields, workingIn } from "./seasons.js";

const doubles = { Owls: { Ada: 155, Bo: 150 }, Jays: { Cy: 140, Di: 170 } };
const trios = { Owls: { Ada: 200, Bo: 150, Ed: 120 }, Jays: { Cy: 140, Di: 170, Flo: 160 } };
const singles = { Owls: { Ada: 150 }, Jays: { Bo: 150 }, Wrens: { Cy: 150 }, Larks: { Di: 150 } };
const oneGame = (teams, rules) => seasonOf(teams, rules, { games: 1 });

/** The Owls' first game, as `scratch+handicap`. */
function firstGame(season, ...rows) {
  const [{ scratch, handicap, finished }] = sideIn(recap(season, 1, "Owls", ...rows), 1, "Owls").games;
  return finished ? `${scratch}+${handicap}` : "unfinished";
}

const night = (season, week, scores) =>
  Object.entries(scores).reduce((soFar, [team, row]) => recap(soFar, week, team, row), season);

test.each([
  // Ada's handicap is 58 and Bo's 63.
  ["the average less 10% is 139", { absent: { percent: 10 } }, "239+121", "less 10% is 139.5, which is 139"],
  ["a flat score keeps the handicap", { absent: { score: 125 } }, "225+121", "flat score of 125"],
  ["a flat score may have none", { absent: { score: 125, handicap: false } }, "225+63", "gets no handicap"],
  [
    "none is none from the team's basis too",
    { absent: { handicap: false }, handicap: { team: "basis" } },
    "245+63",
    "no handicap",
  ],
])("absent: %s", (_, rules, game, working) => {
  const season = oneGame(doubles, rules);
  expect(firstGame(season, "Ada a", "Bo 100")).toBe(game);
  expect(workingIn(recap(season, 1, "Owls", "Ada a", "Bo 100"), 1, "Owls").lines[0].games[0]).toContain(working);
});

test("an unopposed team must come within a percent of its averages: 305 less 10% is 274", () => {
  const season = oneGame({ Owls: doubles.Owls }, { unopposed: { withinPercent: 10 } });
  const bowled = (pins) => sideIn(recap(season, 1, "Owls", "Ada 174", `Bo ${pins}`), 1, "Owls");
  expect([bowled(99), bowled(100)]).toMatchObject([{ unearned: 2, games: [{ target: 274 }] }, { points: 2 }]);
});

test("a vacancy of 130 at an average of 150 counts 130 + 63, and d120 has no handicap", () => {
  const season = oneGame(doubles, { vacancy: { score: 130, average: 150 } });
  expect(firstGame(season, "Bo 100", "Vacant v")).toBe("230+126");
  expect(firstGame(season, "Bo 100", "Vacant v110")).toBe("210+126");
  expect(firstGame(season, "Bo 100", "Vacant d120")).toBe("220+63");
  expect(sideIn(recap(season, 1, "Owls", "Bo 100", "Vacant D"), 1, "Owls").lines[1].games).toMatchObject([
    { total: 130, handicap: 0, typed: "d", kind: "vacant" },
  ]);
});

test("x170 enters the average and not the team's total, beside a full lineup or in it", () => {
  const season = oneGame(doubles, {});
  expect(firstGame(season, "Ada 100", "Sue x170", "Bo 100")).toBe("200+121");
  expect(firstGame(season, "Ada x170", "Bo 100")).toBe("100+63");
  expect(bowlerIn(recap(season, 1, "Owls", "Ada x170", "Bo 100"), "Ada")).toMatchObject({
    games: 1,
    average: 170,
    highGame: null,
  });
});

test("entering at 180 and now at 160, a drop limit of 10 gives 45, and a newcomer is exempt", () => {
  const start = seasonOf({ Owls: { Ada: 180, Bo: null }, Jays: doubles.Jays }, { average: { dropLimit: 10 } });
  const season = recap(start, 1, "Owls", "Ada 160 160 160", "Bo 160 160 160");
  expect(bowlerIn(season, "Ada")).toMatchObject({ average: 160, handicap: 45 });
  expect(sideIn(recap(season, 2, "Owls", "Ada a a a", "Bo 1 1 1"), 2, "Owls").lines).toMatchObject([
    { average: 160, handicap: 45, series: 450 },
    { average: 160, handicap: 54 },
  ]);
  expect(bowlerWorking(new Figures(season), "Ada").handicap).toBe(
    "It comes from no less than the entering average less 10, which is 170. 90% of (220 − 170) = 45.",
  );
});

test("a rolling average of four takes one carried game at 150 and three of 200", () => {
  const start = withFields(seasonOf(singles, { average: { rollingGames: 4 } }), {
    Ada: { carriedPins: 900, carriedGames: 6 },
  });
  const season = recap(start, 1, "Owls", "Ada 200 200 200");
  // Only the last 200 stays, so 188 × 4 − 200 raises it.
  expect(bowlerIn(season, "Ada")).toMatchObject({
    games: 9,
    pins: 1500,
    average: 187,
    handicap: 29,
    toRaise: 552,
    toDrop: 548,
  });
  expect(bowlerIn(recap(season, 2, "Owls", "Ada 100 110 120"), "Ada").average).toBe(132);
  expect(bowlerWorking(new Figures(season), "Ada").average).toMatch(/^Only the last 4 games count: 750 pins ÷ 4/);
});

test("the best two of three go by handicap: 170 + 18 is left out for 130 + 63 and 100 + 90", () => {
  const season = recap(oneGame(trios, { bestScores: 2 }), 1, "Owls", "Ada 170", "Bo 130", "Ed 100");
  const { games, lines } = sideIn(season, 1, "Owls");
  expect(games[0]).toMatchObject({ scratch: 230, handicap: 153 });
  expect(lines.map((line) => line.games[0].dropped)).toEqual([true, undefined, undefined]);
  expect(bowlerIn(season, "Ada").average).toBe(170);
  expect(workingIn(season, 1, "Owls")).toMatchObject({ handicaps: ["63 + 90 = 153."] });
});

test("a group has its own cap, extra pins after it, and the vacancy of a lineup that lacks it", () => {
  const women = { handicap: { max: 35 }, vacancy: { score: 110 }, extraPins: 8 };
  const season = withFields(oneGame(doubles, { groups: { Women: women } }), { Ada: { group: "WOMEN" } });
  expect(firstGame(season, "Ada 100", "Bo 100")).toBe("200+106");
  expect(firstGame(season, "Bo 100", "Vacant v")).toBe("210+106");
  expect(firstGame(season, "Ada 100", "Vacant v")).toBe("220+133");
  expect(workingIn(season, 1, "Owls").lines[0].handicap).toMatch(
    /The most allowed is 35. WOMEN get 8 extra pins, which makes 43.$/,
  );
});

test("a vacancy is in the group that is short of its number, and extra pins need no handicap", () => {
  const groups = {
    Men: { inLineup: 1, vacancy: { score: 140 } },
    Women: { inLineup: 2, vacancy: { score: 110 }, extraPins: 8 },
  };
  const season = withFields(oneGame(trios, { handicap: null, groups }), {
    Ada: { group: "Women" },
    Bo: { group: "Men" },
  });
  expect(firstGame(season, "Ada 100", "Bo 100", "Vacant v")).toBe("310+16");
});

test("Scotch doubles: half of 90% of (440 − 305) is 60, and nobody's average moves", () => {
  const season = recap(seasonOf(doubles, { format: "scotch" }), 1, "Owls", "Ada 180 190 200");
  expect(sideIn(season, 1, "Owls")).toMatchObject({
    totals: [240, 250, 260],
    lines: [{ name: "Ada / Bo", average: 152, handicap: 60 }],
  });
  expect(bowlerIn(season, "Ada")).toMatchObject({ games: 0, average: 155 });
  expect(workingIn(season, 1, "Owls").handicaps[0]).toContain("For one line, 121 ÷ 2 = 60.5, which is 60");
  expect(() => recap(season, 1, "Owls", "Ada 1 1 1", "Bo 1 1 1")).toThrow("bowls one line");
});

test("Baker: (18 + 63 + 90) ÷ 3 is 57, and a vacancy or a new order is the team's own", () => {
  const season = oneGame(trios, { format: "baker" });
  expect(firstGame(season, "Ada 180")).toBe("180+57");
  expect(sideIn(recap(season, 1, "Owls", "Bo 180"), 1, "Owls").lines).toMatchObject([
    { name: "Bo / Ada / Ed", handicap: 57 },
  ]);

  const match = matchFor(season, 1, "Owls");
  const starters = [null, "Bo", "Ada"].map((bowlerId) => ({ bowlerId }));
  const short = withMatch(season, withStarters(new Figures(season).lookup, match, match.sides[0], starters));
  expect(sideIn(short, 1, "Owls").lines).toMatchObject([
    { name: "Bo / Ada", handicap: 57, crew: [{}, { name: "Vacant" }, {}] },
  ]);
});

test("Petersen: 163 + 63 is four whole fifties, beside the point for winning", () => {
  const rules = { points: { game: 1, series: 0, perPins: 50 } };
  const season = night(oneGame(singles, rules), 1, { Owls: "Ada 163", Jays: "Bo 136" });
  expect(tableOf(season).slice(0, 2)).toEqual(["1 Owls 5-0-0", "2 Jays 3-1-0"]);
  expect(workingIn(season, 1, "Jays").points[1].working).toBe("A point for every whole 50 pins of 199: 3 points.");
});

test("all-play-all: a point for each team that scored less and half for a tie, as their games come in", () => {
  const start = oneGame(singles, { points: { game: 0, series: 0, allPlayAll: 1 } });
  const three = night(start, 1, { Owls: "Ada 200", Jays: "Bo 150", Wrens: "Cy 150" });
  expect(tableOf(three)).toEqual(["1 Owls 2-0-0", "2 Jays 0.5-1.5-0", "2 Wrens 0.5-1.5-0", "4 Larks 0-0-0"]);
  const four = recap(three, 1, "Larks", "Di a");
  expect(tableOf(four)).toEqual(["1 Owls 3-0-0", "2 Jays 1.5-1.5-0", "2 Wrens 1.5-1.5-0", "4 Larks 0-3-0"]);
  expect(workingIn(four, 1, "Jays").points.at(-1).working).toBe(
    "Against all the league, it beat 1 of 3 teams and tied with 1: 1½ points.",
  );
});

test("teams level on points go by scratch pins where the league says so", () => {
  const teams = { ...singles, Larks: { Di: 100 } };
  const scores = { Owls: "Ada 250", Jays: "Bo 150", Wrens: "Cy 250", Larks: "Di 120" };
  const lastTwo = (rules) => tableOf(night(oneGame(teams, rules), 1, scores)).slice(2);
  expect(lastTwo({})).toEqual(["3 Larks 0-2-0", "4 Jays 0-2-0"]);
  expect(lastTwo({ tieBreak: "scratch" })).toEqual(["3 Jays 0-2-0", "4 Larks 0-2-0"]);
});

const divided = (season, names) =>
  withFields(season, Object.fromEntries(season.teams.map(({ id }, index) => [id, { division: names[index] }])));

test("each division has its places, and its own roll-off", () => {
  const start = divided(oneGame(singles, {}), ["East", "West", "East", "West"]);
  let season = night(start, 1, { Owls: "Ada 200", Jays: "Bo 150", Wrens: "Cy 190", Larks: "Di 100" });
  const places = () =>
    new Figures(season)
      .standings()
      .teams.map(({ name, division }) => `${name} ${division.name} ${division.place}`)
      .sort();
  expect(places()).toEqual(["Jays West 1", "Larks West 1", "Owls East 1", "Wrens East 1"]);
  for (const teamIds of [
    ["Wrens", "Owls"],
    ["Larks", "Jays"],
  ])
    season = recordRollOff(new Figures(season), { week: 1, scope: "part", teamIds });
  expect(places()).toEqual(["Jays West 2", "Larks West 1", "Owls East 2", "Wrens East 1"]);
});

test("a schedule can stay inside its divisions, position rounds too", () => {
  const teams = Object.fromEntries([..."ABCDEFG"].map((name) => [name, { [name + 1]: 150 }]));
  const start = divided(seasonOf(teams, { scheduleInsideDivisions: true }, { weeks: 3 }), [..."EWEWEWE"]);
  const season = drawSchedule(start, 1, newId);
  const met = (pairs) =>
    pairs
      .map((ids) => ids.sort().join(""))
      .sort()
      .join(" ");
  expect(met(season.matches.map(({ sides }) => sides.map(({ teamId }) => teamId)))).toBe(
    "AC AE AG B BD BF CE CG D DF EG F",
  );
  expect(met(positionPairings(new Figures(season), 2).map(({ teamIds }) => teamIds))).toBe("AC BD EG F");
});

const format = { discipline: "tenpin", teamSize: 2, gamesPerMatch: 3 };

test.each([
  [{ absent: { percent: 10, score: 120 } }, "less 10% and a flat score of 120"],
  [{ bestScores: 3 }, "best 3 scores cannot count when only 2 bowl"],
  [{ bestScores: 1, handicap: { team: "basis" } }, "each bowler's own handicap"],
  [{ groups: { Men: { inLineup: 2 }, Women: { inLineup: 1 } } }, "groups need 3 bowlers"],
  [{ groups: { Men: {}, MEN: {} } }, "two sets of rules"],
  [
    { handicap: null, groups: { Men: { handicap: { max: 9 } } } },
    "scratch league cannot have a highest handicap for Men",
  ],
  [{ groups: { Men: { vacancy: { score: 301 } } } }, "vacancy score of Men, 301"],
  [{ points: { allPlayAll: 1 }, handicap: { team: "difference" } }, "All-play-all compares every team"],
  [{ format: "baker", points: { bowlerGame: 1 } }, "In Baker a team bowls one line"],
  [{ format: "scotch", average: { rollingGames: 9 } }, "no rolling average"],
  [{ eligibility: { rosterSize: 1 } }, "largest roster of 1"],
  [{ points: { game: 0, series: 0, perPins: 50 }, playOffs: {} }, "Decide them by pins"],
  [{ awards: { local: [{ name: "Pin" }] } }, "The award Pin needs a score"],
])("%j is refused by name", (rules, cause) => {
  expect(() => resolveRules(rules, format)).toThrow(cause);
});

test("a change to one group leaves the others, and a null takes one away", () => {
  const rules = resolveRules({ groups: { Women: { extraPins: 8 }, Juniors: { inLineup: 1 } } }, format);
  const amended = amendRules(rules, { groups: { women: { handicap: { max: 35 } }, Juniors: null } }, format);
  expect(amended.groups).toEqual({ Women: { ...rules.groups.Women, handicap: { max: 35 } } });
});
