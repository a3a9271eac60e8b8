import { expect, onTestFinished, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { startTestServer, useServer } from "../../support/server.js";
import { importInto } from "../files/leagues.js";
import { bowlOn, expectFreshStandings, lineOn, ownLanes } from "../leagues/leagues.js";
import { errorOf, sixTeams } from "./six-teams.js";

const server = useServer();
const summaries = async (league) => (await league.history()).map(({ summary }) => summary);
const setPercent = async (league, percent) =>
  bodyOf(await server.api.patch(league.path, { rules: { handicap: { percent } } }));
const secretaryOf = async ({ id }, name = "Pat") =>
  server.api.as(bodyOf(await server.api.post("/keys", { name, role: "secretary", leagueId: id })).key);

test("each change is a sentence, with who made it and what it moved, oldest first and in pages", async () => {
  const league = await sixTeams(server);
  await league.type(1, "Owls", 160);
  await league.recap(1, "Owls", "Owls1 165 160 160", "Owls2 160 160 160", "Owls3 160 160 160");
  const pat = await secretaryOf(league);
  await pat.patch(league.path, { rules: { handicap: { percent: 80 } } }).expect(200);
  await league.calendar({ holidays: ["2026-09-15"] }).expect(200);
  await league.withdraw("Larks", 3);
  expect(await summaries(league)).toEqual([
    "Set up Tuesday.",
    "Entered the scores of Owls in week 1.",
    "Corrected the scores of Owls in week 1: Owls1, game 1, from 160 to 165.",
    "Changed the handicap percent from 90 to 80.",
    "Made 2026-09-15 a holiday.",
    "Withdrew Larks from week 3.",
  ]);
  const [change, ...none] = await league.read("/history?offset=3&limit=1");
  expect([change.by, none]).toEqual(["Pat", []]);
  expect(change.effects.handicaps).toContainEqual(expect.objectContaining({ name: "Owls1", from: 63, to: 56 }));
});

test("history and undo need that league's key", async () => {
  const [league, other] = [await sixTeams(server), await sixTeams(server)];
  const { change } = await setPercent(league, 80);
  const stranger = await secretaryOf(other);
  await server.api.as(null).get(`${league.path}/history`).expect(401);
  await stranger.get(`${league.path}/history`).expect(403);
  await stranger.post(`${league.path}/undo`, { change }).expect(403);
  await stranger.post(`${other.path}/undo`, { change }).expect(404);
});

test("an old change is undone with a preview, the later ones stay, and the undo can be undone", async () => {
  const [league, untouched] = [await sixTeams(server), await sixTeams(server)];
  const change = await setPercent(league, 50);
  for (const each of [league, untouched]) await each.typeWeek(1);
  const before = await league.published();
  const handicaps = async (each) => (await each.sideOf(1, "Owls")).lines.map(({ handicap }) => handicap);

  const preview = bodyOf(await league.undo(change, "?dryRun=true"));
  expect(await league.published()).toEqual(before);
  const undo = bodyOf(await league.undo(change));
  expect(undo.effects).toEqual(preview.effects);
  expect(undo.effects.handicaps).toHaveLength(18);
  expect(await handicaps(league)).toEqual(await handicaps(untouched));
  expect((await league.lastChange()).summary).toBe("Undid this: changed the handicap percent from 90 to 50.");

  await league.undo(undo).expect(200);
  expect((await league.lastChange()).summary).toBe("Put this back: changed the handicap percent from 90 to 50.");
  expect(await league.published()).toEqual(before);
  await league.undo(change).expect(200);
  await expectFreshStandings(server, league.id);
});

test.each([
  ["a rule that was changed again", (league) => setPercent(league, 80), (league) => setPercent(league, 70)],
  ["scores that were corrected", (league) => league.type(1, "Owls", 160), (league) => league.type(1, "Owls", 170)],
  ["a team that has bowled", (league) => league.addTeam("Swifts"), (league) => league.type(1, "Swifts", 170)],
  [
    "a substitute who has bowled",
    async (league) => bodyOf(await server.api.post(`${league.path}/bowlers`, { name: "Ivy" })),
    (league) => league.recap(1, "Owls", "Ivy 150 150 150"),
  ],
])("undoing %s names the later change, and works once that is undone", async (_, first, second) => {
  const league = await sixTeams(server);
  const before = await league.published();
  const [early, late] = [await first(league), await second(league)];
  const { summary } = await league.lastChange();
  await server.api.patch(league.path, { name: "Renamed" }).expect(200);
  expect(errorOf(await league.undo(early))).toMatchObject({
    status: 409,
    message: expect.stringContaining(summary),
    details: { change: late.change },
  });
  for (const change of [await league.lastChange(), late, early]) await league.undo(change).expect(200);
  expect(await league.published()).toEqual(before);
});

test.each([
  [
    "a holiday, with weeks bowled after it",
    async (league) => bodyOf(await league.calendar({ holidays: ["2026-09-08"] })),
    (league) => league.type(2, "Owls", 150),
  ],
  [
    "a withdrawal, with its bye bowled",
    async (league) => league.withdraw(await league.opponentOf(2, "Owls"), 2),
    (league) => league.type(2, "Owls", 150),
  ],
  [
    "a rule that was changed away and back",
    (league) => setPercent(league, 80),
    (league) => setPercent(league, 70).then(() => setPercent(league, 80)),
  ],
])("%s is not undone", async (_, first, second) => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  const [early, late] = [await first(league), await second(league)];
  expect(errorOf(await league.undo(early))).toMatchObject({ status: 409, details: { change: late.change } });
});

test("a withdrawal's undo names the team that took the place, and not a later correction", async () => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  const withdrawal = await league.withdraw("Larks", 2);
  const { change } = await league.addTeam("Swifts", { replaces: await league.teamId("Larks") });
  await league.type(1, "Larks", 170);
  expect(errorOf(await league.undo(withdrawal)).details.change).toBe(change);
});

test("undoing an undo does not type over balls that were bowled since", async () => {
  const league = await sixTeams(server, await ownLanes(server, 3));
  const [{ lanes }] = await league.start(1);
  const undo = bodyOf(await league.undo(await league.type(1, "Owls", 99)));
  await server.api.bowl(lanes[0], 10);
  expect(errorOf(await league.undo(undo)).code).toBe("would_replace_balls");
});

test("erasing a bowler reaches a record of that name that an undo had taken out of the list", async () => {
  const league = await sixTeams(server);
  const add = async () => bodyOf(await server.api.post(`${league.path}/bowlers`, { name: "Zelda Quiet" }));
  const undo = bodyOf(await league.undo(await add()));
  await add();
  await server.api.post(`/bowlers/${(await league.bowler("Zelda Quiet")).id}/erase`, {}).expect(200);
  await league.undo(undo).expect(200);
  expect(bodyOf(await server.api.get("/bowlers?search=Zelda"))).toEqual([]);
});

test("a deleted league comes back after two of its bowlers who met in it were merged", async () => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  const [from, into] = [await league.bowler("Owls1"), await league.bowler("Owls2")];
  const before = await league.published();
  await server.api.delete(league.path).expect(204);
  await server.api.post(`/bowlers/${from.id}/merge`, { into: into.id }).expect(200);
  await league.undo(await league.lastChange()).expect(200);
  expect(await league.published()).toEqual(before);
});

test("two devices that undo one change undo it once", async () => {
  const league = await sixTeams(server);
  const change = await league.type(1, "Owls", 160);
  const answers = await Promise.all([league.undo(change), league.undo(change)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await league.history()).toHaveLength(3);
});

test("in a locked season only the lock can be undone", async () => {
  const league = await sixTeams(server);
  const change = await setPercent(league, 80);
  const lock = bodyOf(await server.api.patch(league.path, { locked: true }));
  expect(errorOf(await league.undo(change)).code).toBe("season_locked");
  for (const each of [lock, change]) await league.undo(each).expect(200);
});

test("an import is one change, and its undo takes its new bowlers out of the centre's list", async () => {
  const league = await sixTeams(server);
  await league.typeWeek(1);
  const before = await league.published();
  const rows = ["1,Owls,Zed Wrongfile,90,90,90", "2,Jays,Jays1,99,99,99", "3,Jays,Jays1,98,98,98"];
  const file = ["week,team,bowler,game 1,game 2,game 3", ...rows].join("\n");
  const count = (await league.history()).length;
  const preview = bodyOf(await importInto(server.api, league.id, "scores", file, { allNew: true, dryRun: true }));
  expect(preview.effects.points).toContainEqual(expect.objectContaining({ name: "Owls", week: 1, from: 4, to: 0 }));
  expect(bodyOf(await importInto(server.api, league.id, "scores", file, { allNew: true })).effects).toEqual(
    preview.effects,
  );
  expect((await league.lastChange()).summary).toMatch(
    /^Imported scores for weeks 1 to 3: 9 games removed, 1 bowler added/,
  );
  expect(await league.history()).toHaveLength(count + 1);
  await league.undo(await league.lastChange()).expect(200);
  expect(await league.published()).toEqual(before);
  expect(bodyOf(await server.api.get("/bowlers?search=Wrongfile"))).toEqual([]);
});

test("a merge is undone in every league and on every sheet that it reached, by the centre's desk", async () => {
  const { api } = server;
  const [league, other] = [await sixTeams(server), await sixTeams(server)];
  await league.recap(1, "Owls", "Twin 200 200 200");
  await league.type(2, "Owls", 150);
  const [twin, kept] = [await league.bowler("Twin"), await league.bowler("Owls1")];
  await api.post(`${other.path}/bowlers`, { bowlerId: twin.id }).expect(201);
  const sheet = await api.open(await server.freeLane(), [{ bowlerId: twin.id }]);
  const before = [await league.published(), await other.published()];

  await api.post(`/bowlers/${twin.id}/merge`, { into: kept.id }).expect(200);
  const merge = await league.lastChange();
  expect(merge.summary).toBe("Merged Twin into Owls1.");
  await (await secretaryOf(league)).post(`${league.path}/undo`, { change: merge.id }).expect(403);
  await league.undo(merge).expect(200);
  expect([await league.published(), await other.published()]).toEqual(before);
  expect(bodyOf(await api.get(`/sheets/${sheet.id}`)).lines).toMatchObject([{ bowlerId: twin.id, name: "Twin" }]);
});

test("undoing the undo of a merge gives back exactly what was there", async () => {
  const league = await sixTeams(server);
  const [from, into] = [await league.bowler("Jays1"), await league.bowler("Owls1")];
  await server.api.post(`/bowlers/${from.id}/merge`, { into: into.id }).expect(200);
  const merge = await league.lastChange();
  await server.api.patch(`${league.path}/bowlers/${into.id}`, { teamId: null, fromWeek: 3 }).expect(200);
  const before = await league.published();
  await league.undo(bodyOf(await league.undo(merge))).expect(200);
  expect(await league.published()).toEqual(before);
});

test("an erased name leaves the history, and no undo brings it back", async () => {
  const { api } = server;
  const league = await sixTeams(server);
  await league.recap(1, "Owls", "Hushed 200 200 200");
  const correction = await league.recap(1, "Owls", "Hushed 100 200 200");
  await league.recap(2, "Owls", "Hushd 150 150 150");
  const { id } = await league.bowler("Hushed");
  await api.post(`/bowlers/${(await league.bowler("Hushd")).id}/merge`, { into: id }).expect(200);
  const merge = await league.lastChange();
  await api.post(`/bowlers/${id}/erase`, {}).expect(200);
  for (const change of [merge, correction]) await league.undo(change).expect(200);

  const { db } = server.house;
  const kept = [
    await league.history(),
    await league.published(),
    await db.leagueChange.findMany(),
    await db.bowler.findMany(),
  ];
  expect(JSON.stringify(kept)).not.toMatch(/hushe?d/i);
  expect(await summaries(league)).toContain(
    "Corrected the scores of Owls in week 1: Former bowler, game 1, from 200 to 100.",
  );
});

test("a week that was started by mistake is undone until a ball is bowled, and a frame's correction after", async () => {
  const { api } = server;
  const league = await sixTeams(server, { gamesPerMatch: 1, ...(await ownLanes(server, 3)) });
  const before = await league.published();
  await league.start(2);
  await league.undo(await league.lastChange()).expect(200);
  expect(await league.published()).toEqual(before);
  expect(bodyOf(await api.get(`/lanes/${league.firstLane}`)).sheet).toBeNull();

  const [{ id }] = await league.start(1);
  const start = await league.lastChange();
  const sheet = await bowlOn(api, id, () => 4);
  expect(errorOf(await league.undo(start))).toMatchObject({ status: 409, code: "later_change" });
  expect(errorOf(await league.undo(await league.lastChange())).message).toContain("at the match's console");
  await api
    .put(`/sheets/${id}/lines/${lineOn(sheet, "Owls1").id}/games/1/frames/1`, { balls: [{ pins: 10 }] })
    .expect(200);
  await league.undo(await league.lastChange()).expect(200);
  expect(bodyOf(await api.get(`/sheets/${id}`)).lines).toEqual(sheet.lines);
});

test("a deleted league comes back whole, with its secretary's key, for 30 days", async () => {
  const { api } = server;
  const league = await sixTeams(server);
  await league.typeWeek(1);
  const pat = await secretaryOf(league);
  const before = await league.published();
  const deleteIt = async () => {
    await api.delete(league.path).expect(204);
    return bodyOf(await api.get("/deleted-leagues")).find(({ id }) => id === league.id);
  };
  const deleted = await deleteIt();
  await api.get(league.path).expect(404);
  await league.undo(deleted).expect(200);
  expect(await league.published()).toEqual(before);
  await pat.get(`${league.path}/history`).expect(200);

  const again = await deleteIt();
  const at = new Date(Date.now() - 31 * 86_400_000);
  await server.house.database.prisma.leagueChange.update({ where: { id: again.change }, data: { at } });
  expect(bodyOf(await api.get("/deleted-leagues"))).toEqual([]);
  expect(errorOf(await league.undo(again)).message).toContain("more than 30 days ago");
});

test("history moves to another server in a backup, and can be undone there", async () => {
  const league = await sixTeams(server);
  const { change } = await league.type(1, "Owls", 160);
  const { body: backup } = await server.api.get("/backup").responseType("blob").expect(200);
  const other = await startTestServer();
  onTestFinished(other.stop);
  await other.api.post("/restore").type("application/gzip").send(backup).expect(200);
  expect(bodyOf(await other.api.get(`${league.path}/history`))).toEqual(await league.history());
  await other.api.post(`${league.path}/undo`, { change }).expect(200);
  expect(bodyOf(await other.api.get(`${league.path}/standings`)).status).toBe("upcoming");
});
