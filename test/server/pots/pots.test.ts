import { expect, onTestFinished, test } from "vitest";
import { bodyOf, until } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer, useServer } from "../../support/server.js";
import { fingerprint } from "../access/guarded-routes.js";
import { bowlOn, ownLanes, today } from "../leagues/leagues.js";
import { BRACKETS, potsLeague } from "./night.js";

const server = useServer();
const HIGH_GAME = { kind: "high-game", entryCents: 300, prizes: [700] };
const said = async (request) => (await request).body.error?.message;

test("brackets are sold, drawn once, settled from typed totals, and shown with no money to a guest", async () => {
  const league = await potsLeague(server);
  const pot = await league.pot();
  await pot.enterAll();
  expect(bodyOf(await pot.enter("Ada", 3)).filling).toEqual({ brackets: 1, short: 7 });
  const [first, second] = (await Promise.all([pot.draw(), pot.draw()])).map(bodyOf);
  expect(second.brackets).toEqual(first.brackets);
  await league.bowl();
  const settled = await pot.read();
  expect(settled).toMatchObject({
    status: "over",
    feeCents: 500,
    brackets: [{ bowlerIds: first.brackets[0].bowlerIds }],
  });
  expect([(await pot.amounts("payouts")).Ada, await pot.amounts("refunds")]).toEqual([2500, { Ada: 1000 }]);

  const other = await potsLeague(server);
  const { key } = bodyOf(await server.api.post("/keys", { name: "Pat", role: "treasurer", leagueId: other.id }));
  const answers = await Promise.all(
    [server.api, server.api.as(null), server.api.as(key)].map((api) => api.get(`/pots/${pot.id}`).expect(200)),
  );
  expect(answers.map(({ text }) => /cents|prizes|\$/i.test(text))).toEqual([true, false, false]);
  expect(answers[1].body.brackets).toEqual(settled.brackets);
});

test("a late entry, one for somebody who is away, and prizes above the takings are refused in plain words", async () => {
  const league = await potsLeague(server, { startDate: await today(server, 7) });
  const [pot, high] = [await league.pot(), await league.pot(HIGH_GAME)];
  bodyOf(await high.enter("Bo", 1));
  bodyOf(await high.enter("Bea", 1));
  const { path, lines } = await league.sideOf(1, "Owls");
  const typed = [{ games: ["a", "a", "a"] }, { games: [150, 150, 150], date: await today(server) }].map((line, at) => ({
    ...line,
    bowlerId: lines[at].bowlerId,
  }));
  bodyOf(
    await server.api.put(`${path}/scores`, {
      lines: [...typed, { name: "Sub", games: [] }, { bowlerId: league.ids.Art, games: [] }],
    }),
  );
  const before = await fingerprint(server);
  expect([
    await said(pot.enter("Ada", 1)),
    await said(pot.enter("Al", 1)),
    await said(pot.enter("Amy", 1)),
    await said(high.enter("Ben", 2)),
    await said(high.draw()),
    await said(server.api.post("/pots", { leagueId: league.id, week: 1, ...BRACKETS, prizes: [3001, 1000] })),
    await said(server.api.post("/pots", { leagueId: league.id, week: 1, ...BRACKETS, games: [1, 2, 4] })),
  ]).toEqual([
    "Ada is absent, and so cannot enter.",
    "Al has pre-bowled, and so cannot enter.",
    "Amy is absent, and so cannot enter.",
    "Each bowler can enter Scratch high game once.",
    "The prizes come to $21.00, but Scratch high game has taken only $6.00. Lower them, or call it off.",
    "The prizes come to $40.01, but a bracket takes only $40.00.",
    "There is no game 4. A night has 3 games.",
  ]);
  expect(await fingerprint(server)).toBe(before);

  bodyOf(await pot.draw());
  expect(await said(pot.enter("Bo", 1))).toBe("Entries have closed, since the draw has been made.");
  await league.recap(1, "Jays", "Bo 150 . .");
  expect(await said(high.enter("Ben", 1))).toBe("Entries have closed, since the night’s first score is in.");
  expect((await high.read()).status).toBe("short");
  expect(bodyOf(await server.api.patch(`/pots/${high.id}`, { prizes: [200] })).status).toBe("playing");
  await server.api.patch(`/pots/${high.id}`, { prizes: [100] }).expect(409);
});

test("entries close at the start time", async () => {
  const league = await potsLeague(server, { startDate: await today(server, -1) });
  const pot = await league.pot();
  bodyOf(await server.api.patch(league.path, { startTime: "19:00" }));
  expect(await said(pot.enter("Ada", 1))).toBe("Entries have closed, since the night began at 19:00.");
});

test("on the lanes, entries close with the first ball, and a phone and a TV follow the frames", async () => {
  const league = await potsLeague(server, await ownLanes(server));
  const [pot, high] = [await league.pot({ handicap: true }), await league.pot(HIGH_GAME)];
  const [sheet] = await league.start(1);
  await pot.enterAll();
  await high.enterAll();
  bodyOf(await pot.draw());
  const display = server.display();
  const latest = (topic) => display.heard.view.findLast((event) => event.topic === topic)?.view;
  const [phone, tv] = [`entrant:${league.ids.Ada}`, `pots:${league.id}`];
  for (const topic of [phone, tv]) await display.watch(topic);

  await server.api.bowl(sheet.lanes[0], 7);
  await high.enter("Ada", 0).expect(409);
  await until(() =>
    expect(latest(phone).pots[0].duels[0]).toMatchObject({ lead: null, own: { pins: 7 + 63, frames: 1 } }),
  );
  await bowlOn(
    server.api,
    sheet.id,
    (_, name) => (name === "Ada" ? 3 : 1),
    ({ game }) => game > 1,
  );
  await until(() =>
    expect(latest(phone).pots.map(({ summary, lines }) => summary || lines[0])).toEqual([
      "Alive in 1 of 1",
      "In the money: 1st in game 1.",
    ]),
  );
  await until(() => expect(latest(tv).lists[1].rows[0]).toMatchObject({ name: "Ada", figure: "67" }));
  expect(JSON.stringify(display.heard.view)).not.toMatch(/cents|\$/i);
});

test("entries and winnings go through the accounts, and a correction or calling off takes them back", async () => {
  const league = await potsLeague(server);
  const { api } = server;
  const balances = async (...names) => {
    const accounts = await league.read("/money/accounts?week=1");
    return names.map((name) => accounts.find((account) => account.name === name).balance);
  };
  const pay = (...payments) =>
    api.post(`${league.path}/weeks/1/pots/payments`, {
      payments: payments.map(([name, cents, by]) => ({ bowlerId: league.ids[name], cents, by })),
    });
  const high = await league.pot({ ...HIGH_GAME, games: [1], prizes: [2000] });
  await high.enterAll();
  bodyOf(await high.enter("Ada", 1, { pay: "account" }));
  await league.bowl();
  expect(
    (await Promise.all([1, 2].map(() => pay(["Ada", 2000, "account"])))).map(({ status }) => status).sort(),
  ).toEqual([200, 409]);
  expect(await balances("Ada", "Bo")).toEqual([1700, 0]);
  await api
    .post(`${league.path}/money/reversals`, { entryIds: [(await league.read("/money/ledger"))[0].id] })
    .expect(409);

  await league.bowl({ Bo: "Bo 251 100 100" });
  expect((await league.night()).debts).toEqual(["Ada owes Bo $20.00, since a pot has changed after it was paid."]);
  await api.patch(league.path, { locked: true }).expect(200);
  bodyOf(await pay(["Ada", -2000, "account"], ["Bo", 2000, "cash"]));
  expect([await balances("Ada", "Bo"), (await league.night()).debts]).toEqual([[-300, 0], []]);

  bodyOf(await api.post(`/pots/${high.id}/call-off`, {}));
  expect(await high.read()).toMatchObject({ payouts: [], feeCents: 0, refunds: new Array(8).fill({ cents: 300 }) });
  expect([await balances("Ada"), (await league.night()).sheet.find(({ name }) => name === "Bo").outstanding]).toEqual([
    [0],
    300 - 2000,
  ]);
});

test("somebody who turns out to be absent is refunded by a draw, and scores 0 after one", async () => {
  const league = await potsLeague(server);
  const [early, late] = [
    await league.pot({ ...HIGH_GAME, prizes: [100] }),
    await league.pot({ ...HIGH_GAME, prizes: [100], handicap: true }),
  ];
  for (const pot of [early, late]) for (const name of ["Ada", "Bess"]) bodyOf(await pot.enter(name, 1));
  bodyOf(await early.enter("Bo", 1));
  bodyOf(await late.draw());
  await league.recap(1, "Owls", "Ada a a a");
  bodyOf(await early.draw());
  await league.bowl({ Ada: "Ada a a a", Bess: "Bess 10 10 10" });
  expect([await early.amounts("refunds"), await late.amounts("payouts")]).toEqual([{ Ada: 300 }, { Bess: 300 }]);
});

test("next week has the same pots, and offers each bowler what they had", async () => {
  const league = await potsLeague(server);
  bodyOf(await (await league.pot()).enter("Ada", "all", { pay: "account" }));
  await server.api.post(`/pots/${(await league.pot(HIGH_GAME)).id}/call-off`, {}).expect(200);
  for (let twice = 0; twice < 2; twice++) bodyOf(await server.api.post(`${league.path}/weeks/2/pots/repeat`, {}));
  const { pots, bowlers } = await league.night(2);
  expect(pots).toMatchObject([{ name: "Scratch brackets", entries: [], prizes: [2500, 1000] }]);
  expect(bowlers.find(({ name }) => name === "Ada")).toMatchObject({
    pay: "account",
    entries: [{ count: 0, last: "all" }],
  });
  await server.api.delete(league.path).expect(409);
});

test("a pot follows a merge, an erasure and a restart, and a restore says that it would lose it", async () => {
  const { remove, ...place } = await freshPlace();
  const own = await startTestServer(place);
  onTestFinished(() => own.stop().then(remove));
  const league = await potsLeague(own);
  const { name } = bodyOf(await own.api.post("/backups", {}));
  const pot = await league.pot();
  await pot.enterAll();
  await league.bowl();
  const kept = bodyOf(await own.api.post("/bowlers", { name: "Adelaide" }));
  bodyOf(await own.api.post(`/bowlers/${league.ids.Ada}/merge`, { into: kept.id }));
  const settled = await pot.read();
  expect(settled.payouts[0]).toEqual({ bowlerId: kept.id, cents: 2500 });
  bodyOf(await own.api.post(`/bowlers/${kept.id}/erase`, {}));
  expect(JSON.stringify(await league.night())).not.toMatch(/Ada|Adelaide/);

  await own.stop();
  Object.assign(own, await startTestServer(place));
  expect(bodyOf(await own.api.get(`/pots/${pot.id}`))).toEqual(settled);
  expect(bodyOf(await own.api.post(`/backups/${name}/restore?dryRun=true`, {})).lost.pots).toBe(1);
});
