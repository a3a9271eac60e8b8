import { expect, test } from "vitest";
import { setRoster, withMembers } from "../../src/league/season/roster.js";
import { withdrawTeam } from "../../src/league/season/teams.js";
import { projectedFund } from "../../src/money/fund.js";
import { costOf } from "../../src/money/prizes/cost.js";
import { doubtsOf } from "../../src/money/prizes/payout.js";
import { sharesOf } from "../../src/money/prizes/shares.js";
import { newId, recap, seasonOf, withFields } from "../league/seasons.js";
import { booksOf, listOf, pays } from "./books.js";

const singles = { Owls: { Ada: 150 }, Jays: { Bo: 150 }, Wrens: { Cy: 150 }, Larks: { Di: 150 } };

/** One game a night, for one point. Each week is the four scores in order. */
function bowled(weeks, rules = {}, length = weeks.length) {
  let season = seasonOf(
    singles,
    { handicap: null, points: { game: 1, series: 0 }, ...rules },
    { weeks: length, games: 1 },
  );
  weeks.forEach((scores, week) => {
    Object.entries(singles).forEach(
      ([team, roster], at) => (season = recap(season, week + 1, team, `${Object.keys(roster)[0]} ${scores[at]}`)),
    );
  });
  return season;
}

const IN_ORDER = [200, 180, 160, 140];
const teamsGet = (season, list) => sharesOf(booksOf(season), listOf(list)).teams.map(({ cents }) => cents);
const bowlersGet = (books, list) =>
  Object.fromEntries(sharesOf(books, listOf(list)).slips.map(({ holder, prize }) => [holder, prize]));

test("places, a base for each team, and point money at a rate or from the rest", () => {
  const season = bowled([IN_ORDER, IN_ORDER, IN_ORDER]);
  expect(projectedFund(booksOf(season)).cents).toBe(9600);
  expect(teamsGet(season, { places: [5000, 3000, 1600] })).toEqual([5000, 3000, 1600, 0]);
  expect(teamsGet(season, { perTeam: 900, perPoint: 1000 })).toEqual([3900, 2900, 1900, 900]);
  expect(teamsGet(season, { places: [2000], perPoint: "rest" })).toEqual([5800, 2533, 1267, 0]);
});

test("a fixed rate is costed by the points on offer all season", () => {
  const early = booksOf(bowled([IN_ORDER], {}, 3));
  expect(costOf(early, listOf({ perTeam: 900, perPoint: 1000 }))).toMatchObject({ cents: 9600, leftOver: 0 });
  expect(costOf(early, listOf({ places: [9700], perPoint: "rest" }))).toMatchObject({ pointMoney: 0, leftOver: -100 });
});

test("each part of a split season pays its places, and the roll-off its winner", () => {
  const season = bowled([IN_ORDER, IN_ORDER, IN_ORDER, ...new Array(3).fill(IN_ORDER.toReversed())], {
    splitAfterWeeks: [3],
  });
  const list = { places: [5000, 3000], specials: [{ kind: "champion", places: [2000, 1200] }] };
  expect(costOf(booksOf(season), listOf(list)).leftOver).toBe(0);
  expect(teamsGet(season, list)).toEqual([5000, 3000, 3000, 5000]);
  const rolledOff = { ...season, rollOffs: [{ week: 6, scope: "season", teamIds: ["Larks", "Owls"] }] };
  expect(teamsGet(rolledOff, list)).toEqual([6200, 3000, 3000, 7000]);
});

test("teams that are level for first share it, with a warning, until it is rolled off", () => {
  const season = bowled([[200, 100, 200, 100]]);
  const winners = sharesOf(booksOf(season), listOf({ places: [2001, 1000] })).teams.filter(({ cents }) => cents > 0);
  const books = booksOf(season, { prizeList: listOf({ places: [2001, 1000] }) });
  expect(winners.map(({ cents }) => cents)).toEqual([1501, 1500]);
  expect(winners[0].working[0].what).toBe("Tied 1st in the season: $30.01 among 2");
  expect(doubtsOf(books, sharesOf(books, books.terms.prizeList))).toContain(
    "First place in the season is tied. It is shared until it is rolled off.",
  );
  const rollOffs = [{ week: 1, scope: "season", teamIds: winners.map(({ teamId }) => teamId).reverse() }];
  expect(teamsGet({ ...season, rollOffs }, { places: [2001, 1000] }).filter(Boolean)).toEqual([1000, 2001]);
});

test("a team that has withdrawn wins nothing", () => {
  const season = withdrawTeam(bowled([IN_ORDER, IN_ORDER], {}, 3), "Owls", 3, newId);
  expect(teamsGet(season, { places: [100], perTeam: 10, perPoint: 1 })[0]).toBe(0);
  expect(teamsGet(season, { specials: [{ kind: "teamScratchGame", places: [50, 20] }] })).toEqual([0, 50, 20, 0]);
});

test("special prizes go by the final report, by group or among all, and to whoever is named", () => {
  const season = withFields(bowled([IN_ORDER, [200, 200, 100, 100], IN_ORDER]), {
    Cy: { group: "Women" },
    Di: { group: "Women" },
  });
  const specials = [
    { kind: "scratchGame", places: [1000, 500] },
    { kind: "highAverage", group: "women", places: [300] },
    { kind: "teamScratchSeries", places: [40] },
    { kind: "chosen", name: "Good sport", places: [7], winnerIds: ["Di"] },
  ];
  expect(bowlersGet(booksOf(season), { specials })).toEqual({ Ada: 770, Bo: 770, Cy: 300, Di: 7 });
});

test("a team's prize goes by weeks charged, and a net is the prize and the balance", () => {
  const pairs = seasonOf({ Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } });
  const changed = setRoster(withMembers(pairs, [{ id: "Amy", name: "Amy" }]), "Owls", ["Ada", "Amy"], 4);
  const season = recap(
    recap(changed, 1, "Owls", "Ada 200 200 200", "Sub 200 200 200"),
    1,
    "Jays",
    "Bo 90 90 90",
    "Bea 90 90 90",
  );
  const books = booksOf(season, {}, [pays("Ada", 6000, 1), pays("Al", 15500, 1)]);
  const { slips } = sharesOf(books, listOf({ places: [40001] }));
  expect(Object.fromEntries(slips.map(({ holder, prize, net }) => [holder, [prize, net]]))).toEqual({
    Ada: [20001, 16001],
    Al: [15000, 23000],
    Amy: [5000, 2500],
    Bo: [0, -10000],
    Bea: [0, -10000],
    Sub: [0, 0],
  });
  expect(slips[0].working[0].what).toBe("4 of 8 weeks charged to team 1, which won $400.01");
  expect(sharesOf(books, listOf({ places: [40100], rounding: "up" })).rounding).toBe(200);
});

test("a line of the budget counts once, before and after it is entered", () => {
  const plans = [
    { name: "Raffle", formerly: [], cents: 5000 },
    { name: "Trophies", formerly: [], cents: -2000 },
  ];
  const fund = (...entries) => projectedFund(booksOf(bowled([IN_ORDER]), { plans }, entries)).cents - 3200;
  const raffle = (cents) => ({ kind: "income", plan: "Raffle", cents, week: 1, method: "cash" });
  const lineage = { kind: "expense", part: "lineage", cents: 6400, week: 1, method: "cash" };
  expect([fund(), fund(raffle(1000), lineage), fund(raffle(6000))]).toEqual([3000, 3000, 4000]);
});

test("weeks before the league moved here earn their share for whoever was on the roster then", () => {
  const changed = setRoster(withMembers(seasonOf(singles), [{ id: "New", name: "New" }]), "Owls", ["New"], 4);
  expect(bowlersGet(booksOf({ ...changed, firstWeek: 4 }), { perTeam: 400 })).toMatchObject({ Ada: 300, New: 100 });
});
