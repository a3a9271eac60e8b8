import { expect, test } from "vitest";
import { disciplines } from "../../src/scoring/discipline.js";
import { bestsOf } from "../../src/statistics/bests.js";
import { chooseGames, seasonOfDate } from "../../src/statistics/games.js";
import { headToHead } from "../../src/statistics/head-to-head.js";
import { lanesOf, sidesOfFrames } from "../../src/statistics/lanes.js";
import { racksIn } from "../../src/statistics/racks.js";
import { addGame, sparesOf } from "../../src/statistics/spares.js";
import { byGameOfSeries, byLeague, bySeason } from "../../src/statistics/totals.js";
import { weekByWeek } from "../../src/statistics/trend.js";
import { bowled, leaving, night } from "./games.js";

const rate = (made, chances) => ({ made, chances });
const inLeague = (id, winsPrizes = true) => ({ league: { id, week: 1, winsPrizes } });
const GAMES = [
  ...night("2026-07-28", [150, 160, 170, 180], inLeague("Summer")),
  ...night("2026-09-01", [140, 200, 161]),
  ...night("2026-09-08", [null, 230, 220]),
  ...night("2026-09-12", [99], { league: null, seriesOf: 3 }),
  ...night("2026-09-15", [171, 150, 180]),
];
const totals = (filter) => chooseGames(GAMES, filter).map(({ total }) => total);

test("a season runs from August to July", () => {
  expect(["2026-07-31", "2026-08-01", "2027-01-01"].map(seasonOfDate)).toEqual([2025, 2026, 2026]);
});

test("the last games are taken after the other filters", () => {
  expect(totals({ last: 4 })).toEqual([99, 171, 150, 180]);
  expect(totals({ last: 4, league: "Tuesday" })).toEqual([220, 171, 150, 180]);
  expect(totals({ last: 50, season: 2025 })).toEqual([150, 160, 170, 180]);
  expect(totals({ discipline: "candlepin" })).toEqual([]);
});

test("averages by league and by season drop the fraction", () => {
  expect(byLeague(GAMES)).toEqual([
    { id: "Tuesday", games: 8, pins: 1452, average: 181, highGame: 230, highSeries: 501 },
    { id: "Summer", games: 4, pins: 660, average: 165, highGame: 180, highSeries: 660 },
  ]);
  expect(bySeason(GAMES)).toEqual([
    { season: 2026, games: 9, pins: 1551, average: 172, highGame: 230 },
    { season: 2025, games: 4, pins: 660, average: 165, highGame: 180 },
  ]);
});

test("a best is dated from when it was first reached, and series of different lengths are kept apart", () => {
  expect(bestsOf(GAMES)).toEqual({
    game: { score: 230, totals: [230], date: "2026-09-08", leagueId: "Tuesday" },
    series: [
      { score: 501, totals: [140, 200, 161], date: "2026-09-01", leagueId: "Tuesday" },
      { score: 660, totals: [150, 160, 170, 180], date: "2026-07-28", leagueId: "Summer" },
    ],
    strikes: null,
  });
});

test("a series that the last games cut through is no series", () => {
  expect(bestsOf(chooseGames(GAMES, { last: 2 })).series).toEqual([]);
});

test("a play-off's game is a personal best, and not the league's high game", () => {
  const games = [...GAMES, ...night("2026-09-22", [279, 100, 100], inLeague("Tuesday", false))];
  expect([bestsOf(games).game.score, byLeague(games)[0].highGame]).toEqual([279, 230]);
});

test.each([
  ["X X 9/ X X X X 81 X XX9", "tenpin", 4],
  ["XXXXXXXXX XXX", "tenpin", 12],
  ["X 9- X 9- X 9- X 9- 9- X9/", "tenpin", undefined],
])("%s has its longest run of strikes", (marks, discipline, run) => {
  expect(bestsOf([bowled(marks, { discipline })]).strikes?.score).toBe(run);
});

test("a free strike neither adds to a run nor ends it", () => {
  const [strike, open, free] = [[{ pins: 10 }], [{ pins: 9 }, { pins: 0 }], []];
  const frames = [strike, strike, free, strike, open, free, open, open, free, open];
  expect(bestsOf([bowled(frames, { discipline: "369" })]).strikes.score).toBe(3);
});

test("game 1 meets game 3 only on nights that have both", () => {
  expect(byGameOfSeries(GAMES)).toEqual([
    { games: 2, pins: 311, average: 155 },
    { games: 2, pins: 350, average: 175 },
    { games: 2, pins: 341, average: 170 },
  ]);
  expect(byGameOfSeries(night("2026-09-01", [150]))).toEqual([]);
});

test.each([
  ["cross", 1, 1, "lrlrlrlrlr"],
  ["cross", 1, 2, "rlrlrlrlrl"],
  ["cross", 2, 1, "rlrlrlrlrl"],
  ["stay", 1, 2, "rrrrrrrrrr"],
  ["fixed", 2, 3, "rrrrrrrrrr"],
])("on a %s pair, side %i bowls game %i on %s", (pattern, side, game, lanes) => {
  const sides = sidesOfFrames({ lanes: [7, 8], pattern }, side, game);
  expect(sides.map(([letter]) => letter).join("")).toBe(lanes);
});

test("each rack goes to its lane, and a typed game to the lane that it starts on", () => {
  const lanes = sidesOfFrames({ lanes: [1, 2], pattern: "cross" }, 1, 1);
  const games = [
    bowled("X 8/ X 8/ X 81 X 81 9- 7/X", { lanes }),
    ...night("2026-09-08", [150, 171], { startedOn: "right" }),
    bowled("X".repeat(12)),
  ];
  expect(lanesOf(disciplines.tenpin, games)).toMatchObject({
    gamesWithBalls: 1,
    left: { strikes: rate(4, 5), spares: rate(0, 1), firstBallAverage: 9.8, started: { games: 1, pins: 165 } },
    right: { strikes: rate(1, 6), spares: rate(3, 5), started: { games: 2, average: 160 } },
  });
  expect(lanesOf(disciplines.tenpin, GAMES)).toBeNull();
});

test("head to head goes game by game, and keeps a teammate's games apart", () => {
  const against = (date, own, total, teammate = false) =>
    night(date, [own], { beside: [{ bowlerId: "Bo", total, teammate }] });
  const games = [
    ...against("2026-09-01", 150, 149),
    ...against("2026-09-08", 160, 160),
    ...against("2026-09-15", 100, 200),
    ...against("2026-09-22", 190, 120),
    ...against("2026-09-29", 170, 180, true),
  ];
  expect(headToHead(games)).toEqual([
    { id: "Bo", teammate: false, games: 4, won: 2, lost: 1, tied: 1, pins: 600, theirPins: 629, lastMet: "2026-09-22" },
    { id: "Bo", teammate: true, games: 1, won: 0, lost: 1, tied: 0, pins: 170, theirPins: 180, lastMet: "2026-09-29" },
  ]);
});

test("a spare is compared with others within ten pins who have three games", () => {
  const shooters = new Map();
  function add(bowlerId, scores, ...leaves) {
    const racks = racksIn(bowled(leaving(...leaves)));
    for (const total of scores) addGame(shooters, disciplines.tenpin, { bowlerId, total, racks });
  }
  add("Ada", [150, 150, 150], [[10], "missed"]);
  add("Lowest", [140, 140, 140], [[10], "made"], [[4, 6], "missed"]);
  add("Highest", [160, 161, 161], [[10], "made"], [[10], "missed"]);
  add("Too low", [140, 140, 139], [[10], "made"]);
  add("Too high", [161, 161, 161], [[10], "made"]);
  add("Too new", [150, 150], [[10], "made"]);

  const own = [bowled(leaving([[7], "made"], [[10], "made"], [[10], "missed"])), bowled("9/".repeat(10) + "9")];
  expect(sparesOf(own, { id: "Ada", average: 150 }, shooters)).toEqual({
    gamesPinByPin: 1,
    leaves: [
      { pins: [10], split: false, ...rate(1, 2), peers: rate(6, 9) },
      { pins: [7], split: false, ...rate(1, 1), peers: null },
    ],
    peers: {
      from: 140,
      to: 160,
      bowlers: 2,
      games: 6,
      spares: rate(6, 12),
      singlePins: rate(6, 9),
      splits: rate(0, 3),
    },
  });
  expect(sparesOf(own, { id: "Ada", average: 220 }, shooters).peers).toBeNull();
});

test("a leave on a game's last ball is no chance at a spare", () => {
  const frames = leaving().with(9, [{ standing: [] }, { standing: [] }, { standing: [10] }]);
  expect(sparesOf([bowled(frames)], { id: "Ada", average: 299 }, new Map()).leaves).toEqual([]);
});

test("a week is what it added to the standings, without carried games", () => {
  const of = ([games, pins]) => ({ games, pins });
  const week = (week, own, league) => ({ week, date: "", own: of(own), league: of(league) });
  const soFar = [
    week(1, [6, 900], [15, 2200]),
    week(2, [9, 1400], [21, 3100]),
    week(3, [9, 1400], [21, 3100]),
    week(4, [9, 1400], [24, 3520]),
    week(5, [11, 1700], [29, 4300]),
    week(6, [11, 1700], [32, 4700]),
  ];
  expect(weekByWeek({ own: of([6, 900]), league: of([12, 1800]) }, soFar)).toEqual([
    week(2, [3, 500], [6, 900]),
    week(4, [0, 0], [3, 420]),
    week(5, [2, 300], [5, 780]),
  ]);
});
