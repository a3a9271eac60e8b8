import { expect, onTestFinished, test } from "vitest";
import readXlsx from "read-excel-file/node";
import { readBooks } from "../../../src/server/money/load.js";
import { bodyOf } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer, useServer } from "../../support/server.js";
import { fingerprint } from "../access/guarded-routes.js";
import { leagueWithFees, PAIRS, WEEKLY } from "./treasury.js";

const server = useServer();

test("an account is the fees through a week, less the payments for those weeks", async () => {
  const league = await leagueWithFees(server);
  bodyOf(await server.api.put(`${league.money}/fees`, { weekly: { ...WEEKLY, lineage: 1700 }, fromWeek: 3 }));
  await league.pay("Ada", 2500, 1);
  await league.pay("Ada", 9000, 3);
  const ada = async (week) =>
    (await league.readMoney(`/accounts?week=${week}`)).find(({ bowlerId }) => bowlerId === league.ids.Ada);
  expect(await ada(2)).toMatchObject({ charged: 5000, paid: 2500, balance: -2500 });
  expect(await ada(3)).toMatchObject({ charged: 7600, paid: 11500, balance: 3900 });

  bodyOf(await server.api.put(`${league.money}/fees`, { weekly: { lineage: 1000 } }));
  expect((await ada(3)).charged).toBe(4600);
  bodyOf(await server.api.delete(`${league.money}/fees/3`));
  expect((await ada(3)).charged).toBe(3000);
  expect((await league.readMoney("/ledger"))[1].text).toBe(
    "Fee from week 1: $10.00 (lineage $10.00). It was $25.00 (lineage $16.00, secretary $1.00, prize fund $8.00).",
  );
});

test("a bad amount gets a clear error, and changes nothing", async () => {
  const league = await leagueWithFees(server);
  const stranger = bodyOf(await server.api.post("/bowlers", { name: "Stranger" }));
  await league.pay("Ada", 2500);
  const before = await fingerprint(server);
  const said = async (path, more) =>
    (await server.api.post(league.money + path, { bowlerId: league.ids.Ada, cents: 2500, week: 1, ...more })).body.error
      ?.message;
  expect([
    ...(await Promise.all([25.5, "25", 0, -1, 1e12].map((cents) => said("/payments", { cents })))),
    await said("/payments", { week: 5 }),
    await said("/payments", { bowlerId: stranger.id }),
    await said("/payments", { bowlerId: league.ids.Owls }),
    await said("/payments", { cheque: "104" }),
    await said("/entries", { kind: "refund", cents: 2501 }),
    await said("/entries", { kind: "deposit", cents: 2501 }),
    await said("/entries", { kind: "expense", part: "beer" }),
  ]).toEqual([
    "Cents: Give the amount in whole cents.",
    "Cents: Give the amount in whole cents.",
    "Cents: Give an amount above zero.",
    "Cents: Give an amount above zero.",
    "Cents: That amount is too large.",
    "There is no week 5. This league has 4.",
    "That bowler is not in this league.",
    "That bowler is not in this league.",
    "Only a cheque has a number. Choose cheque, or leave the number out.",
    "$25.01 is more than the $25.00 that Ada has paid or won.",
    "$25.01 is more than the $25.00 in hand.",
    "The fee has no part called beer.",
  ]);
  await server.api.put(`${league.money}/fees`, { weekly: { linage: 1600 } }).expect(400);
  expect(await fingerprint(server)).toBe(before);
});

test("a mistake is reversed once, and both entries stay with who made them", async () => {
  const league = await leagueWithFees(server);
  const { key } = bodyOf(await server.api.post("/keys", { name: "Pat", role: "treasurer", leagueId: league.id }));
  const { id } = await league.pay("Ada", 25000, 1, { method: "cheque", cheque: "104" });
  const reverse = (entry) =>
    server.api.as(key).post(`${league.money}/reversals`, { entryIds: [entry], note: "One 0 too many" });
  const twice = await Promise.all([reverse(id), reverse(id)]);
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  const [reversal, payment] = await league.readMoney("/ledger");
  expect(reversal).toMatchObject({
    by: "Pat",
    cents: -25000,
    reverses: id,
    text: "Reversed payment, cheque 104: One 0 too many",
  });
  expect(payment).toMatchObject({ by: "Admin", cents: 25000, reversedBy: reversal.id });
  await reverse(reversal.id).expect(409);
  expect((await league.balances(1)).Ada).toBe(-2500);
});

test("two phones that take in one envelope, or bank one night, enter it once", async () => {
  const league = await leagueWithFees(server);
  const both = async (path, body) =>
    (await Promise.all([1, 2].map(() => server.api.post(`${league.money}/weeks/1/${path}`, body))))
      .map(({ status }) => status)
      .sort();
  for (const { teamId, rows } of (await league.readMoney("/weeks/1")).envelopes) {
    expect(
      await both("envelopes", { teamId, payments: rows.map(({ id, usual }) => ({ bowlerId: id, cents: usual })) }),
    ).toEqual([201, 409]);
  }
  const seen = { inHand: 10000, lineageToPay: 6400 };
  expect(await both("banking", { seen, lineageCents: 6400, depositCents: 3600 })).toEqual([201, 409]);
  expect(await league.readMoney("/position?week=1")).toMatchObject({ inHand: 0, inBank: 3600, balances: 0 });
});

test("money follows a merge and its undoing, and an erasure keeps the amounts but not the words", async () => {
  const league = await leagueWithFees(server);
  const { api } = server;
  const twin = bodyOf(await api.post(`${league.path}/bowlers`, { name: "Adda" })).substitutes[0].id;
  await league.pay("Ada", 1000);
  await league.pay(twin, 700, 1, { method: "cheque", cheque: "991", note: "From Adda's mother" });
  bodyOf(await api.put(`${league.money}/rates/${twin}`, { weekly: { lineage: 2000 } }));
  bodyOf(await api.post(`/bowlers/${twin}/merge`, { into: league.ids.Ada }));
  expect(await league.balances(1)).toEqual({ Ada: -300, Al: -2500, Bo: -2500, Bea: -2500 });

  bodyOf(await api.post(`${league.path}/undo`, { change: (await league.read("/history")).at(-1).id }));
  expect(await league.balances(1)).toMatchObject({ Ada: -1500, Adda: 700 });

  bodyOf(await api.post(`/bowlers/${twin}/merge`, { into: league.ids.Ada }));
  await league.pay(twin, 300);
  bodyOf(await api.post(`/bowlers/${league.ids.Ada}/erase`, {}));
  expect((await league.balances(1))["Former bowler"]).toBe(0);
  expect(
    JSON.stringify([
      await league.readMoney("/ledger"),
      await server.house.db.ledgerEntry.findMany({ where: { bowlerId: twin } }),
    ]),
  ).not.toMatch(/Ad+a|"991"/);
});

test("undo removes no entry, even of a bowler whom it takes out of the league", async () => {
  const league = await leagueWithFees(server);
  const added = bodyOf(await server.api.post(`${league.path}/bowlers`, { name: "Gus", teamId: league.ids.Owls }));
  const gus = added.teams[0].bowlers.at(-1).id;
  await league.pay(gus, 2500);
  bodyOf(await server.api.post(`${league.path}/undo`, { change: added.change }));
  expect((await league.balances(1)).Gus).toBe(2500);
  bodyOf(await server.api.post(`${league.money}/entries`, { kind: "refund", bowlerId: gus, cents: 2500, week: 1 }));
  await server.api.get(`/bowlers/${gus}`).expect(200);
});

test("a league cannot be deleted while its ledger holds anything, and one that comes back has its fees", async () => {
  const league = await leagueWithFees(server);
  const { id } = await league.pay("Ada", 2500);
  expect((await server.api.delete(league.path).expect(409)).body.error.code).toBe("league_has_money");
  bodyOf(await server.api.post(`${league.money}/reversals`, { entryIds: [id] }));
  await server.api.delete(league.path).expect(204);
  await server.api.get(`${league.money}/accounts`).expect(404);
  const { change } = bodyOf(await server.api.get("/deleted-leagues")).find((one) => one.id === league.id);
  bodyOf(await server.api.post(`${league.path}/undo`, { change }));
  expect((await league.balances(2)).Ada).toBe(-5000);
});

test("opening balances can be entered again, and the fund gets what is not the bowlers'", async () => {
  const league = await leagueWithFees(server, PAIRS, { firstWeek: 3 });
  const open = async (cents, bankCents) =>
    bodyOf(
      await server.api.put(`${league.money}/opening-balances`, {
        balances: [{ bowlerId: league.ids.Ada, cents }],
        bankCents,
      }),
    );
  await open(4000, 9000);
  await open(-2500, 4700);
  await open(-2500);
  expect((await league.readMoney("/accounts?week=3"))[0]).toMatchObject({ charged: 5000, paid: 0, balance: -5000 });
  expect((await league.readMoney("/prize-list")).fund.cents).toBe(4700 + 2500 + 2 * 3200);
  expect(await league.readMoney("/ledger")).toHaveLength(7);
});

test("no public answer, topic or log has an amount, and the sheets keep a name as text", async () => {
  const league = await leagueWithFees(server, { Owls: { "=1+1": 150 }, Jays: { Bo: 150 } });
  const display = server.display();
  const { view } = await display.watch(`league:${league.id}`);
  await league.pay("=1+1", 987653, 1, { note: "@home" });
  await display.caughtUp();
  const open = [
    view,
    display.heard.view,
    await league.read(),
    await league.read("/history"),
    await server.house.db.command.findMany(),
  ];
  expect(JSON.stringify(open)).not.toMatch(/987653|9,876|prizeFund/);

  const csv = (await server.api.get(`${league.money}/export/accounts.csv?week=1`).expect(200)).text;
  expect(csv.split("\r\n").slice(1, 3)).toEqual([`Owls,"'=1+1",25,9876.53,9851.53,,`, "Jays,Bo,25,0,-25,25,"]);
  for (const report of ["envelopes", "arrears", "bank", "statements", "ledger", "prize-list", "payout", "cash"]) {
    const { body } = await server.api.get(`${league.money}/export/${report}.xlsx`).responseType("blob").expect(200);
    const [{ data }] = await readXlsx(body);
    const { groups } = await league.readMoney(`/reports/${report}`);
    expect(data.length - 1, report).toBe(groups.flatMap(({ rows }) => rows).length);
  }
});

test("the currency can change, but not to one that would misread the amounts", async () => {
  const league = await leagueWithFees(server);
  onTestFinished(() => server.api.patch("/centre", { currency: "USD" }).expect(200));
  await server.api.patch("/centre", { currency: "gbp" }).expect(200);
  expect((await league.readMoney()).fees[0].text).toMatch(/^£25.00/);
  await server.api.patch("/centre", { currency: "JPY" }).expect(409);
  await server.api.patch("/centre", { currency: "dollars" }).expect(400);
});

test("a payment outlasts a restart, and a restore lists those that it would lose, for this server and any other", async () => {
  const { remove, ...place } = await freshPlace();
  const own = await startTestServer(place);
  onTestFinished(() => own.stop().then(remove));
  const league = await leagueWithFees(own);
  const pay = () =>
    own.api
      .post(`${league.money}/payments`, { bowlerId: league.ids.Ada, cents: 2500, week: 1 })
      .set("Idempotency-Key", "lost");
  const { id } = (await pay().expect(201)).body;
  await own.stop();
  Object.assign(own, await startTestServer(place));
  expect((await pay().expect(200)).body).toEqual({ id });

  const { name } = bodyOf(await own.api.post("/backups", {}));
  await league.pay("Bo", 1200, 2, { method: "cheque", cheque: "7" });
  const other = { ...own.house };
  await readBooks(other, league.id);
  expect(bodyOf(await own.api.post(`/backups/${name}/restore?dryRun=true`, {})).lost.payments).toMatchObject([
    { league: "Tuesday", week: 2, holder: "Bo", text: "Payment, cheque 7", cents: 1200, by: "Admin" },
  ]);
  bodyOf(await own.api.post(`/backups/${name}/restore`, {}));
  await league.pay("Bea", 100);
  await league.pay("Bea", 100);
  expect(await league.balances(2)).toEqual({ Ada: -2500, Al: -5000, Bo: -5000, Bea: -4800 });
  expect((await readBooks(other, league.id)).ledger.map(({ cents }) => cents)).toEqual([0, 2500, 100, 100]);
});

test("a cheque that bounces comes off the bank, and a mistake is mended in its own month", async () => {
  const league = await leagueWithFees(server);
  const { api } = server;
  const cheque = await league.pay("Ada", 2500, 1, { method: "cheque", date: "2026-10-06" });
  const cash = await league.pay("Al", 25000, 1, { date: "2026-10-06" });
  await api.post(`${league.money}/reversals`, { entryIds: [cash.id], bounced: true }).expect(422);
  bodyOf(await api.post(`${league.money}/reversals`, { entryIds: [cash.id] }));
  bodyOf(await api.post(`${league.money}/entries`, { kind: "deposit", cents: 2500, week: 1, date: "2026-10-07" }));
  bodyOf(await api.post(`${league.money}/reversals`, { entryIds: [cheque.id], bounced: true }));
  const months = (await league.readMoney("/reports/bank")).groups[0].rows.map(({ cells }) => cells.slice(-3, -1));
  expect(months).toEqual([
    [0, 2500],
    [0, 0],
  ]);
});

test("a line of the budget keeps its entries when it is renamed, and ends with its last", async () => {
  const league = await leagueWithFees(server);
  const budget = async (...plans) => bodyOf(await server.api.put(`${league.money}/budget`, { plans }));
  const earn = async (plan, cents, last) =>
    bodyOf(await server.api.post(`${league.money}/entries`, { kind: "income", week: 1, plan, cents, last }));
  const extra = async () => (await league.readMoney("/prize-list")).fund.cents - 4 * 3200;
  await budget({ name: "Raffel", cents: 10000 });
  await earn("Raffel", 6000);
  await budget({ name: "Raffle", was: "Raffel", cents: 10000 });
  expect(await extra()).toBe(10000);
  await earn("Raffle", 3000, true);
  expect(await extra()).toBe(9000);
});

test("an opening debt that was entered by mistake is nothing to refund", async () => {
  const league = await leagueWithFees(server);
  const bowlerId = league.ids.Ada;
  for (const cents of [-4000, 0])
    bodyOf(await server.api.put(`${league.money}/opening-balances`, { balances: [{ bowlerId, cents }] }));
  await server.api.post(`${league.money}/entries`, { kind: "refund", bowlerId, cents: 4000, week: 1 }).expect(422);
});
