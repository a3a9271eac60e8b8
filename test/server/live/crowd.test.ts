import { setImmediate as nextLoop } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import { seeded } from "../../../src/cli/demo/pinfall.js";
import { times } from "../../support/balls.js";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";

const server = useServer();
const TOPIC = "lane:1";
let crowd;
/** The ids of the sockets, in the order that the server writes to them. */
const written = [];

async function watching(topics, options) {
  const display = server.display(options);
  for (const topic of topics) await display.watch(topic);
  const { id } = display.socket;
  const { conn } = server.house.live.io.sockets.sockets.get(id);
  conn.on("packetCreate", ({ data }) => data?.startsWith('2["roll"') && written.push(id));
  return display;
}

/** Sends rolls that say only which they are, with no turn of the event loop between them. */
function sendRolls(topics, versions) {
  written.length = 0;
  for (const version of versions) server.house.live.roll({ sheetId: "none", version }, topics, null);
}

const versionsOf = ({ heard }) => heard.roll.map(({ version }) => version);

async function allHave(displays, versions) {
  await until(() => expect(displays.map(versionsOf)).toEqual(displays.map(() => versions)));
  for (const { heard } of displays) heard.roll.length = 0;
}

beforeAll(async () => {
  await server.api.patch("/centre", { lanes: 4 }).expect(200);
  crowd = await Promise.all(times(100).map(() => watching([TOPIC])));
});

test("a paired TV, a console and a small audience are served at once, and the crowd afterwards", async () => {
  const [paired, unpaired] = [bodyOf(await server.api.post("/displays")), bodyOf(await server.api.post("/displays"))];
  const keyOf = async (scope) => ({ auth: bodyOf(await server.api.post("/keys", { name: "Key", ...scope })) });
  const { id: bowlerId } = bodyOf(await server.api.post("/bowlers", { name: "Ada" }));
  const { id: sheetId } = await server.api.open(4, ["Bo"]);
  const first = [
    await watching([TOPIC, `display:${paired.id}`]),
    await watching([TOPIC], await keyOf({ role: "lane", lanes: [1] })),
    await watching(["lane:2"]),
  ];
  const later = [
    await watching([TOPIC, `display:${unpaired.id}`]),
    await watching([TOPIC], await keyOf({ role: "bowler", bowlerId })),
    await watching([TOPIC], await keyOf({ role: "sheet", sheetId })),
    await watching([TOPIC], { auth: { key: "guessed" } }),
  ];
  bodyOf(await server.api.post("/displays/claim", { code: paired.code, shows: { kind: "lane", lane: 1 } }));
  await until(() => expect(first[0].heard.view).toHaveLength(1));

  sendRolls([TOPIC, "lane:2"], [1]);
  const isWritten = ({ socket }) => written.includes(socket.id);
  expect([...first, ...later].map(isWritten)).toEqual([true, true, true, false, false, false, false]);
  expect(written.length).toBeLessThan(crowd.length / 2);
  await allHave([...first, ...later, ...crowd], [1]);
});

test("nothing overtakes what a display is still waiting for", async () => {
  const last = await watching([TOPIC, "lane:3"]);
  sendRolls([TOPIC], [1, 2]);
  expect(written).not.toContain(last.socket.id);
  sendRolls(["lane:3"], [3]);
  await Promise.all([allHave([last], [1, 2, 3]), allHave(crowd, [1, 2])]);
});

test("a smaller crowd does not wait for a larger one, and one who is in both keeps the order", async () => {
  const smaller = await Promise.all(times(40).map(() => watching(["lane:4"])));
  const inBoth = await watching([TOPIC, "lane:4"]);
  sendRolls([TOPIC], [1]);
  sendRolls(["lane:4"], [2]);
  await Promise.all([allHave(smaller, [2]), allHave([inBoth], [1, 2]), allHave(crowd, [1])]);
  const placeOf = ({ socket }) => written.indexOf(socket.id);
  expect(Math.max(...smaller.map(placeOf))).toBeLessThan(Math.max(...crowd.map(placeOf)));
});

test("the answer to a watch comes after all that was sent before it", async () => {
  const last = await watching([TOPIC]);
  const versions = times(60).map((_, index) => index + 1);
  server.house.live.io.sockets.sockets.get(last.socket.id).prependAny(() => sendRolls([TOPIC], versions));
  const heardByThen = await new Promise((resolve) =>
    last.socket.emit("unwatch", { topic: "lane:4" }, () => resolve(versionsOf(last))),
  );
  expect(heardByThen).toEqual(versions);
  await allHave(crowd, versions);
});

test("when rolls come faster than a crowd can be served, some are finished at once and none is lost", async () => {
  const versions = times(80).map((_, index) => index + 1);
  sendRolls([TOPIC], versions);
  expect(written).toContain(crowd.at(-1).socket.id);
  await allHave(crowd, versions);
});

test("crowds that overlap in any way each get all their rolls in order", async () => {
  const random = seeded(7);
  const topics = ["lane:1", "lane:2", "lane:3"];
  const watched = times(120).map(() => topics.filter((_, index) => random() < 0.8 - 0.2 * index));
  const displays = await Promise.all(watched.map((own) => watching(["lane:4", ...own])));
  const sent = [];
  for (let version = 1; version <= 60; version++) {
    const topic = topics[Math.floor(random() * topics.length)];
    sent.push({ topic, version });
    sendRolls([topic], [version]);
    if (random() < 0.5) await nextLoop();
  }
  const expected = watched.map((own) => sent.filter(({ topic }) => own.includes(topic)).map(({ version }) => version));
  await until(() => expect(displays.map(versionsOf)).toEqual(expected));
});
