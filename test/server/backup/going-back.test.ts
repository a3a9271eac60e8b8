import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { pindeck } from "../../support/command.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer } from "../../support/server.js";
import { fingerprint } from "../access/guarded-routes.js";
import { bowlOn, expectFreshStandings, leagueOf } from "../leagues/leagues.js";
import { download } from "./league-night.js";

const withoutVersions = (view) => JSON.parse(JSON.stringify(view, (key, value) => (key === "version" ? 0 : value)));

/** A league on lanes 1 and 2 and open play on lane 5, backed up in mid-game. */
async function goodNight(place?) {
  const server = await startTestServer(place);
  onTestFinished(server.stop);
  const { api } = server;
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } }, { gamesPerMatch: 1 });
  const [sheet] = await league.start(1);
  await api.bowl(1, 10);
  await api.open(5);
  await api.bowl(5, 7);
  const backUp = async () => bodyOf(await api.post("/backups", {})).name;
  const goBack = (name, query = "") => api.post(`/backups/${name}/restore${query}`, {});
  const views = async () => withoutVersions([bodyOf(await api.get("/lanes")), await league.read("/standings")]);
  return { ...server, league, sheet, backUp, goBack, views };
}

test("the preview says what will be lost, going back loses that, and going forward brings it back", async () => {
  const night = await goodNight();
  const { api, league, sheet, goBack, views } = night;
  const [name, good] = [await night.backUp(), await views()];
  expect(bodyOf(await goBack(name, "?dryRun=true")).lost).toMatchObject({ balls: 0, sheets: 0, leagues: [] });

  await bowlOn(api, sheet.id, () => 10);
  await api.bowl(5, 1);
  await leagueOf(night, { Wrens: { Cy: 150 }, Larks: { Di: 150 } }, { name: "Friday" });
  await api.post("/keys", { name: "Tablet", role: "lane", lanes: [1] }).expect(201);
  const [bad, stored] = [await views(), await fingerprint(night)];
  expect(bodyOf(await goBack(name, "?dryRun=true")).lost).toEqual({
    balls: 23 + 1,
    sheets: 2,
    leagues: [
      { name: "Friday", changes: 1, whole: true },
      { name: "Tuesday", changes: 1, whole: false },
    ],
    returning: [],
    bowlers: 2,
    keys: 1,
    displays: 0,
  });
  expect(await fingerprint(night)).toBe(stored);

  const { savedAs } = bodyOf(await goBack(name));
  expect(await views()).toEqual(good);
  await bowlOn(api, sheet.id, () => 4);
  expect((await league.bowler("Bo")).pins).toBe(80);
  await expectFreshStandings(night, league.id);

  await goBack(savedAs).expect(200);
  expect(await views()).toEqual(bad);
  await expectFreshStandings(night, league.id);
});

test("every display is made to watch again, and no version falls", async () => {
  const { api, league, sheet, backUp, goBack, display } = await goodNight();
  const name = await backUp();
  await bowlOn(api, sheet.id, () => 10);
  await api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
  await api.bowl(5, 1, 1, 1);
  const { socket, watch } = display();
  const topics = ["lane:1", "lane:5", `sheet:${sheet.id}`, `league:${league.id}`];
  const versions = async () =>
    (await Promise.all(topics.map(watch))).map(({ view }) => view.version ?? view.standings.version);
  const before = await versions();

  const reconnected = new Promise((resolve) => socket.once("connect", resolve));
  await goBack(name).expect(200);
  await reconnected;
  expect((await versions()).map((version, index) => version > before[index])).toEqual(topics.map(() => true));
});

test("a revoked key stays revoked and an erased name erased, even by way of a backup from before they were made", async () => {
  const { api, house, backUp, goBack } = await goodNight();
  const earliest = await backUp();
  const { id: keyId, key } = bodyOf(await api.post("/keys", { name: "Lost tablet", role: "lane", lanes: [5] }));
  const [kept, twin] = await Promise.all(
    ["Secret Sam", "Secret Samuel"].map(async (name) => bodyOf(await api.post("/bowlers", { name })).id),
  );
  const { id, lines } = await api.open(7, [{ bowlerId: kept }]);
  await api.patch(`/sheets/${id}/lines/${lines[0].id}`, { name: "Secret Sammy" }).expect(200);
  const later = await backUp();
  await api.delete(`/keys/${keyId}`).expect(200);
  await api.post(`/bowlers/${twin}/merge`, { into: kept }).expect(200);
  await api.post(`/bowlers/${kept}/erase`, {}).expect(200);

  for (const path of [[later], [earliest, later]]) {
    for (const name of path) await goBack(name).expect(200);
    await api.as(key).post("/lanes/5/rolls", { pins: 1 }).expect(401);
    expect(gunzipSync(await download(api)).toString()).not.toMatch(/secret sam/i);
    expect(bodyOf(await api.get("/lanes/7")).sheet.lines[0].name).toBe("Former bowler");
  }
  expect(await house.db.bowler.count({ where: { name: "Former bowler" } })).toBe(2);
});

test("a backup or a restore that is sent again, at once or later, is made once", async () => {
  const { api, goBack } = await goodNight();
  const backUp = () => api.post("/backups", {}).set("Idempotency-Key", "up");
  const { name } = (await backUp().expect(201)).body;
  expect((await backUp().expect(200)).body.name).toBe(name);
  const send = async () => bodyOf(await goBack(name).set("Idempotency-Key", "back"));
  const [first, twin] = await Promise.all([send(), send()]);
  await api.bowl(5, 2);
  expect([twin, await send()]).toEqual([first, first]);
  expect(bodyOf(await api.get("/lanes/5")).sheet.lines[0].games[0].total).toBe(9);
  expect(bodyOf(await api.get("/backups")).filter(({ reason }) => reason === "restore")).toHaveLength(1);
});

test("a ball that is acknowledged during a restore is in the saved state or the restored one", async () => {
  const { api, house, backUp, goBack } = await goodNight();
  const { id } = await api.open(6, ["Ada"], { games: 20 });
  const name = await backUp();
  let restored;
  const restoring = goBack(name).then((answer) => (restored = bodyOf(answer)));
  let acknowledged = 0;
  const roll = () => api.post("/lanes/6/rolls", { pins: 1 }).set("Idempotency-Key", `ball ${acknowledged}`);
  while (!restored && acknowledged < 400) if ((await roll()).ok) acknowledged++;
  await restoring;

  const rolls = () => house.db.change.count({ where: { sheetId: id, kind: "roll" } });
  const after = await rolls();
  await goBack(restored.savedAs).expect(200);
  expect(after + (await rolls())).toBe(acknowledged);
});

test("an upload and the command replace games only when told to, and save them first", async () => {
  const { remove, ...place } = await freshPlace();
  onTestFinished(remove);
  const { api, backUp, stop } = await goodNight(place);
  const file = join(place.data, "backups", await backUp());
  await api.bowl(5, 1);
  await api.post("/restore?dryRun=true").send(readFileSync(file)).expect(422);
  const upload = async (query) => bodyOf(await api.post(`/restore?replace=true${query}`).send(readFileSync(file)));
  expect((await upload("&dryRun=true")).lost.balls).toBe(1);
  const { savedAs } = await upload("");
  await stop();

  const restore = (...more) =>
    pindeck(["restore", join(place.data, "backups", savedAs), "--data", place.data, ...more], {
      env: { DATABASE_URL: place.databaseUrl },
    });
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringContaining("already holds games") });
  expect(restore("--replace")).toMatchObject({ status: 0, stderr: expect.stringContaining("is saved in") });
  const again = await startTestServer(place);
  onTestFinished(again.stop);
  expect(bodyOf(await again.api.get("/lanes/5")).sheet.lines[0].games[0].total).toBe(8);
});

test("the preview is right after going back and forward", async () => {
  const { api, backUp, goBack } = await goodNight();
  const name = await backUp();
  await api.bowl(5, 1, 1, 1);
  const back = bodyOf(await goBack(name));
  const forward = bodyOf(await goBack(back.savedAs));
  expect(bodyOf(await goBack(forward.savedAs, "?dryRun=true")).lost).toMatchObject({ balls: 3, sheets: 1 });
  expect(bodyOf(await goBack(back.savedAs, "?dryRun=true")).lost).toMatchObject({ balls: 0, sheets: 0 });
});

test("an erasure holds though the record was renamed since, and a console's revocation takes its phones' keys", async () => {
  const { api, sheet, league, backUp, goBack } = await goodNight();
  const tablet = bodyOf(await api.post("/keys", { name: "Tablet", role: "lane", lanes: [1, 2] }));
  const earlier = await backUp();
  const phone = bodyOf(await api.as(tablet.key).post("/keys", { name: "Phone", role: "sheet", sheetId: sheet.id }));
  const { savedAs } = bodyOf(await goBack(earlier));
  const { id } = await league.bowler("Ada");
  await api.post(`/bowlers/${id}/erase`, {}).expect(200);
  await api.patch(`/bowlers/${id}`, { name: "Former bowler 1" }).expect(200);
  await api.delete(`/keys/${tablet.id}`).expect(200);

  await goBack(savedAs).expect(200);
  expect(bodyOf(await api.get(`/bowlers/${id}`)).name).toBe("Former bowler");
  await api.as(phone.key).get("/keys/current").expect(401);
});

test("a league that was changed and deleted comes back as it was into the emptied centre", async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const { path, read } = await leagueOf(server, { Owls: { Ada: 150 }, Jays: { Bo: 150 } });
  const backup = await download(server.api);
  await server.api.patch(path, { name: "Bad" }).expect(200);
  await server.api.delete(path).expect(204);
  expect(bodyOf(await server.api.post("/restore?dryRun=true").send(backup)).lost.returning).toEqual(["Tuesday"]);
  await server.api.post("/restore").send(backup).expect(200);
  expect((await read()).name).toBe("Tuesday");
});
