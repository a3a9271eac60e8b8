import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { flush, useSendingServer } from "../../support/carriers.js";
import { bodyOf, until } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer } from "../../support/server.js";
import { download } from "../backup/league-night.js";
import { codeOf, leagueWithLinks } from "./bowlers.js";

const server = useSendingServer();
afterEach(() => void (server.post.refusal = server.post.hold = undefined));

/** As if the wait before the next try were over. */
async function tryAgain(on = server, ...others) {
  await on.house.database.prisma.outbox.updateMany({ where: { dueAt: { not: null } }, data: { dueAt: new Date() } });
  await Promise.all([on, ...others].map(flush));
}

async function another(settings = {}) {
  const started = await startTestServer({ ...server.settings, ...settings });
  onTestFinished(started.stop);
  return { ...started, post: server.post, push: server.push };
}

const health = async (on = server) => bodyOf(await on.api.get("/health")).find(({ subject }) => subject === "messages");

test("a message that fails is tried again later, and the desk is told why without an address", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const [mails, phone] = [await ada.mailbox(), await ada.phone()];
  [server.post.refusal, phone.status] = [451, 503];
  await league.finish();
  await flush(server);
  [server.post.refusal, phone.status] = [undefined, 201];
  await flush(server);
  expect([mails(), phone.notices]).toEqual([[], []]);
  expect((await health()).finding).toMatch(/^2 messages are held up, since .*(451\)|503)\.$/);
  expect(JSON.stringify(await server.house.db.outbox.findMany())).not.toContain("@");

  await tryAgain();
  await tryAgain();
  expect([mails().length, phone.notices.length, (await health()).advice]).toEqual([1, 1, null]);
});

test("an address that is refused for good is not tried again, and a phone that has gone is forgotten", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const [mails, phone] = [await ada.mailbox(), await ada.phone()];
  [server.post.refusal, phone.status] = [550, 410];
  await league.finish();
  await flush(server);
  [server.post.refusal, phone.status] = [undefined, 201];
  await tryAgain();
  expect([mails(), phone.notices, bodyOf(await ada.api.get(`/bowlers/${ada.id}/messages`)).phones]).toEqual([
    [],
    [],
    [],
  ]);
});

test("the desk is told what was given up, and is warned of a link that did not arrive until there is a new one", async () => {
  const own = await another();
  const league = await leagueWithLinks(own);
  const ada = league.as("Ada");
  await ada.mailbox(["result"]);
  server.post.refusal = 550;
  await league.finish();
  await flush(own);
  const cause = "since the mail server refused a bowler's address (550).";
  expect(await health(own)).toMatchObject({ finding: `1 message was given up lately, ${cause}`, advice: null });

  const makeLink = async (byMail) =>
    bodyOf(await league.secretary.post(`${league.path}/bowler-links`, { bowlerIds: [ada.id], byMail }));
  await makeLink(true);
  await flush(own);
  expect(await health(own)).toMatchObject({
    finding: `2 messages were given up lately, ${cause}`,
    advice: expect.stringMatching(/^No link reached Ada\. /),
  });
  await makeLink(false);
  expect((await health(own)).advice).toBeNull();
});

test("a push service that breaks off its answer is tried again", async () => {
  const own = await another();
  const league = await leagueWithLinks(own);
  const phone = await league.as("Ada").phone(["result"]);
  const wasCutOff = new Promise((resolve) => (phone.cutOff = resolve));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await league.finish();
  await wasCutOff;
  vi.advanceTimersByTime(20_000);
  await flush(own);
  expect((await health(own)).finding).toBe("1 message is held up, since a push service could not be reached.");
  phone.cutOff = undefined;
  await tryAgain(own);
  expect(phone.notices).toHaveLength(1);
});

test("news that no longer holds, or is too old, is not sent", async () => {
  const league = await leagueWithLinks(server);
  const [ada, guss, als] = [league.as("Ada"), await league.as("Gus").phone(), await league.as("Al").phone()];
  guss.status = als.status = 503;
  await ada.out().expect(204);
  await flush(server);
  await ada.back().expect(204);
  await league.finish();
  await flush(server);
  guss.status = als.status = 201;
  await server.house.database.prisma.outbox.updateMany({
    where: { kind: "result" },
    data: { expiresAt: new Date(Date.now() - 1) },
  });
  await tryAgain();
  expect([guss.notices, als.notices]).toEqual([[], []]);
});

test("what is waiting is not sent to a bowler who has unticked it", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const mails = await ada.mailbox();
  server.post.refusal = 451;
  await league.finish();
  await flush(server);
  server.post.refusal = undefined;
  await ada.mailbox(["night"]);
  await tryAgain();
  expect(mails()).toEqual([]);
});

test("a mail server that hangs holds up neither a ball nor a push", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const [mails, phone] = [await ada.mailbox(["game"], [ada.id]), await ada.phone(["game"], [ada.id])];
  let release;
  server.post.hold = new Promise((resolve) => (release = resolve));
  const lane = await server.freeLane();
  await server.api.open(lane, [{ bowlerId: ada.id }], { games: 2 });
  await server.api.bowl(lane, ...Array(24).fill(10));
  await until(() => expect(phone.notices).toHaveLength(2));
  expect(mails()).toEqual([]);
  release();
  await until(() => expect(mails()).toHaveLength(2));
});

test("what was waiting is sent after a restart", async () => {
  const place = await freshPlace();
  onTestFinished(place.remove);
  const first = await another(place);
  const league = await leagueWithLinks(first);
  const mails = await league.as("Ada").mailbox();
  server.post.refusal = 451;
  await league.finish();
  await flush(first);
  await first.stop();
  server.post.refusal = undefined;
  const second = await another(place);
  await tryAgain(second);
  await second.stop();
  expect(mails()).toHaveLength(1);
});

test("of two servers, one sends each message", async ({ skip }) => {
  skip(!server.place.databaseUrl, "Only a Postgres server can be shared");
  const second = await another(server.place);
  const league = await leagueWithLinks(server);
  const people = ["Ada", "Al", "Bo", "Bea"].map(league.as);
  const phones = [];
  for (const bowler of people)
    phones.push(
      await bowler.phone(
        ["result", "game"],
        people.map(({ id }) => id),
      ),
    );
  for (const phone of phones) phone.status = 503;
  await league.finish();
  await flush(server);
  for (const phone of phones) phone.status = 201;
  await tryAgain(server, second);
  expect(phones.map(({ notices }) => notices.length)).toEqual([5, 5, 5, 5]);
});

test("a restore sends nothing again, and keeps who has stopped their mail or erased their address", async () => {
  const own = await another();
  const league = await leagueWithLinks(own);
  const [ada, al, bo, bea] = ["Ada", "Al", "Bo", "Bea"].map(league.as);
  const [adas, als, bos, phone] = [await ada.mailbox(), await al.mailbox(), await bo.mailbox(), await bea.phone()];
  server.post.refusal = 451;
  await league.finish(1);
  await flush(own);
  const backup = await download(own.api);
  server.post.refusal = undefined;
  await tryAgain(own);
  await league.finish(2);
  await flush(own);
  await own.api
    .as(null)
    .post(/\/stop-mail\/\S+/.exec(als()[0].text)[0])
    .expect(204);
  bodyOf(await bo.choose({ email: null }));
  bodyOf(await bea.choose({ email: "bea@bowlers.example" }));
  bodyOf(await bea.choose({ push: { address: phone.address, subjects: [] } }));

  bodyOf(await own.api.post("/restore?replace=true", backup));
  await league.finish(2);
  await tryAgain(own);
  expect([adas(), als(), bos(), phone.notices].map(({ length }) => length)).toEqual([2, 2, 2, 2]);
  await league.finish(3);
  await flush(own);
  expect([adas(), als(), bos(), phone.notices].map(({ length }) => length)).toEqual([3, 2, 2, 2]);
  expect(bodyOf(await bo.api.get(`/bowlers/${bo.id}/messages`)).email).toBeNull();
  expect(bodyOf(await bea.api.get(`/bowlers/${bea.id}/messages`)).email).toBe("bea@bowlers.example");
});

test("with neither mail nor push, all else works", async () => {
  const bare = await startTestServer();
  onTestFinished(bare.stop);
  const league = await leagueWithLinks(bare);
  const ada = league.as("Ada");
  expect(bodyOf(await ada.api.get(`/bowlers/${ada.id}/messages`))).toMatchObject({ canMail: false, pushKey: null });
  const push = { address: server.push.phone().address, subjects: ["result"] };
  expect([await ada.choose({ email: ada.email, mail: ["result"] }), await ada.choose({ push })].map(codeOf)).toEqual([
    "409 no_mail",
    "409 no_push",
  ]);
  await ada.out().expect(204);
  await league.as("Gus").take("Owls").expect(204);
  expect(await league.lineup(1, "Owls")).toEqual(["Gus", "Al"]);
});
