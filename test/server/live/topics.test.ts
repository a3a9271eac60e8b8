import { once } from "node:events";
import { expect, test } from "vitest";
import { CentreView } from "../../../src/protocol/centre/centre.js";
import { MAX_SOCKET_MESSAGES_PER_TICK, MAX_TOPICS_PER_SOCKET } from "../../../src/protocol/limits.js";
import { times } from "../../support/balls.js";
import { bodyOf, until } from "../../support/client.js";
import { useServer } from "../../support/server.js";

const server = useServer();

async function watching(...topics) {
  const display = server.display();
  for (const topic of topics) expect(await display.watch(topic)).toHaveProperty("view");
  return display;
}

test("a new install has lanes 1 to 8", async () => {
  const { view } = await server.display().watch("centre");
  expect(CentreView.parse(view).lanes.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test("a client hears a ball once, however many of its topics match, and not after unwatch", async () => {
  const lane = await server.freeLane();
  const { id } = bodyOf(await server.api.post("/bowlers", { name: "Ada" }));
  const sheet = await server.api.open(lane, [{ bowlerId: id }]);
  const topics = [`lane:${lane}`, `sheet:${sheet.id}`, `bowler:${id}`, "centre"];
  const all = await watching(...topics);
  const each = await Promise.all(topics.map((topic) => watching(topic)));
  const gone = await watching(`lane:${lane}`);
  await gone.socket.emitWithAck("unwatch", { topic: `lane:${lane}` });

  await server.api.bowl(lane, 10);
  await Promise.all([all, gone, ...each].map((display) => display.caughtUp()));
  expect([all, ...each, gone].map(({ heard }) => heard.roll.length)).toEqual([1, 1, 1, 1, 1, 0]);
  expect(all.heard.roll[0]).toMatchObject({
    sheetId: sheet.id,
    version: 2,
    lane,
    game: 1,
    status: "open",
    cue: "strike",
  });
});

test("a lane's version rises with every change, as sheets come and go", async () => {
  const { api } = server;
  const [lane, other] = [await server.freeLane(), await server.freeLane()];
  const display = await watching(`lane:${lane}`);
  const sheet = await api.open(other);
  await api.bowl(other, 1, 2, 3);
  bodyOf(await api.post(`/sheets/${sheet.id}/move`, { lanes: [lane] }));
  await api.bowl(lane, 4);
  bodyOf(await api.post(`/sheets/${sheet.id}/close`, {}));
  const next = await api.open(lane);

  await display.caughtUp();
  expect(display.heard.view.map(({ view }) => [view.version, view.sheet?.id])).toEqual([
    [1, sheet.id],
    [3, undefined],
    [4, next.id],
  ]);
});

test("the centre hears other changes one lane at a time, without frames", async () => {
  const lane = await server.freeLane();
  const display = await watching("centre");
  await server.api.open(lane, ["Ada"]);
  await display.caughtUp();
  expect(display.heard.view).toMatchObject([{ topic: "centre", lane, view: { lanes: [{ number: lane }] } }]);
  expect(display.heard.view[0].view.lanes[0].sheet.lines[0].games).toEqual([{ total: 0, complete: false }]);

  bodyOf(await server.api.patch("/centre", { name: "Starlite Lanes", lanes: 12 }));
  await display.caughtUp();
  expect(display.heard.view.at(-1).view).toMatchObject({ name: "Starlite Lanes", lanes: { length: 12 } });
});

test("a bowler's topic follows them to their next sheet", async () => {
  const { api } = server;
  const [first, second] = [await server.freeLane(), await server.freeLane()];
  const { id } = bodyOf(await api.post("/bowlers", { name: "Ada" }));
  const display = await watching(`bowler:${id}`);
  const early = await api.open(first, [{ bowlerId: id }]);
  const late = await api.open(second, [{ bowlerId: id }, "Bo"]);
  bodyOf(await api.post(`/sheets/${early.id}/close`, {}));
  bodyOf(await api.delete(`/sheets/${late.id}/lines/${late.lines[0].id}`));
  await display.caughtUp();
  expect(display.heard.view.map(({ view }) => view.sheet?.id)).toEqual([early.id, late.id, undefined]);
});

test.each(["lane:199", "lane:01", "lane", "sheet:none", "bowler:none", "centre:1", "pinsetter:1", "sheet:\0"])(
  "watching %j is an error",
  async (topic) => {
    expect((await server.display().watch(topic)).error.code).toMatch(/^unknown_/);
  },
);

test("the displays of a lane that is removed do not go on showing it", async () => {
  bodyOf(await server.api.put("/lanes/150", {}));
  const display = await watching("lane:150");
  bodyOf(await server.api.patch("/centre", { lanes: 12 }));
  await once(display.socket, "connect");
  expect((await display.watch("lane:150")).error.code).toBe("unknown_lane");
});

test("a tick is a sign of life", async () => {
  const { heard } = server.display();
  await until(() => expect(heard.tick[0]).toEqual({ build: expect.any(String) }));
});

test("a socket has limits on its topics, and on the size and rate of its messages", async () => {
  bodyOf(await server.api.patch("/centre", { lanes: MAX_TOPICS_PER_SOCKET + 1 }));
  const greedy = await watching(...times(MAX_TOPICS_PER_SOCKET).map((_, index) => `lane:${index + 1}`));
  expect((await greedy.watch("centre")).error.code).toBe("too_many_topics");
  expect(await greedy.watch("lane:1")).toHaveProperty("view");

  const wordy = (await watching("lane:1")).socket;
  await once(wordy.emit("watch", { topic: "x".repeat(5000) }), "disconnect");

  const chatty = (await watching("lane:1")).socket;
  for (let sent = 0; sent < 3 * MAX_SOCKET_MESSAGES_PER_TICK; sent++) chatty.emit("unwatch", { topic: "centre" });
  expect(await once(chatty, "disconnect")).toContain("io server disconnect");
});
