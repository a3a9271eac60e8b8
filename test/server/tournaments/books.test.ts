import { expect, onTestFinished, test } from "vitest";
import { lostEntryText } from "../../../src/protocol/backup/lost-entry.js";
import { bodyOf } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer, useServer } from "../../support/server.js";
import { download } from "../backup/league-night.js";
import { codeOf } from "../me/bowlers.js";
import { tournamentOf } from "./tournaments.js";

const server = useServer();
const fee = [
  { name: "Lineage", cents: 1000 },
  { name: "Prize fund", cents: 1500, prizeFund: true },
];
const SWEEPER = { stages: [{ kind: "pins", games: 1 }], fee, prizes: [3000, 1500] };
const THREE = { Ada: 180, Bo: 170, Cy: 160 };

test("fees and prizes are never doubled or lost, and a correction after paying shows as a difference", async () => {
  const open = await tournamentOf(server, SWEEPER, THREE);
  const pay = (name, kind, cents, was = 0) =>
    open.api.post(`${open.path}/payments`, { payments: [{ entryId: open.idOf(name), kind, cents, was }] });
  expect((await Promise.all([pay("Cy", "fee", 2500), pay("Cy", "fee", 2500)])).map(codeOf).sort()).toEqual([
    "204",
    "409 money_changed",
  ]);
  expect(
    [
      await pay("Bo", "fee", 2501),
      await pay("Bo", "fee", -1),
      await open.api.delete(`${open.path}/entries/${open.idOf("Cy")}`),
      await server.api.delete(open.path),
    ].map(codeOf),
  ).toEqual(["422 bad_amount", "422 bad_amount", "409 has_money", "409 has_money"]);
  expect(codeOf(await pay("Ada", "prize", 3000))).toBe("409 stage_unfinished");
  await open.type(1, { Ada: [200], Bo: [190], Cy: [180] });
  await open.api.patch(open.path, { locked: true }).expect(200);
  await pay("Bo", "prize", 1500).expect(204);
  expect(codeOf(await open.tryScores(1, { Cy: [195] }))).toBe("409 tournament_locked");
  await open.api.patch(open.path, { locked: false }).expect(200);
  await open.type(1, { Cy: [195] });
  expect(await open.read("/payout")).toMatchObject({
    ...{ feesDueCents: 7500, feesPaidCents: 2500, prizeFundCents: 4500, prizeListCents: 4500 },
    rows: [
      { name: "Ada" },
      { name: "Cy", prizeCents: 1500, paidCents: 0 },
      { name: "Bo", prizeCents: 0, paidCents: 1500 },
    ],
  });
});

test("entries follow a rename, a merge and an erasure, and the history keeps no name", async () => {
  const open = await tournamentOf(server, SWEEPER, { Zebedee: 180, Bo: 170, Cy: 160 });
  await open.type(1, { Zebedee: [200], Bo: [190], Cy: [180] });
  const [zeb, bo, cy] = open.entries.map(({ bowlers }) => bowlers[0].id);
  const kept = bodyOf(await server.api.post("/bowlers", { name: "Cyril" }));
  bodyOf(await server.api.patch(`/bowlers/${bo}`, { name: "Boris" }));
  bodyOf(await server.api.post(`/bowlers/${cy}/merge`, { into: kept.id }));
  bodyOf(await server.api.post(`/bowlers/${zeb}/erase`, {}));
  expect(await open.table()).toEqual(["1 Former bowler 200", "2 Boris 190", "3 Cyril 180"]);
  bodyOf(await server.api.patch(`/bowlers/${kept.id}`, { name: "Cyrus" }));
  expect((await open.table())[2]).toBe("3 Cyrus 180");
  const { db } = server.house;
  expect(JSON.stringify([await db.tournamentChange.findMany(), await db.tournamentPart.findMany()])).not.toContain(
    "Zebedee",
  );
  expect(
    codeOf(await open.api.post(`${open.eventPath}/entries`, { entries: [{ bowlers: [{ bowlerId: kept.id }] }] })),
  ).toBe("422 bowler_twice");
});

test("an undo names the later change that stands on it, and brings a removed entry back", async () => {
  const open = await tournamentOf(server, SWEEPER, THREE);
  await open.type(1, { Ada: [200] });
  await open.type(1, { Ada: [210] });
  await open.api.delete(`${open.path}/entries/${open.idOf("Cy")}`).expect(200);
  const [removal, , first] = bodyOf(await open.api.get(`${open.path}/history`));
  const undo = ({ id }) => open.api.post(`${open.path}/undo`, { change: id });
  expect((await undo(first)).body.error.message).toMatch(/Undo it first: Changed game 1 of Ada from 200 to 210/);
  expect([await undo(removal), await undo(removal)].map(codeOf)).toEqual(["200", "409 already_undone"]);
  expect((await open.read("/entries")).map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy"]);
});

test("a tournament outlasts a restart, and goes back with a restore", async () => {
  const place = await freshPlace();
  onTestFinished(place.remove);
  const first = await startTestServer(place);
  const open = await tournamentOf(first, SWEEPER, THREE);
  await open.type(1, { Ada: [200], Bo: [190] });
  await open.api.delete(`${open.path}/entries/${open.idOf("Cy")}`).expect(200);
  const [before, backup] = [await open.read("/standings"), await download(first.api)];
  await first.stop();

  const second = await startTestServer(place);
  try {
    const standings = async () => bodyOf(await second.api.get(`${open.eventPath}/standings`));
    expect(await standings()).toEqual(before);
    await second.api
      .put(`${open.eventPath}/scores`, { stage: 1, scores: [{ entryId: open.idOf("Bo"), game: 1, pins: 300 }] })
      .expect(200);
    bodyOf(await second.api.post("/restore?replace=true", backup));
    expect(await standings()).toEqual(before);
  } finally {
    await second.stop();
  }
});

test("a restore lists the tournaments, fees and prizes that it would lose", async () => {
  const open = await tournamentOf(server, SWEEPER, THREE);
  const pay = async (name, kind, cents, was = 0) =>
    open.api.post(`${open.path}/payments`, { payments: [{ entryId: open.idOf(name), kind, cents, was }] }).expect(204);
  await pay("Cy", "fee", 2500);
  const { name } = bodyOf(await server.api.post("/backups", {}));
  await pay("Cy", "fee", -2500, 2500);
  await open.type(1, { Ada: [200], Bo: [190] });
  await pay("Ada", "prize", 3000);
  await tournamentOf(server, SWEEPER, {}, { name: "Winter Open" });
  const { lost } = bodyOf(await server.api.post(`/backups/${name}/restore?dryRun=true`, {}));
  expect(lost.tournaments).toEqual([
    { name: "Saturday Open", changes: 1, whole: false },
    { name: "Winter Open", changes: 1, whole: true },
  ]);
  expect(lost.payments.map((payment) => lostEntryText(payment, "USD"))).toEqual([
    "Saturday Open, Cy, $25.00. Fee given back, Singles",
    "Saturday Open, Ada, $30.00. Prize, Singles",
  ]);
});
