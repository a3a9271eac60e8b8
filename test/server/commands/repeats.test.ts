import QRCode from "qrcode";
import { expect, onTestFinished, test, vi } from "vitest";
import { routes } from "../../../src/server/platform/http/route.js";
import { bodyOf } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer, useServer } from "../../support/server.js";
import { fingerprint } from "../access/guarded-routes.js";
import { download } from "../backup/league-night.js";
import { leagueOf } from "../leagues/leagues.js";
import { potsSquad } from "../pots/squad.js";
import { bowlOut, tournamentOf } from "../tournaments/tournaments.js";

const server = useServer();
const singles = { Owls: { Ada: 150 }, Jays: { Bo: 140 } };
let keys = 0;

/** A function that sends one request, with the same Idempotency-Key each time. */
function sender(api, method, path, body) {
  const key = `request ${++keys}`;
  return () => api[method](path, body).set("Idempotency-Key", key);
}

test("every write that is sent twice at once, and again later, is made once", async () => {
  const tried = new Set();
  async function thrice(name, values = {}, body = {}, on = server) {
    tried.add(name);
    const [method, pattern] = name.split(" ");
    const send = sender(
      on.api,
      method.toLowerCase(),
      pattern.replace(/\{(\w+)\}/g, (_, part) => values[part]),
      body,
    );
    const logged = async () =>
      (await on.house.db.command.count({ where: { requestKey: { not: null } } })) +
      (await on.house.db.change.count({ where: { requestKey: { not: null } } }));
    const before = await logged();
    const twins = await Promise.all([send(), send()]);
    const [first] = twins.map(bodyOf);
    expect(twins.filter(({ status }) => status === 201).length, name).toBeLessThan(2);
    expect(await logged(), name).toBe(before + 1);

    const saved = await fingerprint(on);
    const again = await send();
    expect([200, 204], name).toContain(again.status);
    expect(await fingerprint(on), name).toBe(saved);
    if (!/import|merge/.test(name)) expect(again.body, name).toEqual(first);
    return first;
  }

  const empty = await startTestServer();
  onTestFinished(empty.stop);
  await thrice("PATCH /centre", {}, { name: "Ten Pin Alley", lanes: 12 });
  await thrice("PUT /lanes/{n}", { n: 13 }, { inService: false });
  await thrice("PUT /lanes/{n}/call", { n: 13 }, { to: "mechanic" });
  await thrice("PUT /centre/message", {}, { text: "Last games at ten" });
  await thrice("PUT /centre/logo", {}, await QRCode.toBuffer("logo"));
  await thrice("DELETE /centre/logo");

  const tv = await thrice("POST /displays");
  await thrice("POST /displays/claim", {}, { code: tv.code, shows: { kind: "lobby" } });
  await thrice("PATCH /displays/{id}", tv, { name: "Bar" });
  await thrice("POST /displays/{id}/identify", tv);
  await thrice("DELETE /displays/{id}", tv);
  await thrice("DELETE /keys/{id}", bodyOf(await server.api.post("/keys", { name: "Old", role: "admin" })));

  const [cy, twin] = [
    await thrice("POST /bowlers", {}, { name: "Cy" }),
    await thrice("POST /bowlers", {}, { name: "Si" }),
  ];
  await thrice("PATCH /bowlers/{id}", cy, { name: "Cyril" });
  await thrice("PUT /bowlers/{id}/private", cy, { shortened: true, fullName: "Cyril Young" });
  await thrice("POST /bowlers/{id}/merge", twin, { into: cy.id });
  await thrice("POST /bowlers/{id}/erase", cy);

  const { sheet: open } = await thrice("POST /sheets", {}, { lanes: [9], bowlers: [{ name: "Di" }, { name: "Ed" }] });
  const [di, ed] = open.lines.map((line) => ({ id: open.id, line: line.id }));
  await thrice("POST /sheets/{id}/undo", open, await thrice("POST /lanes/{n}/rolls", { n: 9 }, { pins: 4 }));
  await thrice("POST /sheets/{id}/move-ball", open, { change: (await server.api.bowl(9, 10)).change, line: ed.line });
  await thrice("POST /sheets/{id}/lines/{line}/skip", di, { untilBack: true });
  await thrice("POST /sheets/{id}/lines/{line}/rejoin", di);
  await thrice("POST /sheets/{id}/lines/{line}/catch-up", di);
  await thrice(
    "PUT /sheets/{id}/lines/{line}/games/{g}/frames/{f}",
    { ...ed, g: 1, f: 1 },
    { balls: [{ pins: 9 }, { pins: 1 }] },
  );
  await thrice("PATCH /sheets/{id}/lines/{line}", di, { name: "Diana" });
  await thrice("PUT /sheets/{id}/order", open, { lines: [ed.line, di.line] });
  await thrice("POST /sheets/{id}/lines", open, { name: "Flo" });
  await thrice("DELETE /sheets/{id}/lines/{line}", di);
  await thrice("POST /sheets/{id}/games", open);
  await thrice("DELETE /sheets/{id}/games/{g}", { ...open, g: 2 });
  await thrice("POST /sheets/{id}/move", open, { lanes: [10] });
  await thrice("POST /sheets/{id}/close", open);
  await thrice("POST /sheets/{id}/reopen", open);
  await thrice("POST /lanes/close-finished", {}, { sheetIds: [open.id] });

  const format = { name: "Tuesday", teamSize: 1, gamesPerMatch: 3, weeks: 6, startDate: "2126-09-03" };
  const { id } = await thrice("POST /leagues", {}, format);
  await thrice(
    "POST /leagues/{id}/import/roster",
    { id },
    "team,bowler,average\nOwls,Ann Ash,150\nJays,Bob Birch,150\n",
  );
  const { teams } = await thrice("POST /leagues/{id}/teams", { id }, { name: "Wrens" });
  const [owls, jays, wrens] = teams.map((team) => ({ id, teamId: team.id }));
  await thrice("PATCH /leagues/{id}/teams/{teamId}", wrens, { name: "Rooks" });
  await thrice("POST /leagues/{id}/teams/{teamId}/withdrawal", wrens, { fromWeek: 2 });
  await thrice("DELETE /leagues/{id}/teams/{teamId}/withdrawal", wrens);
  await thrice("DELETE /leagues/{id}/teams/{teamId}", wrens);
  const { substitutes } = await thrice("POST /leagues/{id}/bowlers", { id }, { name: "Gus" });
  const gus = { id, bowlerId: substitutes[0].id, week: 1 };
  await thrice("PATCH /leagues/{id}/bowlers/{bowlerId}", gus, { enteringAverage: 120 });
  await thrice("PUT /leagues/{id}/weeks/{week}/overrides/{bowlerId}", gus, { average: 130 });
  await thrice("PUT /leagues/{id}/bowlers/{bowlerId}/private", gus, { memberNumber: "11-222" });
  await thrice("DELETE /leagues/{id}/bowlers/{bowlerId}", gus);
  await thrice("PATCH /leagues/{id}", { id }, { startTime: "19:00", rules: { practiceMinutes: 5 } });
  await thrice("PATCH /leagues/{id}/calendar", { id }, { positionRounds: [5] });
  await thrice("POST /leagues/{id}/schedule", { id });
  await thrice("PATCH /leagues/{id}/weeks/{week}", { id, week: 4 }, { date: "2126-09-25" });
  const level = "week,team,bowler,game 1,game 2,game 3\n1,Owls,Ann Ash,150,150,150\n1,Jays,Bob Birch,150,150,150\n";
  await thrice("POST /leagues/{id}/import/scores", { id }, level);
  const workbook = await server.api.get(`/leagues/${id}/export/league.xlsx`).responseType("blob");
  await thrice("POST /leagues/import", {}, workbook.body);
  await thrice("PUT /leagues/{id}/weeks/{week}/roll-off", { id, week: 1 }, { teamIds: [jays.teamId, owls.teamId] });
  const docked = await thrice(
    "POST /leagues/{id}/adjustments",
    { id },
    { ...jays, week: 1, points: -1, reason: "Late" },
  );
  expect(docked.effects.places).not.toEqual([]);
  await thrice("DELETE /leagues/{id}/adjustments/{adjustmentId}", { id, adjustmentId: docked.adjustments[0].id });
  await thrice("POST /leagues/{id}/weeks/{week}/position-round", { id, week: 5 });
  await thrice("PUT /leagues/{id}/schedule", { id }, { text: "4 2-1" });
  bodyOf(await server.api.patch(`/leagues/${id}`, { rules: { playOffs: { wildCards: 1 } } }));
  bodyOf(await server.api.patch(`/leagues/${id}/calendar`, { specialWeeks: [{ week: 6, kind: "play-off" }] }));
  await thrice("POST /leagues/{id}/weeks/{week}/play-off", { id, week: 6 }, { teamIds: [owls.teamId, jays.teamId] });

  const [, , third, fourth] = bodyOf(await server.api.get(`/leagues/${id}/matches`));
  const lines = [{ name: "Hal", games: [100, 110, 120] }];
  await thrice("PUT /matches/{id}/sides/{side}/scores", { id: fourth.id, side: 1 }, { lines });
  await thrice("PATCH /matches/{id}/sides/{side}", { id: fourth.id, side: 2 }, { forfeit: { reason: "Away" } });
  await thrice("POST /matches/{id}/sign", fourth, { side: 1 });
  await thrice("POST /matches/{id}/reopen", fourth);
  await thrice("PUT /matches/{id}/sides/{side}/lineup", { id: third.id, side: 1 }, { slots: [{ name: "Jan" }] });
  await thrice(
    "PUT /matches/{id}/sides/{side}/games/{g}/slots/{slot}",
    { id: third.id, side: 1, g: 1, slot: 1 },
    { name: "Kay", score: 150 },
  );
  await thrice("POST /matches/{id}/pre-bowl", third, { bowlerId: third.sides[1].lines[0].bowlerId, lanes: [11] });
  const both = [1, 2].map((side) => ({ matchId: fourth.id, side, lines: [] }));
  await thrice(
    "POST /leagues/{id}/undo",
    { id },
    await thrice("PUT /leagues/{id}/weeks/{week}/scores", { id, week: 4 }, { sides: both }),
  );
  await thrice("PATCH /matches/{id}", third, { lanes: [3, 4] });
  await thrice("POST /matches/{id}/start", third);
  const [match] = (await thrice("POST /leagues/{id}/weeks/{week}/start", { id, week: 2 })).sheets;
  await thrice("POST /sheets/{id}/end-practice", match);
  const anchor = { id: match.id, line: match.lines[0].id };
  await thrice("PUT /sheets/{id}/lines/{line}/games/{g}/credit", { ...anchor, g: 1 }, { frames: [1] });
  await thrice("PUT /sheets/{id}/lines/{line}/games/{g}/kind", { ...anchor, g: 2 }, { kind: "absent" });
  await thrice("POST /sheets/{id}/lines/{line}/substitute", anchor, { name: "Ivy", game: 3 });
  await thrice(
    "DELETE /leagues/{id}",
    await thrice("POST /leagues/{id}/next-season", { id }, { name: "Next", startDate: "2127-09-02" }),
  );

  const books = await leagueOf(server, singles);
  const ada = { id: books.id, bowlerId: books.teams[0].bowlers[0].id, week: 1 };
  const money = (name, body, values = ada) => thrice(name.replace(" ", " /leagues/{id}/money"), values, body);
  const weekly = { lineage: 1000, prizeFund: 500 };
  await money("PUT /rates/{bowlerId}", { weekly });
  await money("PUT /fees", { weekly, fromWeek: 2 });
  await money("DELETE /fees/{week}", {}, { ...ada, week: 2 });
  await money("PATCH /rules", { bye: "free" });
  await money("PUT /budget", { plans: [{ name: "Raffle", cents: 100 }] });
  await money("PUT /opening-balances", { bankCents: 100 });
  await money("POST /reversals", { entryIds: [(await money("POST /payments", { ...ada, cents: 100 })).id] });
  await money("POST /entries", { kind: "income", cents: 100, week: 2 });
  await money("POST /weeks/{week}/envelopes", { teamId: books.teams[0].id, payments: [{ ...ada, cents: 1500 }] });
  await money("POST /weeks/{week}/banking", {
    seen: { inHand: 1500, lineageToPay: 1000 },
    lineageCents: 1000,
    depositCents: 500,
  });
  const proposed = async (name) => ({
    ...ada,
    proposalId: (await money("POST /proposals", { name, list: {} })).proposals[0].id,
  });
  await money("DELETE /proposals/{proposalId}", {}, await proposed("Steep"));
  const flat = await proposed("Flat");
  await money("PUT /proposals/{proposalId}", { name: "Flat", list: { perPoint: "rest" } }, flat);
  await money("POST /proposals/{proposalId}/adopt", {}, flat);
  await money("POST /payout", { anyway: true });
  await money("PUT /prize-list", { places: [1000] });
  await money("POST /payout/corrections");
  await money(
    "POST /carry",
    { fromLeagueId: books.id },
    bodyOf(await server.api.post(`${books.path}/next-season`, { name: "Next", startDate: "2127-09-02" })),
  );
  await money("DELETE /payout");

  const potTerms = { leagueId: books.id, week: 1, kind: "high-game", entryCents: 500, prizes: [100] };
  const pot = { ...ada, id: (await thrice("POST /pots", {}, potTerms)).id };
  await thrice("PATCH /pots/{id}", pot, { prizes: [50] });
  await thrice("PUT /pots/{id}/entries/{bowlerId}", pot, { count: 1 });
  await thrice("POST /pots/{id}/draw", pot);
  await thrice("POST /leagues/{id}/weeks/{week}/pots/repeat", { ...ada, week: 2 });
  await thrice("POST /pots/{id}/call-off", pot);
  await thrice("POST /leagues/{id}/weeks/{week}/pots/payments", ada, { payments: [{ ...ada, cents: 500 }] });
  await thrice("DELETE /leagues/{id}/weeks/{week}/pots/payments/{bowlerId}", ada);

  const side = await potsSquad(server);
  await side.pot();
  await thrice("POST /tournaments/{id}/squads/{squadId}/pots/repeat", {
    id: side.open.id,
    squadId: (await side.open.squad()).id,
  });
  await side.bowl();
  const winner = { id: side.open.id, squadId: side.squad.id, bowlerId: side.ids.Ada };
  await thrice("POST /tournaments/{id}/squads/{squadId}/pots/payments", winner, {
    payments: [{ ...winner, cents: 2500 }],
  });
  await thrice("DELETE /tournaments/{id}/squads/{squadId}/pots/payments/{bowlerId}", winner);

  const pair = await leagueOf(server, singles);
  const spare = bodyOf(await server.api.post(`${pair.path}/bowlers`, { name: "Hal" })).substitutes[0];
  const out = { id: pair.id, date: "2126-09-03", bowlerId: pair.teams[0].bowlers[0].id };
  await thrice("PUT /leagues/{id}/absences/{date}/{bowlerId}", out);
  await thrice(
    "PUT /leagues/{id}/substitutes/{date}/{bowlerId}",
    { ...out, bowlerId: spare.id },
    { teamId: pair.teams[0].id },
  );
  await thrice("DELETE /leagues/{id}/substitutes/{date}/{bowlerId}", { ...out, bowlerId: spare.id });
  await thrice("DELETE /leagues/{id}/absences/{date}/{bowlerId}", out);
  await thrice("PATCH /bowlers/{id}/messages", spare, { email: "hal@bowlers.example" });
  await thrice("POST /stop-mail/{token}", { token: (await server.house.db.subscription.findFirstOrThrow()).stopToken });
  await pair.recap(1, "Owls", "Ada 150 150 150");
  await thrice("POST /leagues/{id}/weeks/{week}/send-standings", { id: pair.id, week: 1 });

  const event = { name: "Singles", entrySize: 1, stages: [{ kind: "pins", games: 1 }] };
  await thrice("DELETE /tournaments/{id}", await thrice("POST /tournaments", {}, { name: "Off", events: [event] }));
  const stages = [
    { kind: "pins", games: 1, advance: 2 },
    { kind: "round-robin", bonus: 30 },
  ];
  const sweeper = await tournamentOf(
    server,
    { stages, fee: [{ name: "Entry", cents: 100 }] },
    { Eve: 170, Flo: 160, Gil: 150 },
  );
  const [eve, flo, gil] = sweeper.entries.map((entry) => entry.id);
  const direct = (name, body, values = {}) =>
    thrice(name.replace(" ", " /tournaments/{id}"), { id: sweeper.id, event: sweeper.eventId, n: 1, ...values }, body);
  await direct("PATCH ", { name: "Sunday Open" });
  await direct("POST /undo", { change: bodyOf(await sweeper.api.get(`${sweeper.path}/history`))[0].id });
  const doubles = { event: (await direct("POST /events", { ...event, name: "Doubles" })).events[1].id };
  await direct("PUT /events/{event}", { ...event, name: "Extra" }, doubles);
  await direct("POST /events/{event}/entries", { entries: [{ bowlers: [{ name: "Hy" }] }] }, doubles);
  const [{ id: entryId }] = bodyOf(await sweeper.api.get(`${sweeper.path}/events/${doubles.event}/entries`));
  await direct("PATCH /entries/{entryId}", { checkedIn: true }, { entryId });
  await direct("DELETE /entries/{entryId}", {}, { entryId });
  await direct("DELETE /events/{event}", {}, doubles);
  bodyOf(await server.api.patch("/centre", { lanes: 22 }));
  const noon = { name: "Noon", eventId: sweeper.eventId, firstLane: 21, lastLane: 22, perLane: 2 };
  const added = async () => ({ squadId: (await direct("POST /squads", noon)).squads[0].id });
  await direct("DELETE /squads/{squadId}", {}, await added());
  const squad = await added();
  await direct("PUT /squads/{squadId}", { ...noon, perLane: 3 }, squad);
  await direct("POST /squads/{squadId}/lanes", { by: "lot" }, squad);
  const [bowled] = (await direct("POST /squads/{squadId}/start", {}, squad)).sheets;
  await bowlOut(server, bowled, { Eve: 9, Flo: 8, Gil: 8 });
  await direct("POST /events/{event}/stages/{n}/roll-offs", { entryIds: [flo, gil], scores: [[30], [20]] });
  await direct("POST /events/{event}/stages/{n}/cut");
  await direct("DELETE /events/{event}/stages/{n}/cut");
  bodyOf(await sweeper.cut(1));
  await direct("PUT /events/{event}/stages/{n}/pairings", { rounds: [[[flo, eve]]] }, { n: 2 });
  await direct("PUT /events/{event}/scores", { stage: 2, scores: [{ entryId: eve, game: 1, pins: 200 }] });
  await direct("POST /events/{event}/import/scores", "bowler,group\nEve,Seniors\n");
  await direct("POST /payments", { payments: [{ entryId: eve, kind: "fee", cents: 100, was: 0 }] });

  const restore = sender(empty.api, "post", "/restore", await download(server.api));
  const restored = bodyOf(await restore());
  expect(bodyOf(await restore())).toEqual(restored);

  const untried = routes.filter(({ method, name }) => method !== "get" && !tried.has(name));
  expect(untried.map(({ name }) => name)).toEqual([
    "PUT /lanes/{n}/bridge",
    "POST /tournaments/{id}/squads/{squadId}/codes",
    "POST /leagues/{id}/bowler-links",
    "POST /keys",
    "POST /backups",
    "POST /backups/{name}/restore",
    "POST /restore",
  ]);
});

test("a repeated key has the same id and a new secret, and the old one stops, even for a ball", async () => {
  const lane = 150;
  await server.api.put(`/lanes/${lane}`, {}).expect(200);
  await server.api.open(lane);
  const make = sender(server.api, "post", "/keys", { name: "Tablet", role: "lane", lanes: [lane] });
  const first = (await make().expect(201)).body;
  await server.api.as(first.key).bowl(lane, 1);
  const known = server.house.keys.recall(first.key);
  const second = (await make().expect(200)).body;
  expect(second.id).toBe(first.id);

  // Another server would still remember the old secret.
  const recall = vi.spyOn(server.house.keys, "recall").mockReturnValueOnce(known);
  onTestFinished(() => recall.mockRestore());
  await server.api.as(first.key).post(`/lanes/${lane}/rolls`, { pins: 1 }).expect(401);
  await server.api.as(first.key).get("/keys/current").expect(401);
  expect((await server.api.as(second.key).bowl(lane, 2)).sheet.lines[0].games[0].total).toBe(3);
  expect(JSON.stringify(await server.house.db.command.findMany())).not.toMatch(
    new RegExp(`${first.key}|${second.key}`),
  );

  await server.api.delete(`/keys/${first.id}`).expect(200);
  expect((await make().expect(409)).body.error.code).toBe("key_revoked");
});

test("a late repeat undoes nothing, is answered in a locked season, and is known after a restart", async () => {
  const { remove, ...place } = await freshPlace();
  let own = await startTestServer(place);
  onTestFinished(() => own.stop().then(remove));
  const league = await leagueOf(own, singles);
  const rename = (name) => own.api.patch(league.path, { name }).set("Idempotency-Key", name);
  await rename("Tuesday").expect(200);
  await rename("Wednesday").expect(200);
  await own.api.patch(league.path, { locked: true }).expect(200);
  await own.stop();
  own = await startTestServer(place);
  expect((await rename("Tuesday").expect(200)).body.name).toBe("Wednesday");
  expect((await rename("Thursday").expect(409)).body.error.code).toBe("season_locked");
});

test("a key that was used for another request is refused, whichever kind came first", async () => {
  await server.api.put("/lanes/151", {}).expect(200);
  await server.api.open(151);
  const { id } = await leagueOf(server, singles);
  const send = (path, body, key) => server.api.post(path, body).set("Idempotency-Key", key);
  const roster = `/leagues/${id}/import/roster`;
  await send("/bowlers", { name: "Jo" }, "first").expect(201);
  await send("/lanes/151/rolls", { pins: 1 }, "second").expect(201);
  await send(roster, "team,bowler\nOwls,Kit Kay\n", "third").expect(200);
  for (const reused of [
    send("/bowlers", { name: "Joe" }, "first"),
    send("/lanes/151/rolls", { pins: 1 }, "first"),
    send("/bowlers", { name: "Jo" }, "second"),
    send(roster, "team,bowler\nOwls,Lou Lee\n", "third"),
  ]) {
    expect((await reused.expect(422)).body.error.code).toBe("key_reused");
  }
});

test("a lane that a sheet has left cannot renew that sheet's key", async () => {
  const { api } = server;
  for (const lane of [160, 161]) await api.put(`/lanes/${lane}`, {}).expect(200);
  const { id: sheetId } = await api.open(160);
  const lane = api.as(bodyOf(await api.post("/keys", { name: "Lane", role: "lane", lanes: [160] })).key);
  const make = sender(lane, "post", "/keys", { name: "Phone", role: "sheet", sheetId });
  const phone = api.as(bodyOf(await make()).key);
  await api.post(`/sheets/${sheetId}/move`, { lanes: [161] }).expect(200);
  await make().expect(403);
  await phone.bowl(161, 3);
});

test("a dry run saves nothing, and does not use up its key", async () => {
  const league = await leagueOf(server, singles);
  const add = (query) =>
    server.api.post(`${league.path}/bowlers${query}`, { name: "Max" }).set("Idempotency-Key", "dry");
  const before = await fingerprint(server);
  await add("?dryRun=true").expect(200);
  expect(await fingerprint(server)).toBe(before);
  await add("").expect(201);
});

test("the log says who did what, and keeps no bowler's name, so a repeat cannot bring back an erased one", async () => {
  const league = await leagueOf(server, { Owls: { Secret: 150 }, Jays: { Bo: 140 } });
  const { key } = bodyOf(await server.api.post("/keys", { name: "Pat", role: "secretary", leagueId: league.id }));
  const { id: bowlerId } = await league.bowler("Secret");
  const { path } = await league.sideOf(1, "Owls");
  const type = sender(server.api.as(key), "put", `${path}/scores`, { lines: [{ bowlerId, games: [200, 200, 200] }] });
  expect(bodyOf(await type()).effects.averages).toMatchObject([{ name: "Secret", to: 200 }]);
  bodyOf(await server.api.post(`${league.path}/import/roster`, "team,bowler,average\nOwls,Secret,160\n"));
  bodyOf(await server.api.post(`/bowlers/${bowlerId}/erase`, {}));

  expect(bodyOf(await type()).effects.averages).toMatchObject([{ name: "Former bowler", to: 200 }]);
  const log = await server.house.db.command.findMany({ where: { subjectId: league.id }, orderBy: { at: "asc" } });
  expect(log.map(({ by, route }) => `${by}: ${route}`)).toEqual([
    "Admin: POST /leagues",
    "Pat: PUT /matches/{id}/sides/{side}/scores",
    "Admin: POST /leagues/{id}/import/roster",
  ]);
  expect(JSON.stringify(await server.house.db.command.findMany())).not.toContain("Secret");
});

test("a locked season refuses a merge that would move its figures, and allows one that would not", async () => {
  const league = await leagueOf(server, singles);
  await league.recap(1, "Owls", "Ada 200 200 200");
  await league.recap(2, "Owls", "Adda 100 100 100");
  await server.api.patch(league.path, { locked: true }).expect(200);
  const [ada, adda] = [await league.bowler("Ada"), await league.bowler("Adda")];
  const before = await fingerprint(server);
  const { body } = await server.api.post(`/bowlers/${adda.id}/merge`, { into: ada.id }).expect(409);
  expect([body.error.code, await fingerprint(server)]).toEqual(["season_locked", before]);

  const elsewhere = bodyOf(await server.api.post("/bowlers", { name: "Adelaide" }));
  await server.api.post(`/bowlers/${adda.id}/merge`, { into: elsewhere.id }).expect(200);
  expect(await league.bowler("Adelaide")).toMatchObject({ games: 3, pins: 300 });
});
