import { expect, test } from "vitest";
import { bracketOrder, playKnockout } from "../../src/competition/knockout.js";
import { pairDeciders } from "../../src/league/play-offs/pairing.js";
import { playOffsOf } from "../../src/league/play-offs/play-offs.js";
import { finalReport } from "../../src/league/reports/final.js";
import { Figures } from "../../src/league/results/figures.js";
import { warningsOfPairing } from "../../src/league/results/warnings.js";
import { titleOf } from "../../src/league/schedule/pairing.js";
import { changeCalendar } from "../../src/league/schedule/plan.js";
import { setPairings } from "../../src/league/schedule/schedule.js";
import { adjustPoints, recordRollOff } from "../../src/league/season/rulings.js";
import { bowlerIn, newId, recap, seasonOf, tableOf, withFields } from "./seasons.js";

const teams = { A: { a: 150 }, B: { b: 150 }, C: { c: 150 }, D: { d: 150 } };

/** Scratch singles of one game, a point a match. Week 1 is A v B and C v D. `kinds` follow `weeks` ordinary ones. */
function league(rules, weeks, ...kinds) {
  const season = seasonOf(
    teams,
    { handicap: null, points: { series: 0 }, ...rules },
    { weeks: weeks + kinds.length, games: 1 },
  );
  return changeCalendar(
    season,
    { specialWeeks: kinds.map((kind, index) => ({ week: weeks + index + 1, kind })) },
    newId,
  );
}

const bowl = (season, week, scores) =>
  Object.entries(scores).reduce(
    (soFar, [team, pins]) => recap(soFar, week, team, `${team.toLowerCase()} ${pins}`),
    season,
  );
const pair = (season, week, asked = {}) => pairDeciders(new Figures(season), week, asked, newId);
const titles = (season, week) =>
  season.matches.filter((match) => match.week === week).map((match) => titleOf(season, match));
const playOffs = (season) => playOffsOf(new Figures(season));
const seeds = (season) => playOffs(season).seeds.map(({ team, reason }) => `${team}: ${reason}`);
const inOrder = (order) => Object.fromEntries([...order].map((team, index) => [team, 200 - 10 * index]));
/** Three weeks in which each team beats those after it. */
const roundRobin = (season, from, order) =>
  [0, 1, 2].reduce((soFar, turn) => bowl(soFar, from + turn, inOrder(order)), season);

test("a bracket keeps the best seeds apart and gives them the byes, and a stepladder climbs from the last", () => {
  expect(bracketOrder(3)).toEqual([1, 8, 4, 5, 2, 7, 3, 6]);
  const met = (format, count, winnerOf) =>
    playKnockout(format, [1, 2, 3, 4, 5, 6].slice(0, count), winnerOf).meetings.map(
      ({ round, entries }) => `${round}:${entries.join("v")}`,
    );
  expect(met("bracket", 6, (better) => better)).toEqual(["1:4v5", "1:3v6", "2:1v4", "2:2v3", "3:1v2"]);
  expect(met("bracket", 3, () => undefined)).toEqual(["1:2v3", "2:1v"]);
  expect(met("stepladder", 4, (_, worse) => worse)).toEqual(["1:3v4", "2:2v4", "3:1v4"]);
});

test("the halves' winners meet: their games enter averages, add no points, and name the champion", () => {
  const start = league({ splitAfterWeeks: [3], playOffs: {} }, 6, "play-off");
  const regular = roundRobin(roundRobin(start, 1, "ABCD"), 4, "BCDA");
  expect(seeds(regular)).toEqual(["B: Won the second half", "A: Won the first half"]);
  expect([playOffs(regular).champion, finalReport(new Figures(regular)).complete]).toEqual([null, false]);

  const paired = pair(regular, 7, { fun: true });
  expect(titles(paired, 7)).toEqual(["B v A", "C v D"]);
  const season = bowl(paired, 7, { A: 290, B: 100, C: 300, D: 100 });
  expect(playOffs(season).champion.team).toBe("A");
  expect(tableOf(season, 7)).toEqual(tableOf(regular, 6));
  expect([bowlerIn(season, "a"), bowlerIn(season, "c")]).toMatchObject([
    { games: 7, pins: 1400, highGame: 200 },
    { games: 6 },
  ]);
  const report = finalReport(new Figures(season));
  expect([report.complete, report.minimumGames, report.groups[0].highs.scratchGame[0].score]).toEqual([true, 4, 200]);
  expect(() => pair(season, 7)).toThrow("has begun, so these pairings stand");
});

test("one who wins both halves is champion, or the next team moves up", () => {
  const twice = (repeatWinner) => {
    const start = league({ splitAfterWeeks: [3], playOffs: { repeatWinner, wildCards: 1 } }, 6, "play-off");
    return roundRobin(roundRobin(start, 1, "ABCD"), 4, "ADBC");
  };
  expect(playOffs(twice("champion"))).toMatchObject({ champion: { team: "A" }, meetings: [] });
  expect(() => pair(twice("champion"), 7)).toThrow("only A is in the play-offs");
  expect(seeds(twice("next"))).toEqual([
    "A: Won the first half and the second half",
    "D: Next in the second half",
    "B: Wild card",
  ]);
  expect(() => pair(twice("next"), 7)).toThrow("need 2 weeks from week 7 on, and have 1");
});

test("divisions' winners are seeded ahead of a wild card with a better record, and the ladder goes week by week", () => {
  const start = league({ playOffs: { format: "stepladder", wildCards: 1 } }, 3, "play-off", "play-off");
  const divisions = {
    A: { division: "East" },
    B: { division: "East" },
    C: { division: "West" },
    D: { division: "West" },
  };
  const regular = roundRobin(withFields(start, divisions), 1, "ABCD");
  expect(seeds(regular)).toEqual(["A: Won East", "C: Won West", "B: Wild card"]);
  const first = pair(regular, 4);
  expect(() => pair(first, 5)).toThrow("C v B in week 4 has no winner yet");

  const level = bowl(first, 4, { C: 150, B: 150 });
  expect(playOffs(level).meetings[0]).toMatchObject({ level: true, winnerId: null });
  const settled = recordRollOff(new Figures(level), { week: 4, scope: "part", teamIds: ["B", "C"] });
  const season = bowl(pair(settled, 5), 5, { A: 150, B: 151 });
  expect(playOffs(season)).toMatchObject({ champion: { team: "B" }, flags: [] });

  const corrected = bowl(season, 4, { C: 160 });
  expect(titles(corrected, 5)).toEqual(["A v B"]);
  expect(playOffs(corrected)).toMatchObject({
    champion: null,
    flags: ["A v B in week 5 no longer follows from the earlier results."],
  });
});

test("a correction to the season flags the seeds, and leaves them", () => {
  const season = pair(roundRobin(league({ playOffs: { wildCards: 1 } }, 3, "play-off"), 1, "ABCD"), 4);
  const { seeds: kept, flags } = playOffs(roundRobin(season, 1, "ACBD"));
  expect([kept.map(({ team }) => team), flags]).toEqual([
    ["A", "B"],
    ["The seeds stand as they were paired. By the standings they would be A, C."],
  ]);
});

test("a roll-off that is bowled settles an earlier half's tie, which holds up the play-offs", () => {
  const start = league({ splitAfterWeeks: [1], playOffs: {} }, 4, "roll-off", "play-off");
  const regular = roundRobin(bowl(start, 1, inOrder("ACBD")), 2, "BACD");
  expect(() => pair(regular, 6)).toThrow("A and C are tied for first place in the first half");
  const paired = pair(regular, 5);
  const before = new Figures(paired);
  before.standings(1);
  const season = bowl(paired, 5, { A: 100, C: 101 });
  expect(new Figures(season, before).standings(1).teams.slice(0, 2)).toMatchObject([
    { name: "C", place: 1, won: 1 },
    { name: "A", place: 2 },
  ]);
  expect(titles(pair(season, 6), 6)).toEqual(["B v C"]);
  expect(bowlerIn(season, "c").games).toBe(5);
});

test("three who tie for the season roll off by pins, and that names the champion", () => {
  // A beats B, B beats C and C beats A.
  let regular = league({}, 3, "roll-off");
  for (const { week, sides } of regular.matches) {
    const both = sides
      .map(({ teamId }) => teamId)
      .sort()
      .join("");
    regular = bowl(regular, week, inOrder(both === "AC" ? "CA" : both));
  }
  expect(playOffs(regular)).toMatchObject({ champion: null, ties: [{ title: "the season", teams: [{}, {}, {}] }] });
  const season = bowl(pair(regular, 4), 4, { A: 150, B: 140, C: 160 });
  expect([playOffs(season).champion.team, tableOf(season)]).toEqual([
    "C",
    ["1 C 2-1-0", "2 A 2-1-0", "3 B 2-1-0", "4 D 0-3-0"],
  ]);
});

test("a fun night uses up no turn, counts for nothing, and may be another discipline", () => {
  const start = league({}, 4);
  const planned = changeCalendar(start, { specialWeeks: [{ week: 2, kind: "fun", discipline: "fivepin" }] }, newId);
  expect(titles(planned, 3)).toEqual(titles(start, 2));
  const first = bowl(planned, 1, inOrder("ABCD"));
  const season = bowl(first, 2, { A: 440, B: 100 });
  expect([tableOf(season, 2), bowlerIn(season, "a").games, new Figures(season).standings(2).unfinished]).toEqual([
    tableOf(first),
    1,
    [],
  ]);
  expect(() => changeCalendar(season, { specialWeeks: [] }, newId)).toThrow("Week 2 has scores");
});

test("a double-header is two weeks on one night, and a fortnight keeps its holidays", () => {
  const season = changeCalendar(
    league({}, 4),
    { everyWeeks: 2, doubleHeaders: ["2026-09-15"], holidays: ["2026-09-29"] },
    newId,
  );
  expect(season.weeks.map(({ date }) => date)).toEqual(["2026-09-01", "2026-09-15", "2026-09-15", "2026-10-13"]);
  expect(() => changeCalendar(season, { doubleHeaders: ["2026-09-08"] }, newId)).toThrow(
    "double-header 2026-09-08 is not on",
  );
});

test("nobody leads a part that has not begun, or wins one that was bowled before the league moved here", () => {
  const start = league({ splitAfterWeeks: [3], playOffs: {} }, 6, "play-off");
  expect(seeds(start)).toEqual([]);
  expect(seeds(bowl(roundRobin(start, 1, "BACD"), 4, inOrder("BDAC")))[0]).toMatch(
    /^B: Won the first half and tied in the second/,
  );
  expect(seeds(roundRobin(start, 1, "BACD"))).toEqual(["B: Won the first half"]);

  const moved = changeCalendar(league({ splitAfterWeeks: [2], playOffs: {} }, 6, "play-off"), { firstWeek: 4 }, newId);
  const season = roundRobin(moved, 4, "ABCD");
  expect(playOffs(season)).toMatchObject({
    champion: null,
    flags: [expect.stringMatching(/^Who won the first half is not known/)],
  });
  expect(() => pair(season, 7)).toThrow("Set the seeds by hand");
  expect(titles(pair(season, 7, { teamIds: ["C", "A"] }), 7)).toEqual(["C v A"]);
});

test("a roll-off lapses when a correction puts another team in the tie", () => {
  const tied = bowl(league({}, 1, "roll-off"), 1, inOrder("ACBD"));
  const recorded = recordRollOff(new Figures(tied), { week: 1, scope: "part", teamIds: ["A", "C"] });
  for (const season of [recorded, bowl(pair(tied, 2), 2, { A: 200, C: 100 })]) {
    expect(playOffs(season).champion.team).toBe("A");
    const corrected = playOffs(bowl(season, 1, { A: 50 }));
    expect([corrected.champion, corrected.ties[0].teams.map(({ team }) => team)]).toEqual([null, ["C", "B"]]);
  }
});

test("a play-off stays one when its teams change lanes, or the league does", () => {
  const paired = pair(roundRobin(league({ playOffs: { wildCards: 1 } }, 3, "play-off"), 1, "ABCD"), 4);
  const swapped = setPairings(paired, 4, [{ lanes: [3, 4], teamIds: ["B", "A"] }], newId);
  for (const season of [swapped, changeCalendar(paired, { firstLane: 9 }, newId)]) {
    expect(playOffs(bowl(season, 4, { A: 100, B: 200 })).champion.team).toBe("B");
  }
  expect(() => setPairings(paired, 4, [{ lanes: [1, 2], teamIds: ["A", "C"] }], newId)).toThrow(
    "those teams must meet",
  );
});

test("a team that has withdrawn is not seeded, and the next is not said to have won its half", () => {
  const season = roundRobin(
    roundRobin(league({ splitAfterWeeks: [3], playOffs: {} }, 6, "play-off"), 1, "ABCD"),
    4,
    "CBAD",
  );
  expect(seeds(withFields(season, { A: { withdrawnFrom: 7 } }))).toEqual([
    "B: Next in the first half",
    "C: Won the second half",
  ]);
});

test("the table stands through the weeks that add nothing to it, and a penalty dated in one counts", () => {
  const halves = roundRobin(roundRobin(league({ splitAfterWeeks: [3, 6] }, 6, "fun"), 1, "ABCD"), 4, "BACD");
  expect(tableOf(halves, 7)).toEqual(tableOf(halves, 6));
  expect(new Figures(halves).standings(7).part).toEqual({ number: 2, fromWeek: 4, toWeek: 6 });
  const season = roundRobin(league({}, 3, "fun"), 1, "ABCD");
  const docked = adjustPoints(new Figures(season), { id: "1", week: 4, teamId: "A", points: -2, reason: "Late" });
  expect(playOffs(docked).champion.team).toBe("B");
});

test("with divisions and no play-offs first place overall is champion, and a team in none is warned of", () => {
  const divided = (rules, fields) => withFields(roundRobin(league(rules, 3), 1, "ABCD"), fields);
  const [east, west] = [{ division: "East" }, { division: "West" }];
  expect(playOffs(divided({}, { A: east, B: west, C: east, D: west })).champion.team).toBe("A");
  expect(playOffs(divided({ playOffs: {} }, { B: west, C: east, D: west })).flags).toEqual([
    "A is in no division, so it can only be a wild card.",
  ]);
});

test("pairing warns of a position round that is still to come", () => {
  const season = changeCalendar(league({ playOffs: { wildCards: 1 } }, 2, "play-off"), { positionRounds: [2] }, newId);
  expect(warningsOfPairing(new Figures(bowl(season, 1, inOrder("ABCD"))), 3)).toEqual([
    expect.stringContaining("position round in week 2"),
  ]);
});
