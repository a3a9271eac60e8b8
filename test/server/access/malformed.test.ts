import fc from "fast-check";
import supertest from "supertest";
import { beforeAll, expect, test } from "vitest";
import { ErrorAnswer } from "../../../src/protocol/fields.js";
import { seeded } from "../../support/balls.js";
import { useServer } from "../../support/server.js";
import { callsOn, fingerprint, matchInPlay } from "./guarded-routes.js";

const server = useServer();
let calls;
/** The database after the last request. */
let stored;
beforeAll(async () => void (calls = callsOn(await matchInPlay(server))));

// prettier-ignore
const AWKWARD = [
  null, true, -1, 0, 1.5, 11, 2 ** 31, 1e300, "", " ", "7", "\0", "\ud800", "<script>", "'; --", "__proto__", "constructor",
  "0000-01-01", "9999-12-31", "2126-02-30", "x".repeat(5000), [], [[]], [null], {}, { length: 1 }, { toString: null },
];
const awkward = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...AWKWARD) }, fc.jsonValue({ maxDepth: 2 }));

/** A copy of a body with one value, at any depth, replaced. */
function spoil(body, [choice, ...deeper], value) {
  const keys = typeof body === "object" && body !== null ? Object.keys(body) : [];
  if (choice === undefined || keys.length === 0) return value;
  const key = keys[choice % keys.length];
  return Object.assign(structuredClone(body), { [key]: spoil(body[key], deeper, value) });
}

/** The request gets the contract's error, and changes nothing. One that `mayBeSound` may succeed instead. */
async function expectRefused(request, { mayBeSound = false } = {}) {
  const before = stored ?? (await fingerprint(server));
  const { status, body, ok, request: sent } = await request;
  stored = await fingerprint(server);
  if (ok && mayBeSound) return;
  const told = `${sent.method} ${sent.url}: ${JSON.stringify(body)}`;
  expect(status, told).toBeGreaterThanOrEqual(400);
  expect(status, told).toBeLessThan(500);
  ErrorAnswer.parse(body);
  expect(stored, told).toBe(before);
}

test("malformed paths and queries", async () => {
  const raw = fc.constantFrom(
    "%",
    "%00",
    "%ff",
    "%ud800",
    "-1",
    "0",
    "1.5",
    "1e3",
    "99999999999",
    "NaN",
    "__proto__",
    "a%2Fb",
    "x".repeat(300),
  );
  const field = fc.constantFrom(
    "week",
    "limit",
    "offset",
    "search",
    "balls",
    "dryRun",
    "count",
    "discipline",
    "week[a]",
    "week=1&week",
  );
  const property = fc.asyncProperty(fc.nat(999), fc.nat(4), raw, field, async (which, where, text, name) => {
    const { method, pathWith, params, body, query, publicRead } = calls[which % calls.length];
    const param = publicRead ? params[where] : params[where % params.length];
    if (!param && !publicRead) return;
    const request = server.api[method](param ? pathWith({ [param]: text }) : `${pathWith()}?${name}=${text}`, body);
    // A route passes over a field that is not its own, any text can be searched for, and 0 is an offset.
    const isSound = !query?.shape[name.split("=")[0]] || name === "search" || name === "offset";
    await expectRefused(request, { mayBeSound: !param && isSound });
  });
  await fc.assert(property, { ...seeded(300), endOnFailure: true });
});

test("bodies that are not JSON objects", async () => {
  for (const { method, pathWith } of calls.filter(({ body }) => body)) {
    for (const text of ["[]", '{"a":', "\0\u00ff"]) {
      await expectRefused(server.api[method](pathWith(), text));
    }
  }
  await expectRefused(server.api.post("/bowlers", "{}").set("Content-Encoding", "gzip").expect(400));
  await expectRefused(supertest(server.url).get("/assets/%00").expect(404));
  await expectRefused(supertest(server.url).get("/monitor/%").expect(400));
});

/** Besides a schema, these judge the value itself. A refusal for any other reason would let it through another day. */
const SAYS_NONSENSE = [
  "bad_score",
  "bad_percent",
  "bad_schedule",
  "score_too_high",
  "too_many_pins",
  "pins_disagree",
  "unexpected_ball",
  "frame_changed",
  "unknown_code",
];

/** What no field of that type can mean. */
const NONSENSE = {
  number: [-1e9, 0.25, 2 ** 31, "seven", true, [7], { pins: 7 }],
  string: ["\0", "\ud800", "x".repeat(5000), 1e300, true, ["Ada"], { name: "Ada" }],
  boolean: [1, "true", null, []],
  object: [7, "Ada", true],
};

/** Each place in a body, as `spoil` takes it, with its value. */
function placesIn(value, place = []) {
  const inner = typeof value === "object" && value !== null ? Object.values(value) : [];
  return [[place, value], ...inner.flatMap((part, index) => placesIn(part, [...place, index]))];
}

test("nonsense in any field of any body is refused as such", async () => {
  const before = await fingerprint(server);
  const accepted = [];
  for (const { name, method, pathWith, body } of calls.filter(({ body }) => typeof body === "object")) {
    for (const [place, sound] of placesIn(body).filter(([place, value]) => place.length > 0 && value !== null)) {
      for (const value of NONSENSE[typeof sound]) {
        const spoilt = spoil(body, place, value);
        const { status, body: answer } = await server.api[method](pathWith(), spoilt);
        const told = `${name} ${JSON.stringify(spoilt).slice(0, 200)}: ${answer.error?.code}`;
        if (status !== 400 && !SAYS_NONSENSE.includes(answer.error?.code)) accepted.push(told);
      }
    }
  }
  expect(accepted).toEqual([]);
  expect(await fingerprint(server)).toBe(before);
});

test("bodies with one value spoilt", async () => {
  const spoilable = calls.filter(({ body }) => typeof body === "object" && Object.keys(body).length > 0);
  const place = fc.array(fc.nat(50), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(fc.nat(999), place, awkward, async (which, where, value) => {
    const { method, pathWith, body } = spoilable[which % spoilable.length];
    await expectRefused(server.api[method](pathWith(), spoil(body, where, value)), { mayBeSound: true });
  });
  await fc.assert(property, { ...seeded(600), endOnFailure: true });
});

test("malformed socket messages", async () => {
  const before = await fingerprint(server);
  const small = awkward.filter((value) => JSON.stringify(value).length < 500);
  const topic = fc
    .tuple(fc.constantFrom("lane", "sheet", "bowler", "league", "display", "centre"), small)
    .map(([kind, id]) => `${kind}:${JSON.stringify(id)}`);
  const message = fc.oneof(small, fc.record({ topic: fc.oneof(small, topic) }));
  const { socket } = server.display();
  const property = fc.asyncProperty(
    fc.constantFrom("watch", "watch", "unwatch", "roll", "rolled", "moved", "error"),
    message,
    async (event, sent) => {
      const { error } = await socket.timeout(20_000).emitWithAck(event, sent);
      expect(error?.code).not.toBe("internal");
    },
  );
  await fc.assert(property, seeded(150));

  for (const packet of [
    "2",
    "2{}",
    "2[]",
    '2["watch"]',
    '2["error"]',
    "2[1]",
    "9",
    '51-["watch",{"_placeholder":true,"num":9}]',
    "0/nowhere,",
  ]) {
    const display = server.display({ reconnection: false });
    await display.watch("lane:1");
    display.socket.io.engine.write(packet);
    await display.caughtUp().catch(() => "It may be dropped.");
  }
  expect(await server.display().watch("lane:1")).toHaveProperty("view");
  expect(await fingerprint(server)).toBe(before);
});
