// The rarer rules where they meet the lanes, the history, privacy and a restart.
import { expect, onTestFinished, test } from "vitest";
import { bodyOf, until } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer, useServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf, lineOn, ownLanes, today } from "./leagues.js";

const server = useServer();
const doubles = { Owls: { Ada: 155, Bo: 150 }, Jays: { Cy: 140, Di: 170 } };
const singles = { Owls: { Ada: 150 }, Jays: { Bo: 150 }, Wrens: { Cy: 150 }, Larks: { Di: 150 } };
const onLanes = async (teams, rules, more = {}) =>
  leagueOf(server, teams, {
    gamesPerMatch: 1,
    rules,
    ...(await ownLanes(server, Object.keys(teams).length / 2)),
    ...more,
  });
const sheetNow = async ({ id }) => bodyOf(await server.api.get(`/sheets/${id}`));
const fours = () => 4;

test("in Scotch doubles a strike swaps who leads, and the game is in nobody's average or record", async () => {
  const league = await onLanes(doubles, { format: "scotch", lanes: "stay" });
  let [sheet] = await league.start(1);
  expect(sheet.lines).toMatchObject([
    { name: "Ada / Bo", handicap: 60 },
    { name: "Cy / Di", handicap: 58 },
  ]);
  const turns = [];
  for (const pins of [4, 4, 10, 4, 4, 4]) {
    turns.push(sheet.up[0].bowler);
    ({ sheet } = await server.api.bowl(sheet.lanes[0], pins));
  }
  expect(turns.join(" ")).toBe("Ada Bo Ada Bo Ada Bo");
  await bowlOn(server.api, sheet.id, fours);
  expect(await league.sideOf(1, "Owls")).toMatchObject({ points: 2, totals: [150] });
  const ada = await league.bowler("Ada");
  expect([ada.games, bodyOf(await server.api.get(`/bowlers/${ada.id}`)).statistics]).toEqual([0, []]);
  await expectFreshStandings(server, league.id);
});

test("a Baker team's order and substitute go on the lanes, and follow a merge and an erasure", async () => {
  const teams = { Owls: { Ada: 200, Bo: 150, Ed: 120 }, Jays: { Cy: 140, Di: 170, Flo: 160 } };
  const league = await onLanes(
    teams,
    { format: "baker", lanes: "stay" },
    { substitutes: [{ name: "Sue", enteringAverage: 210 }] },
  );
  const [ada, bo, sue] = await Promise.all(["Ada", "Bo", "Sue"].map(async (name) => (await league.bowler(name)).id));
  const { path } = await league.sideOf(1, "Owls");
  const lineUp = (...ids) => server.api.put(`${path}/lineup`, { slots: ids.map((bowlerId) => ({ bowlerId })) });
  expect((await lineUp(bo, sue, sue)).body.error.code).toBe("bowler_twice");
  const { change } = bodyOf(await lineUp(bo, sue, ada));
  bodyOf(await server.api.post(`${league.path}/undo`, { change }));
  expect((await league.sideOf(1, "Owls")).lines[0].name).toBe("Ada / Bo / Ed");
  bodyOf(await lineUp(bo, sue, ada));
  await server.api.delete(`${league.path}/bowlers/${sue}`).expect(422);

  const [sheet] = await league.start(1);
  const twin = bodyOf(await server.api.post("/bowlers", { name: "Susan" }));
  bodyOf(await server.api.post(`/bowlers/${sue}/merge`, { into: twin.id }));
  expect((await sheetNow(sheet)).lines[0]).toMatchObject({
    name: "Owls",
    baker: [{ name: "Bo" }, { name: "Susan" }, { name: "Ada" }],
    handicap: 30,
  });
  expect((await server.api.bowl(sheet.lanes[0], 10)).sheet.up[0].bowler).toBe("Susan");
  bodyOf(await server.api.post(`/bowlers/${twin.id}/erase`, {}));
  expect(JSON.stringify([await sheetNow(sheet), await league.read("/matches")])).not.toContain("Susan");
  expect((await server.api.patch(league.path, { rules: { format: "individual" } })).body.error.code).toBe(
    "season_begun",
  );
});

test("where the best score counts, the monitor and the books agree after every ball", async () => {
  const league = await onLanes(doubles, { bestScores: 1 });
  let [sheet] = await league.start(1);
  // Ada starts 5 behind Bo on handicap, and passes him.
  while (sheet.up.length > 0) {
    ({ sheet } = await server.api.bowl(sheet.up[0].lane, sheet.up[0].line === lineOn(sheet, "Ada").id ? 4 : 3));
    const { totals, games } = await league.sideOf(1, "Owls");
    expect(sheet.match.sides[0]).toMatchObject({ totals, handicaps: [games[0].handicap] });
  }
  expect(sheet.match.sides).toMatchObject([{ totals: [138], points: 2 }, { totals: [132] }]);
});

test("all-play-all points reach the other pair's monitor as each game ends", async () => {
  const league = await onLanes(singles, { points: { game: 0, series: 0, allPlayAll: 1 } });
  const [first, second] = await league.start(1);
  await bowlOn(server.api, first.id, (_, name) => (name === "Ada" ? 4 : 2));
  expect((await sheetNow(first)).match.sides.map(({ points }) => points)).toEqual([1, 0]);
  await bowlOn(server.api, second.id, (_, name) => (name === "Cy" ? 3 : 1));
  expect((await sheetNow(first)).match.sides.map(({ points }) => points)).toEqual([3, 1]);
  expect(await league.table()).toEqual(["Owls 3-0-0", "Wrens 2-1-0", "Jays 1-2-0", "Larks 0-3-0"]);
  await expectFreshStandings(server, league.id);
});

test("a bowler who comes after frame 3 is credited for the missed frames, and one who comes before catches up", async () => {
  for (const [frames, score] of [
    [2, { kind: "bowled", total: 80 }],
    [3, { kind: "incomplete", total: 56 + 43 }],
  ]) {
    const league = await onLanes(doubles, { lateUntilFrame: 3 });
    const [sheet] = await league.start(1);
    const ada = `/sheets/${sheet.id}/lines/${lineOn(sheet, "Ada").id}`;
    bodyOf(await server.api.post(`${ada}/skip`, { untilBack: true }));
    await bowlOn(server.api, sheet.id, fours, ({ frame }) => frame > frames);
    if (frames === 3) expect((await server.api.post(`${ada}/catch-up`, {})).body.error.code).toBe("too_late");
    bodyOf(await server.api.post(`${ada}/rejoin`, {}));
    await bowlOn(server.api, sheet.id, fours);
    expect((await league.sideOf(1, "Owls")).lines[0].games).toMatchObject([score]);
  }
});

test("a late bowler who was skipped turn by turn, and has begun since, cannot catch up either", async () => {
  const league = await onLanes(doubles, { lateUntilFrame: 3 });
  const [sheet] = await league.start(1);
  const ada = `/sheets/${sheet.id}/lines/${lineOn(sheet, "Ada").id}`;
  for (let turn = 0; turn < 3; turn++) bodyOf(await server.api.post(`${ada}/skip`, {}));
  await bowlOn(server.api, sheet.id, fours, ({ frame }) => frame > 5);
  expect((await server.api.post(`${ada}/catch-up`, {})).body.error.code).toBe("too_late");
});

test("a fun night goes on the lanes in its own discipline, and a double-header's second match waits for its first", async () => {
  const startDate = await today(server);
  const specialWeeks = [{ week: 1, kind: "fun", discipline: "notap9" }];
  const league = await onLanes(
    { Owls: singles.Owls, Jays: singles.Jays },
    {},
    { startDate, doubleHeaders: [startDate], specialWeeks },
  );
  const tonight = async () =>
    bodyOf(await server.api.get("/centre/tonight"))
      .filter(({ leagueId }) => leagueId === league.id)
      .map(({ week }) => week);
  expect(await tonight()).toEqual([1]);
  const [sheet] = await league.start(1);
  expect(sheet).toMatchObject({ discipline: "notap9", match: { occasion: "Fun night" } });
  await bowlOn(server.api, sheet.id, () => 9);
  expect([await tonight(), (await league.bowler("Ada")).games, await league.read("/honours")]).toEqual([[2], 0, []]);
  expect((await league.start(2))[0].discipline).toBe("tenpin");
});

test("a new rule is previewed, is named in the history, can be undone, and is refused in a locked season", async () => {
  const league = await leagueOf(server, doubles, { gamesPerMatch: 1 });
  await league.recap(1, "Owls", "Ada a", "Bo 150");
  await league.recap(1, "Jays", "Cy 140", "Di 156");
  const body = { rules: { absent: { percent: 10 }, groups: { Women: { extraPins: 8 } } } };
  const { effects } = bodyOf(await server.api.patch(`${league.path}?dryRun=true`, body));
  expect(effects.points).toMatchObject([
    { name: "Owls", from: 2, to: 0 },
    { name: "Jays", from: 0, to: 2 },
  ]);
  const { change } = bodyOf(await server.api.patch(league.path, body));
  expect((await league.read("/history")).at(-1).summary).toBe(
    "Changed the percent taken off an absentee from none to 10; set the rules for Women.",
  );
  bodyOf(await server.api.post(`${league.path}/undo`, { change }));
  expect((await league.read()).rules).toEqual(league.rules);
  bodyOf(await server.api.patch(league.path, { locked: true }));
  await server.api.patch(league.path, body).expect(409);
});

test("a captain is warned of a substitute before and after choosing them", async () => {
  const rules = { eligibility: { lastWeekForNewSubstitutes: 1 } };
  const league = await leagueOf(server, doubles, { rules, substitutes: [{ name: "Sue" }] });
  const { match, path, lines } = await league.sideOf(2, "Owls");
  const side = async () => bodyOf(await server.api.get(`/matches/${match.id}/recap`)).sides[path.at(-1) - 1];
  const sue = (await side()).eligible.at(-1);
  expect([sue.warning, (await side()).warnings]).toEqual([expect.stringContaining("Sue had not bowled here"), []]);
  bodyOf(await server.api.put(`${path}/lineup`, { slots: [sue, lines[1]].map(({ bowlerId }) => ({ bowlerId })) }));
  expect((await side()).warnings).toEqual([sue.warning]);
  expect(await league.read("/eligibility")).toMatchObject([{ week: 2, team: "Owls", text: sue.warning }]);
});

test("a member number is only in the final averages, follows a merge and its undoing, and goes with an erasure", async () => {
  const league = await leagueOf(server, doubles, { rules: { average: { rollingGames: 1 } } });
  await league.recap(1, "Owls", "Ada 100 100 200", "Sue 150 150 151");
  bodyOf(await server.api.patch(league.path, { locked: true }));
  const ada = (await league.bowler("Ada")).id;
  bodyOf(await server.api.put(`${league.path}/bowlers/${ada}/private`, { memberNumber: "=77-4242" }));
  const csv = async () => (await server.api.get(`${league.path}/export/final-averages.csv`).expect(200)).text;
  expect(await csv()).toBe(
    `\ufeffmember number,name,games,pins,average\r\n"'=77-4242",Ada,3,400,133\r\n,Sue,3,451,150\r\n`,
  );
  for (const path of ["", "/standings", "/report", "/history", "/export/bowlers.csv", "/templates/roster.csv"]) {
    expect((await server.api.get(league.path + path).expect(200)).text, path).not.toContain("77-4242");
  }
  expect(
    JSON.stringify([await server.house.db.command.findMany(), bodyOf(await server.api.get(`/bowlers/${ada}`))]),
  ).not.toContain("77-4242");

  const twin = bodyOf(await server.api.post("/bowlers", { name: "Adelaide" }));
  bodyOf(await server.api.post(`/bowlers/${ada}/merge`, { into: twin.id }));
  expect(await csv()).toContain(`77-4242",Adelaide`);
  bodyOf(await server.api.post(`${league.path}/undo`, { change: (await league.read("/history")).at(-1).id }));
  expect(await csv()).toContain(`77-4242",Ada,`);
  bodyOf(await server.api.post(`/bowlers/${ada}/erase`, {}));
  expect(JSON.stringify(await server.house.db.bowler.findMany())).not.toContain("77-4242");
});

test("a roll-off and a final on the lanes name a champion who outlasts a restart, and whom an undone ball takes back", async () => {
  const { remove, ...place } = await freshPlace();
  let own = await startTestServer(place);
  onTestFinished(() => own.stop().then(remove));
  const specialWeeks = [
    { week: 2, kind: "roll-off" },
    { week: 3, kind: "play-off" },
  ];
  const rules = { handicap: null, playOffs: { wildCards: 1 } };
  const league = await leagueOf(own, singles, { gamesPerMatch: 1, weeks: 3, specialWeeks, rules });
  for (const [team, row] of Object.entries({ Owls: "Ada 200", Jays: "Bo 100", Wrens: "Cy 150", Larks: "Di 100" }))
    await league.recap(1, team, row);
  const pair = (week) => own.api.post(`${league.path}/weeks/${week}/play-off`, {});
  expect((await pair(3)).body.error.code).toBe("tie_unsettled");
  const { change } = bodyOf(await pair(2));
  await bowlOn(own.api, (await league.start(2))[0].id, (_, name) => (name === "Cy" ? 4 : 3));
  expect(await league.table()).toEqual(["Wrens 2-0-0", "Owls 2-0-0", "Jays 0-2-0", "Larks 0-2-0"]);
  await own.api.post(`${league.path}/undo`, { change }).expect(409);
  await expectFreshStandings(own, league.id);

  (await Promise.all([pair(3), pair(3)])).forEach(bodyOf);
  const display = own.display();
  await display.watch(`league:${league.id}`);
  const [{ id, match }] = await league.start(3);
  expect(match).toMatchObject({ occasion: "Play-off final", sides: [{ team: "Wrens" }, { team: "Owls" }] });
  const sheet = await bowlOn(own.api, id, (_, name) => (name === "Ada" ? 4 : 3));
  await until(() => expect(display.heard.view.at(-1).view.champion.team).toBe("Owls"));

  await own.stop();
  own = await startTestServer(place);
  const champion = async () => bodyOf(await own.api.get(`${league.path}/play-offs`)).champion?.team;
  expect(await champion()).toBe("Owls");
  bodyOf(await own.api.post(`/sheets/${id}/undo`, { change: sheet.last[0].change }));
  expect(await champion()).toBeUndefined();
  await expectFreshStandings(own, league.id);
});

test("the calendar warns before it draws over a printed schedule", async () => {
  const league = await leagueOf(server, singles);
  bodyOf(await server.api.put(`${league.path}/schedule`, { text: "1 1-4 2-3\n2 4-2 3-1\n3 2-1 4-3\n4 4-1 3-2" }));
  const mark = async (week) =>
    bodyOf(
      await server.api.patch(`${league.path}/calendar?dryRun=true`, {
        weeks: 5,
        specialWeeks: [{ week, kind: "fun" }],
      }),
    ).effects.warnings;
  expect([await mark(5), await mark(2)]).toEqual([
    undefined,
    [expect.stringContaining("from week 3 on are drawn again")],
  ]);
});
