import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { importInto } from "../files/leagues.js";
import { bowlOn, leagueOf, lineOn, ownLanes } from "../leagues/leagues.js";
import { errorOf, sixTeams } from "./six-teams.js";

const server = useServer();
const singles = async (more) =>
  leagueOf(server, { Owls: { Al: 150 }, Jays: { Bo: 150 } }, { ...(await ownLanes(server)), ...more });

test("an adjustment that is sent twice with one key takes its points once", async () => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  const docking = { week: 1, teamId: await league.teamId("Owls"), points: -2, reason: "Late" };
  const send = () => server.api.post(`${league.path}/adjustments`, docking).set("Idempotency-Key", "dock");
  await send().expect(201);
  await send().expect(200);
  expect(await league.table()).toContain("Owls 2-2-0");
});

test("a merge that moves points shows them first, and a locked season refuses it", async () => {
  const { api } = server;
  const league = await singles({ rules: { enteringAverageGames: 3 } });
  await league.recap(1, "Owls", "Alan 210 210 210");
  await league.recap(1, "Jays", "Bo 100 100 100");
  await league.recap(2, "Owls", "Al 170 170 170");
  await league.recap(2, "Jays", "Bo 100 100 100");
  const [al, alan] = [await league.bowler("Al"), await league.bowler("Alan")];
  const merge = (query = "") => api.post(`/bowlers/${alan.id}/merge${query}`, { into: al.id });

  const [{ effects }] = bodyOf(await merge("?dryRun=true")).leagues;
  expect(effects.points).toContainEqual(expect.objectContaining({ name: "Owls", week: 2, from: 4, to: 0 }));
  await api.patch(league.path, { locked: true }).expect(200);
  expect(errorOf(await merge("?dryRun=true"))).toMatchObject({ status: 409, code: "season_locked" });
  expect(errorOf(await merge())).toMatchObject({ status: 409, code: "season_locked" });
  expect(await league.table()).toEqual(["Owls 8-0-0", "Jays 0-8-0"]);
});

test("correcting a frame of an old match can be previewed, with the later handicaps that it moves", async () => {
  const league = await singles({ gamesPerMatch: 1, rules: { enteringAverageGames: 1 } });
  const [{ id }] = await league.start(1);
  const sheet = await bowlOn(server.api, id, () => 4);
  await league.recap(2, "Owls", "Al 100");
  const frame = `/sheets/${id}/lines/${lineOn(sheet, "Al").id}/games/1/frames/1?dryRun=true`;
  const { effects } = bodyOf(await server.api.put(frame, { balls: [{ pins: 10 }] }));
  expect(effects.handicaps).toMatchObject([{ name: "Al", week: 2, from: 126, to: 117 }]);
  expect(bodyOf(await server.api.get(`/sheets/${id}`))).toEqual(sheet);
});

test("a form is refused only if what it changes has changed meanwhile", async () => {
  const league = await sixTeams(server);
  const save = (rules, was) => server.api.patch(league.path, { rules, was: { rules: was } });
  await save({ handicap: { percent: 80 } }, { handicap: { percent: 90 } }).expect(200);
  await save({ vacancy: { score: 130 } }, { vacancy: { score: league.rules.vacancy.score } }).expect(200);
  expect(errorOf(await save({ handicap: { percent: 100 } }, { handicap: { percent: 90 } }))).toMatchObject({
    status: 409,
    message: expect.stringContaining("changed the handicap percent to 80"),
  });
  expect((await league.read()).rules).toMatchObject({ handicap: { percent: 80 }, vacancy: { score: 130 } });
});

test("a relief bowler stays when a teammate's game is corrected, and an unchanged recap is no change", async () => {
  const league = await leagueOf(server, { Owls: { Ada: 200, Bo: 150 }, Jays: { Cy: 150, Di: 150 } });
  await server.api.post(`${league.path}/bowlers`, { name: "Ivy", enteringAverage: 150 }).expect(201);
  const file = [
    "week,team,bowler,game 1,game 2,game 3,relief bowler,relief game,relief frames",
    "1,Owls,Ada,200,i150,,Ivy,2,8",
    "1,Owls,Ivy,,,160,,,",
    "1,Owls,Bo,150,150,150,,,",
  ].join("\n");
  bodyOf(await importInto(server.api, league.id, "scores", file));
  const read = () => league.sideOf(1, "Owls");
  const retype = async (edit) => {
    const { path, lines } = await read();
    const typed = lines.map(({ bowlerId, slot, games }) => ({
      bowlerId,
      slot,
      games: games.map((game) => game?.typed ?? null),
    }));
    edit(typed);
    return bodyOf(await server.api.put(`${path}/scores`, { lines: typed }));
  };
  const shared = (await read()).lines[0].games[1];
  // Two frames of Ada's 18, and eight of Ivy's 63.
  expect(shared).toMatchObject({ typed: "i150", handicap: 54 });
  expect((await retype(() => {})).change).toBeUndefined();
  await retype((lines) => (lines.at(-1).games[0] = "155"));
  expect((await read()).lines[0].games[1]).toEqual(shared);
});

test("a team that is docked its points and then forfeits them has none, not fewer", async () => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  const docking = { week: 1, teamId: await league.teamId("Owls"), points: -4, reason: "Ineligible bowler" };
  await server.api.post(`${league.path}/adjustments`, docking).expect(201);
  await server.api.patch((await league.sideOf(1, "Owls")).path, { forfeit: { reason: "Ruling" } }).expect(200);
  const owls = (await league.read("/standings")).teams.find(({ name }) => name === "Owls");
  expect(owls).toMatchObject({ won: 0, lost: 4, percent: 0 });
});

test("a league with a game from the lanes cannot be deleted, even after a false start", async () => {
  const { api } = server;
  const league = await singles();
  const [{ id, matchId }] = await league.start(1);
  await bowlOn(
    api,
    id,
    () => 4,
    ({ game }) => game > 1,
  );
  await api.post(`/sheets/${id}/close`, {}).expect(200);
  const [again] = bodyOf(await api.post(`/matches/${matchId}/start`, {})).sheets;
  await api.post(`/sheets/${again.id}/close`, {}).expect(200);
  expect(errorOf(await api.delete(league.path))).toMatchObject({ status: 409, code: "league_has_sheets" });
});

test("a locked season saves none of a bowler's form, not even the name", async () => {
  const league = await singles();
  const { id } = await league.bowler("Al");
  await server.api.patch(league.path, { locked: true }).expect(200);
  await server.api.patch(`${league.path}/bowlers/${id}`, { rename: "Albert", enteringAverage: 160 }).expect(409);
  expect(bodyOf(await server.api.get(`/bowlers/${id}`)).name).toBe("Al");
});

test("a team that forfeits after the week has started leaves the turn order", async () => {
  const league = await singles({ gamesPerMatch: 1 });
  const [{ id }] = await league.start(1);
  await server.api.patch((await league.sideOf(1, "Jays")).path, { forfeit: { reason: "No show" } }).expect(200);
  const bowlers = new Set();
  const sheet = await bowlOn(server.api, id, (_, name) => bowlers.add(name) && 10);
  expect([...bowlers]).toEqual(["Al"]);
  expect(sheet).toMatchObject({ status: "finished", match: { sides: [{}, { forfeit: { reason: "No show" } }] } });
  expect(await league.table()).toEqual(["Owls 2-0-0", "Jays 0-2-0"]);
});

test.each([{ postponed: true }, { lanes: [91, 92] }])("a match that is on the lanes refuses %j", async (edit) => {
  const league = await singles();
  const [{ matchId }] = await league.start(1);
  expect(errorOf(await server.api.patch(`/matches/${matchId}`, edit))).toMatchObject({
    code: "match_in_play",
    message: "Owls v Jays is on the lanes in week 1. Move its sheet at the console, or close it there first.",
  });
});

test("a rule that is out of range is refused in plain words", async () => {
  const league = await singles();
  const refusal = errorOf(await server.api.patch(league.path, { rules: { handicap: { percent: 250 } } }));
  expect(refusal).toMatchObject({
    field: "rules.handicap.percent",
    message: "Handicap percent: Use 200 or less.",
  });
});
