import { expect, test } from "vitest";
import { Prisma } from "../../../src/server/platform/database/generated/client.js";
import { flush, PUBLIC_URL, useSendingServer } from "../../support/carriers.js";
import { bodyOf } from "../../support/client.js";
import { leagueOf, today } from "../leagues/leagues.js";
import { codeOf, leagueWithLinks } from "./bowlers.js";

const server = useSendingServer();

async function everything() {
  const rows = Object.keys(Prisma.ModelName).map((table) => `SELECT t::text AS row FROM "${table}" t`);
  return JSON.stringify(await server.house.db.$queryRawUnsafe(rows.join(" UNION ALL ")));
}

test("a secretary's link covers that league alone, and the centre's covers all of a bowler's", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const other = await leagueOf(
    server,
    { Rooks: { Cy: 150 }, Wrens: { Di: 150 } },
    { name: "Friday", startDate: league.date },
  );
  bodyOf(
    await server.api.patch(`${other.path}/teams/${other.teams[0].id}`, {
      fromWeek: 1,
      bowlers: [{ bowlerId: ada.id }],
    }),
  );
  const wanted = { name: "Ada", role: "bowler", bowlerId: ada.id };
  const [narrow, wide] = [
    bodyOf(await league.secretary.post("/keys", wanted)),
    bodyOf(await server.api.post("/keys", wanted)),
  ];
  const leaguesOf = async ({ key }) =>
    bodyOf(await server.api.as(key).get(`/bowlers/${ada.id}/page`)).leagues.map(({ name }) => name);
  expect([await leaguesOf(narrow), await leaguesOf(wide)]).toEqual([["Tuesday"], ["Friday", "Tuesday"]]);

  for (const [{ key }, status] of [
    [narrow, 403],
    [wide, 200],
  ]) {
    await server.api.as(key).get(`${other.path}/money/accounts/${ada.id}`).expect(status);
  }
  await server.api.as(narrow.key).put(`${other.path}/absences/${league.date}/${ada.id}`, {}).expect(403);
  await league.secretary.post("/keys", { ...wanted, leagueId: other.id }).expect(403);
  await league.secretary.post("/keys", { ...wanted, bowlerId: other.teams[1].bowlers[0].id }).expect(403);
  await league.secretary.delete(`/keys/${wide.id}`).expect(403);
  await league.secretary.delete(`/keys/${narrow.id}`).expect(200);
  expect(codeOf(await server.api.post("/keys", { ...wanted, bowlerId: "nobody" }))).toBe("404 unknown_bowler");
});

test("a link goes by mail with no secret stored, and replacing it stops the lost one and its phone", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const send = () =>
    league.secretary.post(`${league.path}/bowler-links`, { bowlerIds: [ada.id], byMail: true, replace: true });
  expect((await send()).body.error.message).toBe("Ada has no e-mail address.");
  const lostPhone = await ada.phone();
  bodyOf(await league.secretary.put(`${league.path}/bowlers/${ada.id}/private`, { email: ada.email }));
  expect(bodyOf(await send())).toEqual([{ bowlerId: ada.id, key: null }]);
  await flush(server);

  const [mail] = server.post.to(ada.email);
  const [, key] = new RegExp(`${PUBLIC_URL}/me#key=(\\S+)`).exec(mail.text);
  expect(bodyOf(await server.api.as(key).get("/keys/current"))).toMatchObject({
    bowlerId: ada.id,
    leagueId: league.id,
  });
  expect(await everything()).not.toContain(key);
  await ada.api.get("/keys/current").expect(401);
  await league.finish();
  await flush(server);
  expect(lostPhone.notices).toEqual([]);

  await server.api
    .as(null)
    .post(/\/stop-mail\/\S+/.exec(mail.text)[0])
    .expect(204);
  expect(codeOf(await send())).toBe("409 mail_stopped");
  await server.api.as(key).get("/keys/current").expect(200);
});

test("links that are asked for again after a lost answer are the same keys with new secrets", async () => {
  const league = await leagueWithLinks(server);
  const { id } = league.as("Ada");
  const make = () =>
    league.secretary
      .post(`${league.path}/bowler-links`, { bowlerIds: [id], replace: true })
      .set("Idempotency-Key", "cards");
  const [[lost], [again]] = [bodyOf(await make()), bodyOf(await make())];
  await server.api.as(lost.key).get("/keys/current").expect(401);
  await server.api.as(again.key).get("/keys/current").expect(200);
  expect(await server.house.db.key.count({ where: { bowlerId: id, revokedAt: null } })).toBe(1);
});

test("a bowler sees what they owe, and buys brackets on account without seeing anybody else's money", async () => {
  const league = await leagueWithLinks(server, { startDate: await today(server) });
  const [ada, al, bo] = ["Ada", "Al", "Bo"].map(league.as);
  expect((await ada.page()).account).toBeNull();
  bodyOf(
    await server.api.put(`${league.path}/money/fees`, { weekly: { lineage: 1200, secretary: 0, prizeFund: 800 } }),
  );
  const pot = bodyOf(
    await server.api.post("/pots", {
      leagueId: league.id,
      week: 1,
      kind: "brackets",
      entryCents: 500,
      prizes: [2500, 1000],
    }),
  );
  const buy = (who, body) => who.api.put(`/pots/${pot.id}/entries/${who.id}`, body);
  bodyOf(await server.api.put(`/pots/${pot.id}/entries/${al.id}`, { count: 2 }));

  const answers = [bodyOf(await buy(ada, { count: 3 })), bodyOf(await ada.api.get(`/pots/${pot.id}`))];
  expect(JSON.stringify(answers)).not.toMatch(/cents|"entries"/i);
  expect(await ada.page()).toMatchObject({
    account: { arrears: 3500 },
    pots: [{ count: 3, entryCents: 500, paidCash: false }],
  });
  expect(bodyOf(await ada.api.get(`${league.path}/money/accounts/${ada.id}`)).lines.map(({ cents }) => cents)).toEqual([
    -2000, -1500,
  ]);
  await bo.out().expect(204);
  expect(
    [await buy(ada, { count: 1, pay: "cash" }), await buy(al, { count: 0 }), await buy(bo, { count: 1 })].map(codeOf),
  ).toEqual(["403 forbidden", "403 forbidden", "422 cannot_enter"]);
  await buy(ada, { count: 0 }).expect(200);
  expect((await ada.page()).account.arrears).toBe(2000);
});

test("a merge revokes the dropped record's links, and an erasure leaves no name, address or phone", async () => {
  const league = await leagueWithLinks(server, {}, { Owls: { Ada: 150, Zebedee: 160 }, Jays: { Bo: 140, Bea: 170 } });
  const [zeb, gus, hal] = ["Zebedee", "Gus", "Hal"].map(league.as);
  await hal.phone(["game"], [gus.id]);
  bodyOf(await server.api.post(`/bowlers/${gus.id}/merge`, { into: league.as("Bo").id }));
  await gus.api.get("/keys/current").expect(401);
  await league.as("Bo").api.get("/keys/current").expect(200);
  expect(bodyOf(await hal.api.get(`/bowlers/${hal.id}/messages`)).follows).toMatchObject([{ name: "Bo" }]);

  const phone = await zeb.phone();
  await zeb.mailbox();
  const pot = bodyOf(
    await server.api.post("/pots", { leagueId: league.id, week: 1, kind: "high-game", entryCents: 500, prizes: [100] }),
  );
  await zeb.api.put(`/pots/${pot.id}/entries/${zeb.id}`, { count: 1 }).expect(200);
  await zeb.out().expect(204);
  await hal.take("Owls").expect(204);
  await zeb.back().expect(204);
  bodyOf(await server.api.post(`/bowlers/${zeb.id}/erase`, {}));
  await zeb.api.get("/keys/current").expect(401);
  const stored = await everything();
  for (const text of ["Zebedee", zeb.email, phone.address.endpoint]) expect(stored).not.toContain(text);
  expect(codeOf(await server.api.post("/keys", { name: "Again", role: "bowler", bowlerId: zeb.id }))).toBe(
    "409 bowler_gone",
  );
});
