import readXlsx from "read-excel-file/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { Study } from "../../../src/protocol/bowlers/study.js";
import { forgetLeagues } from "../../../src/server/leagues/store/seasons.js";
import { forgetPeers } from "../../../src/server/records/peers.js";
import { leaving } from "../../statistics/games.js";
import { times } from "../../support/balls.js";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { bowlOn, leagueOf, ownLanes, today } from "../leagues/leagues.js";

const server = useServer();
const guest = (path) => server.api.as(null).get(path);
const study = async (id, query = {}) => Study.parse(bodyOf(await guest(`/bowlers/${id}/statistics`).query(query)));
const figures = async (id, query) => (await study(id, query)).figures;
const add = async (name) => bodyOf(await server.api.post("/bowlers", { name })).id;
const rate = (made, chances) => ({ made, chances });
const record = ({ name, won, lost, tied, teammate }) => `${name} ${won}-${lost}-${tied}${teammate ? " teammate" : ""}`;

const PAIRS = { Owls: { Ada: 150, Al: 150 }, Jays: { Bo: 150, Bea: 150 } };
const SINGLES = { Owls: { Ada: 150 }, Jays: { Bo: 150 } };

/** Ada bowls 150 160 200, then 140 and 130 around an absence, then 180 170 190. */
async function threeWeeks(settings = {}) {
  const league = await leagueOf(server, PAIRS, { startDate: "2025-09-02", ...settings });
  await league.recap(1, "Owls", "Ada 150 160 200", "Al 100 100 100");
  await league.recap(1, "Jays", "Bo 150 170 120", "Bea a a a");
  await league.recap(2, "Owls", "Ada 140 a190 130", "Al 110 110 110");
  await league.recap(2, "Jays", "Bo 120 120 120", "Vacant v v v");
  await league.recap(3, "Owls", "Ada 180 170 190", "Al 200 i90 p120");
  await league.recap(3, "Jays", "Bo a a a", "Bea 181 100 100");
  return { ...league, ada: (await league.bowler("Ada")).id };
}

test("typed totals alone give every figure that needs no balls", async () => {
  const league = await threeWeeks();
  const ada = await figures(league.ada);
  expect(ada).toMatchObject({
    games: 8,
    pins: 1320,
    average: 165,
    gamesWithBalls: 0,
    spareShooting: null,
    bests: { game: { score: 200, date: "2025-09-02" }, series: [{ score: 540, date: "2025-09-16" }], strikes: null },
    byGame: [{ average: 165 }, { average: 165 }, { average: 195 }],
  });
  expect(ada.headToHead.map(record)).toEqual(["Al 5-1-0 teammate", "Bo 3-1-1", "Bea 2-1-0"]);
  expect(ada.trend.weeks.map(({ own, league }) => [own.pins, own.games, league.pins, league.games])).toEqual([
    [510, 3, 1250, 9],
    [270, 2, 960, 8],
    [540, 3, 1121, 7],
  ]);
  expect(ada.lanes.left.started.games + ada.lanes.right.started.games).toBe(8);
});

test("every bowler's figures and awards are the league's own, and its season is not loaded", async () => {
  const local = [
    { name: "Over average", of: "game", overAverage: 20 },
    { name: "500 series", of: "series", score: 500 },
  ];
  const league = await threeWeeks({ rules: { awards: { local } } });
  await league.recap(4, "Owls", "Ada x250 150 150", "Al 300 0 100");
  await league.recap(4, "Jays", "Bo 100 100 100", "Sub 200 201 202");
  const [{ bowlers }, honours] = [await league.read("/standings"), await league.read("/honours")];
  expect(new Set(honours.map(({ award }) => award))).toEqual(new Set(["Over average", "500 series", "300 game"]));

  forgetLeagues(server.house);
  const reads = vi.spyOn(server.house.db.league, "findUnique");
  onTestFinished(() => reads.mockRestore());
  for (const { id, games, pins, average, highGame, highSeries } of bowlers) {
    const { byLeague, awards } = await figures(id, { league: league.id });
    expect(byLeague).toEqual([
      { id: league.id, games, pins, average, highGame, highSeries, standing: { games, average } },
    ]);
    expect(awards.toReversed().map(({ name, week, game, score }) => [name, week, game, score])).toEqual(
      honours
        .filter(({ bowlerId }) => bowlerId === id)
        .map(({ award, week, game, score }) => [award, week, game, score]),
    );
  }
  expect(reads).not.toHaveBeenCalled();
});

test("an honour score goes with a corrected score, and with the games that a filter leaves out", async () => {
  const league = await threeWeeks();
  await league.recap(1, "Owls", "Ada 150 300 200", "Al 100 100 100");
  expect((await figures(league.ada)).awards).toEqual([
    { name: "300 game", honour: true, leagueId: league.id, week: 1, date: "2025-09-02", game: 2, score: 300 },
  ]);
  expect(await figures(league.ada, { last: 5 })).toMatchObject({
    awards: [],
    trend: { weeks: [{ week: 2 }, { week: 3 }] },
  });
  await league.recap(1, "Owls", "Ada 300 299 200", "Al 100 100 100");
  expect((await figures(league.ada)).awards).toMatchObject([{ game: 1 }]);
});

test("carried games are on the standing sheet, and in no week of the trend", async () => {
  const league = await threeWeeks();
  bodyOf(await server.api.patch(`${league.path}/bowlers/${league.ada}`, { carriedPins: 200, carriedGames: 2 }));
  const { byLeague, trend } = await figures(league.ada);
  expect(byLeague).toMatchObject([{ games: 8, average: 165, standing: { games: 10, average: 152 } }]);
  expect(trend.weeks[0]).toMatchObject({ own: { games: 3, pins: 510 }, league: { games: 9, pins: 1250 } });
});

test("a league, a season and the last games choose the same games everywhere", async () => {
  const { ada, id: first, path } = await threeWeeks();
  const { id: second } = bodyOf(
    await server.api.post(`${path}/next-season`, { name: "Tuesday", startDate: "2026-07-28" }),
  );
  const [match] = bodyOf(await guest(`/leagues/${second}/matches?week=1`));
  const side = match.sides.findIndex(({ team }) => team === "Owls") + 1;
  bodyOf(
    await server.api.put(`/matches/${match.id}/sides/${side}/scores`, {
      lines: [{ bowlerId: ada, games: [100, 110, 120] }],
    }),
  );

  expect(await study(ada)).toMatchObject({ seasons: [2026, 2025], leagues: [{ id: second }, { id: first }] });
  for (const [query, games, pins] of [
    [{}, 11, 1650],
    [{ league: first }, 8, 1320],
    // It began in July, and most of it is in August.
    [{ season: 2026 }, 3, 330],
    [{ season: 2025, last: 2 }, 2, 360],
  ]) {
    expect(await figures(ada, query)).toMatchObject({ games, pins });
    expect(bodyOf(await guest(`/bowlers/${ada}/games`).query(query))).toHaveLength(games);
    const { text } = await guest(`/bowlers/${ada}/export/games.csv`).query(query);
    expect(text.trim().split("\r\n")).toHaveLength(1 + games);
  }
  expect(await figures(ada, { season: 2001 })).toBeNull();
});

test("a match on the lanes gives each lane its frames, and a total typed over it takes them away", async () => {
  const league = await leagueOf(server, SINGLES, { ...(await ownLanes(server)), gamesPerMatch: 2 });
  const [sheet] = await league.start(1);
  await bowlOn(server.api, sheet.id, ({ lane }, name) => (name === "Ada" && lane === sheet.lanes[0] ? 10 : 4));
  const { id } = await league.bowler("Ada");
  const ada = await figures(id);
  expect(ada).toMatchObject({ games: 2, gamesWithBalls: 2, bests: { strikes: { score: 3 } } });
  expect(ada.lanes).toMatchObject({ left: { strikes: rate(12, 12) }, right: { strikes: rate(0, 10) } });
  expect(ada.headToHead.map(record)).toEqual(["Bo 2-0-0"]);

  const [first, second] = ada.scores.map(({ total }) => total);
  bodyOf(await league.tryRecap(1, "Owls", [`Ada ${first} ${second + 1}`], { replace: true }));
  const typedOver = await figures(id);
  expect(typedOver).toMatchObject({ games: 2, pins: first + second + 1, gamesWithBalls: 1 });
  // The schedule alone says where the typed game began.
  expect([typedOver.lanes.left.started.games, typedOver.lanes.right.started.games]).toEqual([1, 1]);
});

test("a fun night's games are in no league's figures, and a Baker league's in nobody's", async () => {
  const specialWeeks = [{ week: 1, kind: "fun", discipline: "notap9" }];
  const settings = { ...(await ownLanes(server)), gamesPerMatch: 1, startDate: await today(server), specialWeeks };
  const league = await leagueOf(server, SINGLES, settings);
  await bowlOn(server.api, (await league.start(1))[0].id, () => 9);
  const { id } = await league.bowler("Ada");
  expect(await study(id)).toMatchObject({ discipline: "notap9", figures: { pins: 300, byLeague: [], awards: [] } });
  expect(await figures(id, { league: league.id })).toBeNull();

  const baker = await leagueOf(server, PAIRS, { rules: { format: "baker" } });
  await baker.recap(1, "Owls", "Ada 200 200 200");
  expect(await study((await baker.bowler("Ada")).id)).toMatchObject({ discipline: null, figures: null });
});

test("open play has series, rivals, and spares to compare with bowlers of the same average", async () => {
  const [cy, di] = [await add("Cy"), await add("Di")];
  const lane = await server.freeLane();
  const sheet = await server.api.open(lane, [{ bowlerId: cy }, { bowlerId: di }, "Guest"], { games: 3 });
  const games = [leaving([[10], "missed"]), leaving([[10], "made"], [[7], "made"]), leaving([[10], "made"])];
  for (let frame = 0; frame < 30; frame++) await server.api.bowl(lane, ...games.flatMap((game) => game[frame % 10]));
  expect(bodyOf(await guest(`/sheets/${sheet.id}`)).status).toBe("finished");

  forgetPeers(server.house);
  const reads = vi.spyOn(server.house.db.sheet, "findMany");
  onTestFinished(() => reads.mockRestore());
  const [ofCy, ofDi] = await Promise.all([figures(cy), figures(di)]);
  expect(reads.mock.calls.filter(([{ take }]) => take)).toHaveLength(1);

  // 9 + 270, and 19 + 20 + 240.
  expect(ofCy).toMatchObject({ average: 279, lanes: null, trend: null, bests: { series: [{ score: 837 }] } });
  expect(ofCy.headToHead.map(record)).toEqual(["Di 0-0-3"]);
  expect(ofCy.spareShooting).toMatchObject({
    gamesPinByPin: 3,
    leaves: [{ pins: [10], ...rate(0, 3), peers: rate(3, 3) }],
    peers: { from: 269, to: 289, bowlers: 1, games: 3, spares: rate(6, 6) },
  });
  expect(ofDi.spareShooting.leaves).toMatchObject([{ peers: rate(0, 3) }, { pins: [7], peers: null }]);
});

test("a merge and an erasure reach head to head at once, and nothing private is given", async () => {
  const league = await threeWeeks();
  const [bo, bea, robert] = [(await league.bowler("Bo")).id, (await league.bowler("Bea")).id, await add("Robert")];
  const details = { email: "hidden@example.org", memberNumber: "8765-4321" };
  for (const id of [league.ada, bo]) bodyOf(await server.api.put(`${league.path}/bowlers/${id}/private`, details));
  for (const part of ["statistics", "export/games.csv"]) {
    expect((await guest(`/bowlers/${league.ada}/${part}`).expect(200)).text).not.toMatch(/hidden|8765-4321/);
  }

  bodyOf(await server.api.post(`/bowlers/${bo}/merge`, { into: robert }));
  bodyOf(await server.api.post(`/bowlers/${bea}/erase`, {}));
  expect((await figures(league.ada)).headToHead.map(record).slice(1)).toEqual(["Robert 3-1-1", "Former bowler 2-1-0"]);
  expect((await guest(`/bowlers/${bo}/statistics`).expect(404)).body.error.details).toEqual({ mergedInto: robert });
});

test("a bowler's games download as CSV and as a workbook, with names as text", async () => {
  const league = await leagueOf(server, SINGLES, { name: "=Tuesday", startDate: "2025-09-02", gamesPerMatch: 2 });
  await league.recap(1, "Owls", "Ada 150 160");
  await league.recap(2, "Owls", "Ada a a");
  const { id } = await league.bowler("Ada");
  const lane = await server.freeLane();
  await server.api.open(lane, [{ bowlerId: id }]);
  await server.api.bowl(lane, 7, 2, 9, 1, ...times(10, 10));

  const csv = await guest(`/bowlers/${id}/export/games.csv`).expect(200);
  expect(csv.headers["content-disposition"]).toBe('attachment; filename="Ada games.csv"');
  expect(csv.text.trim().split("\r\n")).toEqual([
    "date,discipline,league,week,game,score,series,started on,strikes,spares,frames",
    `2025-09-02,Tenpin,"'=Tuesday",1,1,150,,left,,,`,
    `2025-09-02,Tenpin,"'=Tuesday",1,2,160,310,right,,,`,
    expect.stringMatching(/^[\d-]{10},Tenpin,,,1,269,,,10,1,7 2 \| 9 \/ (\| X ){8}X X$/),
  ]);
  const { body } = await guest(`/bowlers/${id}/export/games.xlsx?league=${league.id}`).responseType("blob");
  const [{ data }] = await readXlsx(body);
  expect(data[2]).toEqual(["2025-09-02", "Tenpin", "=Tuesday", 1, 2, 160, 310, "right"]);
});

test.each(["statistics", "games", "export/games.csv"])("a bad filter on %s is refused by name", async (part) => {
  const path = `/bowlers/${await add("Eve")}/${part}`;
  const errorOf = async (query, status) => (await guest(`${path}?${query}`).expect(status)).body.error;
  await guest(path).expect(200);
  expect(await errorOf("season=2026-27", 400)).toMatchObject({
    field: "season",
    message: expect.stringContaining("year"),
  });
  expect(await errorOf("last=0", 400)).toMatchObject({ field: "last" });
  expect(await errorOf("league=none", 404)).toMatchObject({ code: "unknown_league" });
});
