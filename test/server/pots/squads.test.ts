import { expect, test } from "vitest";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { codeOf } from "../me/bowlers.js";
import { bowlOut, tournamentOf } from "../tournaments/tournaments.js";
import { BRACKETS } from "./night.js";
import { EIGHT, potsSquad } from "./squad.js";

const server = useServer();
const HIGH_GAME = { kind: "high-game", entryCents: 300, prizes: [600], games: [1] };

test("a squad's brackets are sold and paid in cash by its director, and drawn by its first typed score", async () => {
  const { open, squad, ids, api, night, pot, bowl } = await potsSquad(server);
  const brackets = await pot();
  const stranger = await tournamentOf(server, { stages: [{ kind: "pins", games: 1 }] }, { Zed: 100 });
  const ada = server.api.as(
    bodyOf(await server.api.post("/keys", { name: "A", role: "bowler", bowlerId: ids.Ada })).key,
  );
  expect(
    [
      await brackets.enter("Ada", { pay: "account" }),
      await brackets.enter(stranger.entries[0].bowlers[0].id),
      await stranger.api.post(`/pots/${brackets.id}/draw`, {}),
      await stranger.api.get(`${squad.path}/pots`),
      await ada.put(`/pots/${brackets.id}/entries/${ids.Ada}`, { count: 2 }),
      await api.post("/pots", { tournamentId: open.id, week: 1, ...BRACKETS }),
    ].map(codeOf),
  ).toEqual([
    "422 cash_only",
    "404 unknown_bowler",
    "403 forbidden",
    "403 forbidden",
    "403 forbidden",
    "400 malformed",
  ]);

  await open.type(1, { Bo: [100] });
  expect((await brackets.enter("Ada")).body.error.message).toBe(
    "Entries have closed, since the squad’s first score is in.",
  );
  await open.type(1, { Bo: [null] });
  expect((await brackets.read()).status).toBe("undrawn");
  await bowl();
  expect(await brackets.read()).toMatchObject({
    tournamentId: open.id,
    squadId: squad.id,
    status: "over",
    feeCents: 500,
  });
  expect((await stranger.api.get(`/pots/${brackets.id}`).expect(200)).text).not.toMatch(/cents/i);

  const pay = (by) => api.post(`${squad.path}/pots/payments`, { payments: [{ bowlerId: ids.Ada, cents: 2500, by }] });
  await api.patch(open.path, { locked: true }).expect(200);
  expect([await pay("account"), await pay("cash"), await pay("cash")].map(codeOf)).toEqual([
    "422 cash_only",
    "200",
    "409 money_changed",
  ]);
  expect((await night()).cash.map(({ cents }) => cents)).toEqual([4000, -2500]);
  const { text } = await api.get(`${squad.path}/pots/export/payout.csv`).expect(200);
  expect(text).toMatch(/Bowler,For,Due,Paid in cash,To pay.*\r\nAda,/);
  const { sheet } = bodyOf(await api.delete(`${squad.path}/pots/payments/${ids.Ada}`));
  expect(sheet[0]).toMatchObject({ name: "Ada", outstanding: 2500 });
});

test("a phone follows a doubles squad's pot ball by ball, with each bowler's own handicap", async () => {
  const entrants = { "Ada/Al": 200, "Bo/Bea": 100 };
  const event = { entrySize: 2, stages: [{ kind: "pins", games: 1 }] };
  const { squad, ids, pot } = await potsSquad(server, event, entrants, { handicap: { percent: 50, basis: 200 } });
  const high = await pot({ ...HIGH_GAME, handicap: true }, ["Ada", "Bea"]);
  bodyOf(await server.api.post(`/pots/${high.id}/draw`, {}));
  const phone = server.display();
  await phone.watch(`entrant:${ids.Bea}`);
  const shown = () => phone.heard.view.at(-1).view.pots;
  const [sheet] = (await squad.start()).sheets;
  const counts = { Ada: 9, Al: 1, Bo: 1, Bea: 5 };
  await bowlOut(server, sheet, counts, ({ frame }) => frame > 2);
  await until(() =>
    expect(shown()).toMatchObject([
      { name: `Handicap high game, Squad ${squad.firstLane}`, lines: ["Game 1: 60 so far, 1st of 2."] },
    ]),
  );
  await bowlOut(server, sheet, counts);
  expect((await high.read()).payouts).toEqual([{ bowlerId: ids.Bea, cents: 600 }]);
});

test("a pot waits for a blank until its bowler withdraws, and follows a merge", async () => {
  const { open, ids, api, night, pot, bowl } = await potsSquad(server);
  const high = await pot(HIGH_GAME, ["Ada", "Bo"]);
  await bowl(Object.keys(EIGHT).filter((name) => name !== "Bo"));
  expect(await night()).toMatchObject({ awaited: ["Bo"], sheet: [] });
  bodyOf(await api.patch(`${open.path}/entries/${open.idOf("Bo")}`, { withdrawn: true }));
  const kept = bodyOf(await server.api.post("/bowlers", { name: "Ada Lovelace" }));
  bodyOf(await server.api.post(`/bowlers/${ids.Ada}/merge`, { into: kept.id }));
  expect((await high.read()).payouts).toEqual([{ bowlerId: kept.id, cents: 600 }]);
});

test("a squad or a tournament whose pots hold money stays, and the next squad can run the same pots", async () => {
  const { open, squad, ids, api, pot } = await potsSquad(server);
  const high = await pot(HIGH_GAME, ["Ada"]);
  const later = await open.squad();
  expect(bodyOf(await api.post(`${later.path}/pots/repeat`, {})).pots).toMatchObject([
    { name: "Scratch high game", entries: [] },
  ]);
  expect([await api.delete(squad.path), await server.api.delete(open.path)].map(codeOf)).toEqual([
    "409 has_money",
    "409 has_money",
  ]);
  bodyOf(await api.post(`/pots/${high.id}/call-off`, {}));
  bodyOf(await api.delete(squad.path));
  expect((await server.display().watch(`entrant:${ids.Ada}`)).view).toEqual({ pots: [] });
  await server.api.delete(open.path).expect(204);
  await server.api.get(`/pots/${high.id}`).expect(404);
});

test("Baker and match play have no pots", async () => {
  const baker = await potsSquad(server, { entrySize: 2, baker: true }, { "Ada/Al": 150 });
  const ladder = await potsSquad(server, { stages: [{ kind: "stepladder" }] }, { Ada: 150, Bo: 140, Cy: 130 });
  expect([await baker.tryPot(HIGH_GAME), await ladder.tryPot(HIGH_GAME)].map(({ body }) => body.error.message)).toEqual(
    [
      "In Singles a team bowls one line, so nobody has a score of their own for a pot.",
      "Pots run on a stage of total pins, in which everybody bowls the same games.",
    ],
  );
});
