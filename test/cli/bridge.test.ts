import { once } from "node:events";
import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import supertest from "supertest";
import { describe, expect, onTestFinished, test } from "vitest";
import { leagueOf, ownLanes } from "../server/leagues/leagues.js";
import { bodyOf, until } from "../support/client.js";
import { spawnBridge } from "../support/command.js";
import { scratchFolder } from "../support/databases.js";
import { poweredFolder } from "../support/disks/disks.js";
import { useServer } from "../support/server.js";

const server = useServer();

/**
 * The network between a bridge and the server. `fault(request)` may give "cut" to drop a request, "deaf" to drop its
 * answer, or a status and a body to answer in the server's place.
 */
async function startLink() {
  const link = { fault: () => undefined, heard: [], url: "" };
  const http = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = (await text(request)) || undefined;
    const fault = link.fault(request);
    link.heard.push({ url, body, fault });
    if (fault === "cut") return response.destroy();
    if (Array.isArray(fault)) return response.writeHead(fault[0]).end(JSON.stringify(fault[1]));
    const passed = Object.entries(headers).filter(([name]) => /authorization|idempotency/.test(name));
    const answer = await fetch(server.url + url, { method, body, headers: passed });
    if (fault === "deaf") return response.destroy();
    response.writeHead(answer.status).end(await answer.text());
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void http.close());
  link.url = `http://127.0.0.1:${http.address().port}`;
  return link;
}

const forRolls = (fault) => (request) => (request.url.endsWith("/rolls") ? fault : undefined);
const refusal = (status, code, message) => [status, { error: { code, message } }];
const keyFor = async (lane) =>
  bodyOf(await server.api.post("/keys", { name: "Sensor", role: "lane", lanes: [lane] })).key;

async function wire(lane) {
  const link = await startLink();
  const flags = { url: link.url, key: await keyFor(lane), lane, data: scratchFolder() };
  const file = join(flags.data, `lane-${lane}`, "queue.json");
  const saved = () => JSON.parse(readFileSync(file, "utf8"));
  return {
    lane,
    link,
    flags,
    file,
    start: (more, env) => spawnBridge({ ...flags, ...more }, env),
    holds: (count) => until(() => expect(saved().waiting).toHaveLength(count)),
    /** Cuts the link, once the bridge has seen the lane. */
    async cut(bridge) {
      await until(() => expect(saved().seen).toBeDefined());
      link.fault = () => "cut";
      await bridge.says("Cannot reach");
    },
    mend: () => void (link.fault = () => undefined),
    marks: async () => marksOn(bodyOf(await server.api.get(`/lanes/${lane}`)).sheet)[0],
  };
}

async function laneInPlay() {
  const lane = await server.freeLane();
  const sheet = await server.api.open(lane);
  return { ...(await wire(lane)), sheet };
}

async function matchInPlay(rules) {
  const teams = { Owls: { Ada: 150 }, Larks: { Bo: 160 } };
  const league = await leagueOf(server, teams, { ...(await ownLanes(server)), rules });
  return (await league.start(1))[0];
}

function marksOn({ lines }) {
  const marksOf = ({ balls }) => balls.map(({ mark }) => mark).join("");
  return lines.map(({ games }) => games[0].frames.map(marksOf).join(" ").trim());
}

describe("lines of input", () => {
  test("each is answered in its turn, and a refused one blocks nothing", async () => {
    const { flags, marks } = await laneInPlay();
    const { key, ...others } = flags;
    const bridge = spawnBridge(others, { PINDECK_KEY: key });
    bridge.type("clear", "", "7-10", "1", "7 ten", "11", "clear 7", "7 7", ",", "7\r", "foul", "CLEAR", "foul 7, 8");
    expect(await bridge.end()).toBe(0);
    expect(bridge.answers()).toEqual([
      "new rack",
      "respot 7 10",
      "refused: Pin 1 is already down.",
      `refused: "ten" is not a pin's number, "clear" or "foul".`,
      `refused: There is no pin 11. Give pins from 1 to 10, or "clear".`,
      `refused: "clear" means that no pin stands, so it takes no pins.`,
      "refused: Pin 7 is listed twice.",
      `refused: "," is not a pin's number, "clear" or "foul".`,
      "new rack",
      "new rack",
      "new rack",
      "new rack",
    ]);
    expect(await marks()).toBe("X 81 F/ F");
  });

  test("a ball on an idle lane is refused, and the next party's first ball counts at once", async () => {
    const { lane, start, marks } = await wire(await server.freeLane());
    const bridge = start();
    bridge.type("clear");
    await bridge.says(`Not scored: "clear"`);
    await server.api.open(lane);
    bridge.type("7");
    await bridge.end();
    expect(bridge.answers()).toEqual([expect.stringContaining("Nobody is bowling"), "respot 7"]);
    expect(await marks()).toBe("9");
  });

  test("the desk hears of a bridge as soon as it starts", async () => {
    const { lane, start } = await laneInPlay();
    expect(await start().end()).toBe(0);
    const { bridges } = bodyOf(await server.api.get("/centre/floor"));
    expect(bridges).toContainEqual(expect.objectContaining({ lane, waiting: 0 }));
  });

  test("the heartbeat counts the held balls, and balls go on when it fails", async () => {
    const { link, start, holds, marks } = await laneInPlay();
    link.fault = () => "cut";
    const first = start();
    first.type("clear", "7");
    await holds(2);
    await first.kill();
    link.fault = ({ url }) => (url.endsWith("/bridge") ? refusal(403, "forbidden", "No.") : undefined);
    expect(await start().end()).toBe(0);
    expect(link.heard.findLast(({ url }) => url.endsWith("/bridge")).body).toBe('{"waiting":2}');
    expect(await marks()).toBe("X 9");
  });

  test.each([
    [{ url: "localhost:3000" }, "--url is the server's address"],
    [{ lane: "0" }, "--lane is a number from 1 to 200"],
    [{ key: " " }, "The key is empty"],
    [{ host: "127.0.0.1" }, "give --listen too"],
  ])("%o is refused", async (flags, message) => {
    const bridge = spawnBridge({ url: server.url, key: "key", lane: 1, data: scratchFolder(), ...flags });
    expect(await bridge.exited).toBe(1);
    expect(bridge.output.stderr).toContain(message);
  });
});

describe("no ball is lost or doubled", () => {
  test("through a lost answer and a power cut", async () => {
    const { link, flags, start, holds, mend, marks } = await laneInPlay();
    const disk = poweredFolder(flags.data);
    link.fault = forRolls("deaf");
    const first = start({}, disk.env);
    first.type("clear", "clear", "7 10");
    await holds(3);
    await until(async () => expect(await marks()).toBe("X"));
    await first.kill();
    disk.cutPower();

    mend();
    const second = start();
    second.type("10");
    expect(await second.end()).toBe(0);
    expect(await marks()).toBe("X X 81");
    expect(second.answers()).toEqual(["new rack"]);
    expect(second.output.stderr).not.toContain("Not scored");
  });

  test("through answers that are not about the ball, whereas practice drops it", async () => {
    const { link, start, marks } = await laneInPlay();
    const faults = [
      refusal(409, "practice", "The lane is in practice."),
      refusal(429, "too_many_requests", "Wait."),
      refusal(503, "unavailable", "Later."),
      [400, "a proxy's page"],
      [200, "a portal's page"],
    ];
    link.fault = ({ url }) => (url.endsWith("/rolls") ? faults.shift() : undefined);
    const bridge = start();
    bridge.type("clear", "7", "clear");
    expect(await bridge.end()).toBe(0);
    expect(bridge.answers()).toEqual(["refused: The lane is in practice.", "respot 7", "new rack"]);
    expect(await marks()).toBe("9/");
  });

  test("through a wrong key, and a key for another lane", async () => {
    const { start, marks } = await laneInPlay();
    for (const [key, message] of [
      ["wrong", "has been revoked. Ask the desk for a new link. The bridge keeps 1 ball for"],
      [await keyFor(await server.freeLane()), "not for that sheet. The bridge keeps 2 balls for"],
    ]) {
      const bridge = start({ key });
      bridge.type("clear");
      expect(await bridge.end()).toBe(1);
      expect(bridge.output.stderr).toContain(message);
    }
    expect(await start().end()).toBe(0);
    expect(await marks()).toBe("X X");
  });

  test("on a pair, when one lane's bridge comes back before the other's", async () => {
    const sheet = await matchInPlay();
    const [left, right] = [await wire(sheet.lanes[0]), await wire(sheet.lanes[1])];
    const bridges = [left.start(), right.start()];
    await Promise.all([left.cut(bridges[0]), right.cut(bridges[1])]);
    bridges[0].type("clear", "7", "7", "clear");
    bridges[1].type("7", "clear", "clear", "7 10");
    await Promise.all([left.holds(4), right.holds(4)]);

    left.mend();
    await left.holds(3);
    const looks = left.link.heard.length;
    await until(() => expect(left.link.heard.length).toBeGreaterThan(looks + 2));
    right.mend();
    await Promise.all(bridges.map(({ end }) => end()));
    expect(marksOn(bodyOf(await server.api.get(`/sheets/${sheet.id}`)))).toEqual(["X X X", "9/ 9- 8"]);
  });

  test("a held ball is not given to the next party", async () => {
    const { lane, sheet, start, cut, holds, mend, marks } = await laneInPlay();
    const bridge = start();
    await cut(bridge);
    bridge.type("7 10");
    await holds(1);
    await server.api.post(`/sheets/${sheet.id}/close`, {}).expect(200);
    await server.api.open(lane, ["Bo"]);
    mend();
    await bridge.says(`Not scored: "7 10"`);
    await bridge.says("The server answers again.");
    bridge.type("clear");
    await bridge.end();
    expect(bridge.answers()).toEqual(["refused: The lane's sheet changed while this ball was held.", "new rack"]);
    expect(await marks()).toBe("X");
  });

  test("a ball of practice scores nothing, even if practice is over when it is sent", async () => {
    const sheet = await matchInPlay({ practiceMinutes: 10 });
    const { start, cut, holds, mend, marks } = await wire(sheet.lanes[0]);
    const bridge = start();
    bridge.type("7");
    await bridge.says("practice");
    await cut(bridge);
    bridge.type("7 10");
    await holds(1);
    await server.api.post(`/sheets/${sheet.id}/end-practice`, {}).expect(200);
    mend();
    await holds(0);
    bridge.type("clear");
    await bridge.end();
    const practice = expect.stringMatching(/^refused: .*practice/);
    expect(bridge.answers()).toEqual([practice, practice, "new rack"]);
    expect(await marks()).toBe("X");
  });

  test("held balls that were entered at the console meanwhile do not count again", async () => {
    const { lane, link, start, holds, mend, marks } = await laneInPlay();
    const bridge = start();
    link.fault = forRolls("cut");
    bridge.type("clear");
    await bridge.says("Cannot reach");
    bridge.type("clear");
    await holds(2);
    await server.api.bowl(lane, 10, 10);
    mend();
    await bridge.end();
    expect(bridge.answers()).toEqual([expect.stringContaining("has moved on"), expect.stringContaining("count twice")]);
    expect(await marks()).toBe("X X");
  });

  test("a held ball whose frame was entered as a correction does not land on the next", async () => {
    const { lane, link, start, holds, mend, marks } = await laneInPlay();
    const { sheet } = (await server.api.get(`/lanes/${lane}`)).body;
    const bridge = start();
    link.fault = forRolls("cut");
    bridge.type("7 10");
    await bridge.says("Cannot reach");
    bridge.type("clear");
    await holds(2);
    const frame = `/sheets/${sheet.id}/lines/${sheet.lines[0].id}/games/1/frames/1`;
    await server.api.put(frame, { balls: [{ pins: 8 }, { pins: 2 }] }).expect(200);
    mend();
    await bridge.end();
    expect(bridge.answers()).toEqual([
      expect.stringContaining("has moved on"),
      expect.stringContaining("wrong bowler"),
    ]);
    expect(await marks()).toBe("8/");
  });

  test("a second bridge cannot take the same queue, and a damaged one is not overwritten", async () => {
    const { file, start, holds } = await laneInPlay();
    const first = start();
    await holds(0);
    const second = start();
    expect(await second.exited).toBe(1);
    expect(second.output.stderr).toContain("is in use by another Pindeck");

    await first.end();
    writeFileSync(file, "{");
    const third = start();
    expect(await third.exited).toBe(1);
    expect(third.output.stderr).toContain("queue.json is damaged");
    expect(readFileSync(file, "utf8")).toBe("{");
  });
});

describe("a camera", () => {
  async function cameraOf(bridge) {
    await bridge.says("Listening");
    const { origin, pathname, hostname } = new URL(/camera at (\S+)/.exec(bridge.output.stderr)[1]);
    const post = (body, path = pathname) => supertest(origin).post(path).send(body);
    return { hostname, post, sees: async (mask) => bodyOf(await post({ standing_mask: mask })) };
  }

  test("bit 0 is pin 1, and the same mask is a repeat for 3 seconds", async () => {
    const { lane, start, holds, marks } = await laneInPlay();
    const camera = await cameraOf(start({ listen: 0 }));
    expect(camera.hostname).toBe("127.0.0.1");
    expect(await camera.sees(0b10_0000_0011)).toEqual({ repeat: false });
    const began = Date.now();
    expect(await camera.sees(0)).toEqual({ repeat: false });
    await until(async () => expect(await camera.sees(0)).toEqual({ repeat: false }));
    expect(Date.now() - began).toBeGreaterThanOrEqual(3000);
    await holds(0);
    expect(await marks()).toBe("7/ X");
    const { sheet } = bodyOf(await server.api.get(`/lanes/${lane}`));
    expect(sheet.lines[0].games[0].frames[0].balls[0].standing).toEqual([1, 2, 10]);
  });

  test("a post that was answered outlasts a power cut", async () => {
    const { link, flags, start, mend, marks } = await laneInPlay();
    const disk = poweredFolder(flags.data);
    link.fault = () => "cut";
    const bridge = start({ listen: 0 }, disk.env);
    await (await cameraOf(bridge)).sees(1);
    await bridge.kill();
    disk.cutPower();
    mend();
    await start({ listen: 0 }).says("Listening");
    await until(async () => expect(await marks()).toBe("9"));
  });

  test("a bad post is refused with its cause, and so is one that cannot be saved", async () => {
    const { file, start, holds, marks } = await laneInPlay();
    const { post, sees } = await cameraOf(start({ listen: 0 }));
    for (const mask of [1024, -1, 1.5, "3", null]) {
      const { body } = await post({ standing_mask: mask }).expect(400);
      expect(body.error.message).toContain(`from 0 to 1023, but it is ${JSON.stringify(mask)}.`);
    }
    await post({}).expect(400, /missing/);
    await post("{").expect(400, /JSON/);
    await post({ standing_mask: 0 }, "/api/lanes/199/pinfall").expect(404, /takes only POST/);
    await post({ standing_mask: 0 }).set("Origin", "http://localhost").expect(403);

    await until(() => mkdirSync(`${file}.new`));
    await post({ standing_mask: 1 }).expect(503, /Cannot save/);
    rmdirSync(`${file}.new`);
    expect(await sees(1)).toEqual({ repeat: false });
    await holds(0);
    expect(await marks()).toBe("9");
  });
});
