import { expect, test } from "vitest";
import { dayInWords } from "../../../src/server/messages/message.js";
import { flush, PUBLIC_URL, useSendingServer } from "../../support/carriers.js";
import { bodyOf } from "../../support/client.js";
import { today } from "../leagues/leagues.js";
import { codeOf, leagueWithLinks } from "./bowlers.js";

const server = useSendingServer();

test("a result reaches the team once, by push and by mail, and only those who chose it", async () => {
  const league = await leagueWithLinks(server);
  const [ada, al, bo, gus] = ["Ada", "Al", "Bo", "Gus"].map(league.as);
  const [adas, als, bos, guss, mails] = [
    await ada.phone(),
    await al.phone(["night"]),
    await bo.phone(),
    await gus.phone(),
    await ada.mailbox(),
  ];
  await league.finish();
  await flush(server);
  await league.recap(1, "Jays", "Bo 140 140 .", "Bea 170 170 170");
  await league.recap(1, "Jays", "Bo 140 140 141", "Bea 170 170 170");
  await flush(server);

  expect(adas.notices).toMatchObject([
    {
      title: "Owls beat Jays 4–0",
      body: "Tuesday, week 1.\nAda bowled 200, 201 and 202, for 603.\nOwls stand 1st of 2.",
    },
  ]);
  expect(adas.notices[0].headers.authorization).toContain(
    `k=${bodyOf(await ada.api.get(`/bowlers/${ada.id}/messages`)).pushKey}`,
  );
  expect([bos.titles(), als.titles(), guss.titles()]).toEqual([["Jays lost to Owls 0–4"], [], []]);
  expect(mails()).toMatchObject([
    { subject: "Owls beat Jays 4–0", from: { value: [{ address: "leagues@lanes.example" }] } },
  ]);
  expect(mails()[0].text).toContain(PUBLIC_URL + adas.notices[0].path);
});

test("a follower hears of a typed series at once, of each game on the lanes, and of eight strikes running", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const phone = await league.as("Hal").phone(["game", "strikes"], [ada.id]);
  await league.finish();
  await flush(server);
  expect(phone.notices.splice(0)).toMatchObject([
    { title: "Ada bowled 200, 201 and 202", body: "Tuesday, week 1. 200 + 201 + 202 = 603." },
  ]);

  const lane = await server.freeLane();
  const sheet = await server.api.open(lane, [{ bowlerId: ada.id }]);
  await server.api.bowl(lane, 9, 1, ...Array(7).fill(10));
  await flush(server);
  expect(phone.notices).toEqual([]);
  const { change } = await server.api.bowl(lane, 10);
  await flush(server);
  bodyOf(await server.api.post(`/sheets/${sheet.id}/undo`, { change }));
  await server.api.bowl(lane, 10, 10, 10, 10);
  await flush(server);
  expect(phone.titles()).toEqual(["Ada has 8 strikes running", "Ada bowled 290"]);
});

test("scores of long ago are no news", async () => {
  const league = await leagueWithLinks(server, { startDate: await today(server, -10) });
  const ada = league.as("Ada");
  const phone = await ada.phone(["result", "game"], [ada.id]);
  await league.finish(1);
  await flush(server);
  expect(phone.notices).toEqual([]);
  await league.finish(2);
  await flush(server);
  expect(phone.notices).toHaveLength(2);
});

test("a night that is called off is told, with the next one, and so is its coming back", async () => {
  const league = await leagueWithLinks(server);
  const [adas, guss] = [await league.as("Ada").phone(), await league.as("Gus").phone()];
  bodyOf(await server.api.patch(`${league.path}/calendar?dryRun=true`, { holidays: [league.date] }));
  bodyOf(await server.api.patch(`${league.path}/calendar`, { holidays: [await today(server, 23)] }));
  await flush(server);
  expect(adas.notices).toEqual([]);

  const { id } = (await league.sideOf(1, "Owls")).match;
  for (const postponed of [true, false, true]) {
    bodyOf(await server.api.patch(`/matches/${id}`, { postponed }));
    await flush(server);
  }
  expect(adas.titles().map((title) => title.replace(/.* is | on .*/, ""))).toEqual([
    "called off",
    "Owls will bowl",
    "called off",
  ]);
  expect(adas.notices[0].body).toMatch(/^Owls will not bowl in Tuesday that day.\nThe next night is \w+ \d+ \w+\.$/);
  expect(guss.notices).toEqual([]);
});

test("the standings go out with the note, again only if they differ, and names stay text", async () => {
  const league = await leagueWithLinks(server);
  const mails = await league.as("Gus").mailbox(["sheet"]);
  const send = () => league.secretary.post(`${league.path}/weeks/1/send-standings`, {});
  expect(codeOf(await send())).toBe("409 no_scores");
  await league.finish();
  const [name, note] = ['<img src=x> & "Co"', "Banquet on <b>Friday</b>. Bcc: all@bowlers.example"];
  bodyOf(await server.api.patch(`${league.path}/teams/${league.teamId("Owls")}`, { name }));
  bodyOf(await server.api.patch(league.path, { name: "<i>Late</i> =?utf-8?q?x?=", note }));
  expect([bodyOf(await send()), bodyOf(await send())]).toEqual([{ messages: 1 }, { messages: 0 }]);
  await flush(server);

  const [{ subject, text, html, bcc }] = mails();
  expect([subject, bcc]).toEqual(["<i>Late</i> =?utf-8?q?x?=: standings after week 1", undefined]);
  expect(text).toContain(note);
  expect(text).toMatch(/1 +<img src=x> & "Co" +4 +0 +1,326/);
  expect(html).toContain("&lt;img src=x&gt; &amp; &quot;Co&quot;");
  expect(html).not.toMatch(/<(img|b|i)\b/);
  bodyOf(await server.api.patch(league.path, { note: "No banquet." }));
  expect(bodyOf(await send())).toEqual({ messages: 1 });
});

test("the link in a mail stops all mail, until the bowler asks again, and an address can be erased", async () => {
  const league = await leagueWithLinks(server);
  const ada = league.as("Ada");
  const [mails, phone] = [await ada.mailbox(), await ada.phone()];
  await league.finish(1);
  await flush(server);
  const { url } = mails()[0].headers.get("list").unsubscribe;
  const path = url.replace(`${PUBLIC_URL}/api/v1`, "");
  await server.api.as(null).post(path).type("form").send("List-Unsubscribe=One-Click").expect(204);
  await server.api.as(null).post("/stop-mail/guess").expect(404);
  await league.finish(2);
  await flush(server);
  expect([mails().length, phone.notices.length]).toEqual([1, 2]);

  await ada.mailbox();
  await league.finish(3);
  await flush(server);
  expect(mails()).toHaveLength(2);
  expect(bodyOf(await ada.choose({ email: null }))).toMatchObject({ email: null, mail: [] });
  expect(codeOf(await ada.choose({ mail: ["result"] }))).toBe("422 no_address");
  expect(codeOf(await ada.choose({ email: "ada@bowlers.example, bo@bowlers.example" }))).toMatch(/^400/);
});

test.each([
  "http://fcm.googleapis.com/fcm/send/1",
  "https://fcm.googleapis.com:8443/fcm/send/1",
  "https://fcm.googleapis.com.lanes.example/1",
  "https://fcm.googleapis.com@lanes.example/1",
  "https://lanes.example/.push.apple.com",
  "https://notpush.apple.com/1",
  "https://127.0.0.1/1",
])("push is not aimed at %s", async (endpoint) => {
  server.league ??= await leagueWithLinks(server);
  const address = { ...server.push.phone().address, endpoint };
  expect(codeOf(await server.league.as("Ada").choose({ push: { address, subjects: ["result"] } }))).toBe(
    "422 unknown_push_service",
  );
});

test("a call-off names no night that has been bowled, and a make-up's date is told", async () => {
  const league = await leagueWithLinks(server, { startDate: await today(server) });
  const ada = league.as("Ada");
  await league.finish();
  const phone = await ada.phone(["night"]);
  const { id } = (await league.sideOf(2, "Owls")).match;
  bodyOf(await server.api.patch(`/matches/${id}`, { postponed: true }));
  await flush(server);
  expect((await ada.page()).postponed).toEqual([2]);
  bodyOf(await server.api.patch(`/matches/${id}`, { date: await today(server, 17) }));
  await flush(server);
  expect(phone.notices).toMatchObject([
    { body: expect.stringContaining(`The next night is ${dayInWords(await today(server, 14))}.`) },
    { title: `Owls will bowl on ${dayInWords(await today(server, 17))}`, body: "Tuesday, week 2." },
  ]);
});

test("a parent of two gets each child's result and the standings once, and one link stops the mail of both", async () => {
  const league = await leagueWithLinks(server);
  const [children, phone, email] = [["Ada", "Al"].map(league.as), server.push.phone(), "parent@bowlers.example"];
  for (const child of children)
    bodyOf(
      await child.choose({ email, mail: ["result"], push: { address: phone.address, subjects: ["result", "sheet"] } }),
    );
  await league.finish(1);
  bodyOf(await league.secretary.post(`${league.path}/weeks/1/send-standings`, {}));
  await flush(server);
  expect(phone.notices.map(({ body }) => /\w+ bowled|first place/.exec(body)[0]).sort()).toEqual([
    "Ada bowled",
    "Al bowled",
    "first place",
  ]);
  await server.api
    .as(null)
    .post(/\/stop-mail\/\S+/.exec(server.post.to(email)[0].text)[0])
    .expect(204);
  await league.finish(2);
  await flush(server);
  expect(server.post.to(email)).toHaveLength(2);
});
