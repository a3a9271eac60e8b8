import { expect, onTestFinished, test } from "vitest";
import { shortNameOf } from "../../../src/protocol/bowlers/short-name.js";
import { readGrids } from "../../../src/server/import/read/file.js";
import { bodyOf, until } from "../../support/client.js";
import { startTestServer, useServer } from "../../support/server.js";
import { callsOn } from "../access/guarded-routes.js";
import { importInto, newLeague } from "../files/leagues.js";
import { bowlOn, leagueOf, ownLanes, today } from "../leagues/leagues.js";
import { tournamentOf } from "../tournaments/tournaments.js";

const server = useServer();

const setPrivate = (id, body, api = server.api) => api.put(`/bowlers/${id}/private`, body);
const shorten = async (id, api = server.api) => bodyOf(await setPrivate(id, { shortened: true }, api));
const added = async (name, api = server.api) => bodyOf(await api.post("/bowlers", { name })).id;
const fileAt = async (api, path): Promise<Buffer> => (await api.get(path).responseType("blob").expect(200)).body;
const found = async (search) => bodyOf(await server.api.as(null).get("/bowlers").query({ search }));

async function namesOf(id, api = server.api) {
  const { name, fullName } = bodyOf(await api.get(`/bowlers/${id}/private`));
  return [name, fullName];
}

/** A league of two teams of one, and the two bowlers' ids. */
async function singles(first, second, settings = {}, on = server) {
  const league = await leagueOf(on, { Owls: { [first]: 150 }, Jays: { [second]: 150 } }, settings);
  return { league, ids: league.teams.map(({ bowlers }) => bowlers[0].id) };
}

async function ownServer() {
  const own = await startTestServer();
  onTestFinished(own.stop);
  return own;
}

test.each([
  ["Ada Whitfield", "Ada W."],
  ["Whitfield, Ada", "Ada W."],
  ["Whitfield Jr., Ada May", "Ada W."],
  ["Ada Whitfield Jr.", "Ada W."],
  ["Ada Whitfield, III", "Ada W."],
  ["Ada May Whitfield-Jones (junior) 2", "Ada W."],
  ["Ada van der Berg", "Ada B."],
  ["van der Berg, Ada", "Ada B."],
  ["Ada al-Rashid", "Ada R."],
  ["ada.whitfield", "ada w."],
  ["Ada W.", "Ada W."],
  ["Ada", "Ada"],
  ["Zoë Ørsted", "Zoë Ø."],
  ["Ада Уитфилд", "Ада У."],
  ["ليلى حداد", "ليلى ح."],
  ["王小明", "小明"],
  ["김민준", "민준"],
  ["山田 さくら", "さくら"],
  ["🎳", "🎳"],
])("%s is shortened to %s", (name, short) => expect(shortNameOf(name)).toBe(short));

test("no public route or topic has the surname of a shortened bowler", async () => {
  const { api } = server;
  const settings = { ...(await ownLanes(server)), gamesPerMatch: 1, startDate: await today(server, -7) };
  const { league, ids } = await singles("Ada Quillfeather", "Bo Lark", settings);
  const [ada] = ids;
  const terms = { kind: "high-game", entryCents: 500, prizes: [500], handicap: false, games: [1] };
  const pot = bodyOf(await api.post("/pots", { ...terms, leagueId: league.id, week: 2 }));
  for (const id of ids) bodyOf(await api.put(`/pots/${pot.id}/entries/${id}`, { count: 1 }));
  const [closed] = await league.start(1);
  await api
    .patch(`/sheets/${closed.id}/lines/${closed.lines.find(({ bowlerId }) => bowlerId === ada).id}`, {
      name: "Miss Quillfeather",
    })
    .expect(200);
  await bowlOn(api, closed.id, () => 10);
  await api.post(`/sheets/${closed.id}/close`, {}).expect(200);
  const [playing] = await league.start(2);
  await bowlOn(api, playing.id, () => 10);
  const open = await api.open(await server.freeLane(), [{ bowlerId: ada }, "Guest"]);
  const callHer = (name) => api.patch(`/sheets/${open.id}/lines/${open.lines[0].id}`, { name }).expect(200);
  await callHer("A. Quillfeather");

  const cup = await tournamentOf(server, { stages: [{ kind: "pins", games: 1 }] });
  const entrants = ids.map((bowlerId) => ({ bowlers: [{ bowlerId }] }));
  bodyOf(await api.post(`${cup.eventPath}/entries`, { entries: entrants }));
  const tournament = { ...cup, entries: await cup.read("/entries"), squad: await cup.squad() };
  const scores = [{ entryId: tournament.entries[0].id, game: 1, pins: 200 }];
  bodyOf(await api.put(`${cup.eventPath}/scores`, { stage: 1, scores }));

  const sheets = [closed, playing, open];
  const aimedAt = (sheet) => {
    const lines = sheet.lines.toSorted((a, b) => Number(b.bowlerId === ada) - Number(a.bowlerId === ada));
    return callsOn({
      league,
      pot,
      tournament,
      sheet: { ...sheet, lines, matchId: sheet.matchId ?? closed.matchId },
      keys: { sheet: {} },
    });
  };
  const reads = sheets.flatMap(aimedAt).filter(({ publicRead }) => publicRead);
  const paths = new Set(reads.flatMap(({ pathWith }) => [pathWith(), pathWith({ format: "xlsx" })]));
  paths.delete("/games");
  for (const on of [...sheets.map(({ id }) => id), closed.matchId]) paths.add(`/games?on=${on}`);
  const topics = [
    ...sheets.flatMap(({ id, lanes }) => [`sheet:${id}`, `lane:${lanes[0]}`]),
    ...[closed, playing].map(({ matchId }) => `match:${matchId}`),
    ...[`league:${league.id}`, `pots:${league.id}`, `bowler:${ada}`, `entrant:${ada}`, "centre"],
    `tournament:${cup.id}`,
  ];
  // A paired TV's topic has only its own settings.
  const kinds = new Set([...topics.map((topic) => topic.split(":")[0]), "display"]);
  expect(kinds).toEqual(new Set(server.house.live.sources.keys()));

  const display = server.display();
  async function readAll() {
    const texts = new Map<string, string>();
    for (const path of paths) {
      const { status, body } = await api.as(null).get(path).responseType("blob");
      expect(status, path).toBe(path === "/centre/logo" ? 404 : 200);
      texts.set(path, path.endsWith(".xlsx") ? JSON.stringify(await readGrids(body)) : String(body));
    }
    const reader = server.display();
    for (const topic of topics) {
      const { view } = await reader.watch(topic);
      expect(view, topic).toBeDefined();
      texts.set(topic, JSON.stringify(view));
    }
    return texts;
  }
  const placesWith = (word: RegExp, texts) => [...texts.keys()].filter((place) => word.test(texts.get(place)));
  const before = placesWith(/quillfeather/i, await readAll());
  expect(before).toEqual(expect.arrayContaining([`${league.path}/export/league.xlsx`, `/sheets/${closed.id}/history`]));
  const live = topics.filter((topic) => before.includes(topic) && topic !== `sheet:${closed.id}`);
  for (const topic of live) await display.watch(topic);

  await shorten(ada);
  const redrawn = () => display.heard.view.filter(({ view }) => JSON.stringify(view).includes("Ada Q."));
  await until(() => expect(new Set(redrawn().map(({ topic }) => topic))).toEqual(new Set(live)));
  await callHer("Addy Quillfeather");
  const after = await readAll();
  expect(placesWith(/quillfeather/i, after)).toEqual([]);
  expect(placesWith(/Ad(a|dy) Q\./, after)).toEqual(expect.arrayContaining(before));
});

test("a search finds a shortened bowler alike for the right surname and a wrong one", async () => {
  const id = await added("Una Zellweger");
  await shorten(id);
  expect(await found("Zellweger")).toEqual([]);
  for (const search of ["Una", "Una Zellweger", "Zebra, Una"])
    expect(await found(search)).toEqual([{ id, name: "Una Z." }]);
});

test("a secretary shortens, corrects and restores a name in a locked season, and the private papers have it whole", async () => {
  const { league, ids } = await singles("Cy Marsh", "Di Fenn");
  const { key } = bodyOf(await server.api.post("/keys", { name: "Sue", role: "secretary", leagueId: league.id }));
  const path = `${league.path}/bowlers/${ids[0]}/private`;
  const secretary = server.api.as(key);
  const shown = async () => (await league.read("/standings")).bowlers.find(({ id }) => id === ids[0]).name;
  await server.api.patch(league.path, { locked: true }).expect(200);

  expect((await secretary.put(path, { fullName: "Cy Moss" }).expect(409)).body.error.code).toBe("not_shortened");
  await secretary.put(path, { shortened: true }).expect(200);
  expect(await shown()).toBe("Cy M.");
  await league.read("/money");
  await secretary.put(path, { fullName: "Cy Marshall" }).expect(200);
  await secretary.put(path, { email: "cy@example.com" }).expect(200);
  expect(bodyOf(await secretary.get(path))).toMatchObject({ name: "Cy M.", fullName: "Cy Marshall" });
  expect((await league.read("/final-averages"))[0].name).toBe("Cy Marshall");
  expect((await league.read("/money")).holders.find(({ id }) => id === ids[0]).name).toBe("Cy Marshall");
  await secretary.put(path, { shortened: false }).expect(200);
  expect(await shown()).toBe("Cy Marshall");
  await secretary.get(`${league.path}/bowlers/${await added("Not Ours")}/private`).expect(404);
});

test("a new name is shortened too, and the short form never replaces the whole", async () => {
  const id = await added("Eve Thorne");
  await shorten(id);
  const rename = (name) => server.api.patch(`/bowlers/${id}`, { name });
  await rename("Eve T.").expect(200);
  await setPrivate(id, { shortened: true, fullName: "Eve T." }).expect(200);
  expect((await rename("Evie T").expect(422)).body.error.code).toBe("whole_name_needed");
  expect(await namesOf(id)).toEqual(["Eve T.", "Eve Thorne"]);
  expect(bodyOf(await rename("Evie Rowe"))).toEqual({ id, name: "Evie R." });
  expect(await namesOf(id)).toEqual(["Evie R.", "Evie Rowe"]);
});

test.each(["the kept", "the dropped", "later the merged"])(
  "a merge and its undo keep %s record short",
  async (which) => {
    const { league, ids } = await singles("Flo Ames", "Gus Orr", await ownLanes(server));
    const { ids: others } = await singles("Florence Ames", "Hal Orr");
    const [dropped, kept] = [ids[0], others[0]];
    const [sheet] = await league.start(1);
    const undo = async () => {
      const latest = (await league.read("/history")).at(-1);
      bodyOf(await server.api.post(`${league.path}/undo`, { change: latest.id }));
    };
    const shown = async () => {
      const { lines } = bodyOf(await server.api.get(`/sheets/${sheet.id}`));
      const { bowlers } = await league.read("/standings");
      return [lines, bowlers].map((all) => all.find(({ name }) => name.startsWith("Flo")).name);
    };
    if (which !== "later the merged") await shorten(which === "the kept" ? kept : dropped);
    await server.api.post(`/bowlers/${dropped}/merge?dryRun=true`, { into: kept }).expect(200);
    expect((await namesOf(kept))[0]).toBe(which === "the kept" ? "Florence A." : "Florence Ames");

    await server.api.post(`/bowlers/${dropped}/merge`, { into: kept }).expect(200);
    if (which === "later the merged") await shorten(kept);
    expect(await shown()).toEqual(["Florence A.", "Florence A."]);
    await undo();
    expect(await shown()).toEqual(["Flo A.", "Flo A."]);
    expect(await namesOf(dropped)).toEqual(["Flo A.", "Flo Ames"]);

    await setPrivate(kept, { shortened: false }).expect(200);
    await undo();
    expect(await shown()).toEqual(["Florence A.", "Florence A."]);
  },
);

test("erasing removes the full name, from merged records too", async () => {
  const [id, twin] = [await added("Ivy Penhallow"), await added("Ivie Penhallow")];
  await shorten(id);
  await server.api.post(`/bowlers/${twin}/merge`, { into: id }).expect(200);
  await server.api.post(`/bowlers/${id}/erase`, {}).expect(200);
  expect(JSON.stringify(await server.house.db.bowler.findMany())).not.toMatch(/penhallow/i);
  await setPrivate(id, { shortened: true }).expect(409);
});

test("an import finds two bowlers who are both Jo W. by their whole names, and says neither", async () => {
  const { api } = server;
  const { league, ids } = await singles("Jo Winterbourne", "Jo Wexcombe");
  for (const id of ids) await shorten(id);
  const scores =
    'week,team,bowler,game 1,game 2,game 3\n1,Owls,"WINTERBOURNE, JO",100,100,100\n1,Jays,Jo Wexcombe,200,200,200';
  const report = bodyOf(await importInto(api, league.id, "scores", scores));
  expect(report.added.bowlers).toBe(0);
  const pins = async () => (await league.read("/standings")).bowlers.map(({ id, name, pins }) => [id, name, pins]);
  const expected = [
    [ids[0], "Jo W.", 300],
    [ids[1], "Jo W.", 600],
  ];
  expect(await pins()).toEqual(expected);

  for (const [kind, file] of [
    ["scores", "scores"],
    ["roster", "bowlers"],
  ]) {
    bodyOf(await importInto(api, league.id, kind, await fileAt(api, `${league.path}/export/${file}.csv`)));
    expect(await pins()).toEqual(expected);
  }

  const other = await newLeague(api);
  const slip = await importInto(api, other, "roster", "team,bowler\nAces,Jo Winterborne", { dryRun: true });
  expect(bodyOf(slip).questions[0].choices).toEqual([{ id: ids[0], name: "Jo W.", team: "Owls" }]);
  expect(slip.text).not.toContain("Winterbourne");
  bodyOf(await importInto(api, other, "roster", "team,bowler\nAces,Jo Wexcombe\nKings,Jo Wood"));
  const { teams } = bodyOf(await api.get(`/leagues/${other}`));
  expect(teams.map(({ bowlers }) => bowlers[0])).toMatchObject([{ id: ids[1], name: "Jo W." }, { name: "Jo Wood" }]);
});

test("the private workbook takes a shortened bowler to another Pindeck, and the public one only the short form", async () => {
  const { league, ids } = await singles("Kit Yarborough", "Lou Dunn");
  await shorten(ids[0]);
  for (const [path, fullName] of [
    ["private/league.xlsx", "Kit Yarborough"],
    ["league.xlsx", null],
  ]) {
    const { api } = await ownServer();
    const file = await fileAt(server.api, `${league.path}/export/${path}`);
    bodyOf(await api.post("/leagues/import").type("application/octet-stream").send(file));
    expect(await namesOf(ids[0], api)).toEqual(["Kit Y.", fullName]);
  }
});

test("a name stays short after a restore, even by way of a backup from before the bowler", async () => {
  const own = await ownServer();
  const { api } = own;
  const backUp = async () => bodyOf(await api.post("/backups", {})).name;
  const goBack = (name) => api.post(`/backups/${name}/restore`, {}).expect(200);
  await added("Somebody Else", api);
  const earliest = await backUp();
  const { league, ids } = await singles("May Thistlewood", "Ned Fox", {}, own);
  const sheet = await api.open(5, [{ bowlerId: ids[0] }]);
  await api.patch(`/sheets/${sheet.id}/lines/${sheet.lines[0].id}`, { name: "Thistlewood" }).expect(200);
  const whole = await backUp();
  await shorten(ids[0], api);

  for (const backups of [[whole], [earliest, whole]]) {
    for (const name of backups) await goBack(name);
    expect(await namesOf(ids[0], api)).toEqual(["May T.", "May Thistlewood"]);
    for (const path of [`${league.path}/standings`, "/lanes/5", `/sheets/${sheet.id}/history`]) {
      expect((await api.get(path).expect(200)).text).not.toContain("Thistlewood");
    }
  }
});
