import { expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { ownLanes } from "../leagues/leagues.js";
import { sixTeams, TEAMS } from "./six-teams.js";

const server = useServer();

async function afterTwoWeeks(settings) {
  const league = await sixTeams(server, settings);
  for (const week of [1, 2]) await league.typeWeek(week);
  return league;
}

const withSwifts = (weeks, old, fromWeek) =>
  weeks.map((week, index) => (index + 1 < fromWeek ? week : week.map((title) => title.replace(old, "Swifts"))));

test("a team added in place of the bye fills a withdrawn team's matches, and nothing is drawn again", async () => {
  const league = await afterTwoWeeks();
  const before = await league.pairings();
  await league.withdraw("Larks", 3);
  await league.addTeam("Swifts");
  expect(await league.pairings()).toEqual(withSwifts(before, "Larks", 3));
});

test.each(["replaced", "brought back"])(
  "a withdrawn team that is %s after a position round was added bowls every week",
  async (how) => {
    const [league, undisturbed] = [await afterTwoWeeks(), await afterTwoWeeks()];
    const larks = await league.teamId("Larks");
    await league.withdraw("Larks", 3);
    for (const each of [league, undisturbed]) await each.calendar({ positionRounds: [4] }).expect(200);
    if (how === "replaced") await league.addTeam("Swifts", { replaces: larks });
    else await server.api.delete(`${league.path}/teams/${larks}/withdrawal`).expect(200);
    const expected = await undisturbed.pairings();
    expect(await league.pairings()).toEqual(how === "replaced" ? withSwifts(expected, "Larks", 3) : expected);
  },
);

test.each(["its opponent withdraws", "a position round is added"])("a pre-bowl still counts when %s", async (what) => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  await league.type(5, "Owls", 200, { date: "2026-09-03" });
  const opponent = await league.opponentOf(5, "Owls");
  if (what === "its opponent withdraws") await league.withdraw(opponent, 2);
  else await league.calendar({ positionRounds: [4] }).expect(200);

  const now = await league.opponentOf(5, "Owls");
  expect(now).not.toBe(opponent);
  if (now) await league.type(5, now, 100);
  expect(await league.sideOf(5, "Owls")).toMatchObject({ date: "2026-09-03", series: { scratch: 1800 }, points: 4 });
});

test("two teams that join in week 3 make up week 1 against each other, and no other result moves", async () => {
  const league = await afterTwoWeeks();
  const before = await league.table();
  for (const name of ["Swifts", "Kites"]) await league.addTeam(name);
  const held = (await league.read("/matches?week=1")).map(({ lanes, sides }) => ({
    lanes,
    teamIds: sides.map(({ teamId }) => teamId),
  }));
  const makeUp = { lanes: [7, 8], teamIds: [await league.teamId("Swifts"), await league.teamId("Kites")] };
  await server.api.patch(`${league.path}/weeks/1`, { matches: [...held, makeUp] }).expect(200);
  await league.type(1, "Swifts", 170);
  await league.type(1, "Kites", 140);
  expect((await league.table()).sort()).toEqual([...before, "Swifts 4-0-0", "Kites 0-4-0"].sort());
});

test("pairing by the standings and locking both name a match that is unfinished", async () => {
  const league = await sixTeams(server, { positionRounds: [2] });
  await league.typeWeek(1, "Owls");
  const warning = expect.stringContaining(`Not finished yet: Owls v ${await league.opponentOf(1, "Owls")} in week 1.`);
  const pairing = bodyOf(await server.api.post(`${league.path}/weeks/2/position-round?dryRun=true`, {}));
  const locking = bodyOf(await server.api.patch(`${league.path}?dryRun=true`, { locked: true }));
  expect([pairing.effects.warnings, locking.effects.warnings]).toEqual([[warning], [warning]]);
});

test("a team that withdraws forfeits the match that it had postponed, so that it can be finished", async () => {
  const league = await sixTeams(server);
  const opponent = await league.opponentOf(1, "Owls");
  await server.api.patch(`/matches/${(await league.sideOf(1, "Owls")).match.id}`, { postponed: true }).expect(200);
  await league.typeWeek(1, "Owls");
  expect((await league.withdraw("Owls", 2)).effects.warnings).toHaveLength(1);
  await league.type(1, opponent, 160, { date: "2026-09-05" });
  expect((await league.read("/standings")).unfinished).toEqual([]);
  expect(await league.table()).toEqual(expect.arrayContaining([`${opponent} 4-0-0`, "Owls 0-4-0"]));
});

test("a team that never finished a game can be removed from a match that was on the lanes", async () => {
  const { api } = server;
  const league = await sixTeams(server, await ownLanes(server, 3));
  const [{ id, lanes, matchId, match }] = await league.start(1);
  await api.bowl(lanes[0], 10);
  await api.post(`/sheets/${id}/close`, {}).expect(200);
  await api.delete(`${league.path}/teams/${match.sides[1].teamId}`).expect(200);
  expect(bodyOf(await api.get(`/matches/${matchId}`))).toMatchObject({ sheetId: null, sides: [{ team: "Owls" }] });
});

test("a team comes back in a week that others have begun, and has its postponed match again", async () => {
  const league = await sixTeams(server);
  await server.api.patch(`/matches/${(await league.sideOf(1, "Owls")).match.id}`, { postponed: true }).expect(200);
  await league.typeWeek(1, "Owls");
  const opponent = await league.opponentOf(2, "Owls");
  await league.withdraw("Owls", 2);
  await league.typeWeek(2, opponent);
  await server.api.delete(`${league.path}/teams/${await league.teamId("Owls")}/withdrawal`).expect(200);
  expect([await league.opponentOf(2, "Owls"), (await league.sideOf(1, "Owls")).forfeit]).toEqual([opponent, null]);
});

test("a new draw shows the points that it moves in matches that were bowled ahead", async () => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  for (const [index, team] of TEAMS.entries()) await league.type(2, team, 150 + index, { date: "2026-09-07" });
  expect((await league.addTeam("Swifts")).effects.points).toContainEqual(expect.objectContaining({ week: 2 }));
});
