import fc from "fast-check";
import supertest from "supertest";
import { beforeAll, expect, test } from "vitest";
import { ErrorAnswer } from "../../../src/protocol/fields.js";
import { seeded } from "../../support/balls.js";
import { useServer } from "../../support/server.js";
import { callsOn, fingerprint, matchInPlay } from "./guarded-routes.js";

const server = useServer();
let calls;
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

/** A request that happens to be sound may succeed. Any other gets the contract's error, and changes nothing. */
async function expectHarmless(request) {
  const before = await fingerprint(server);
  const { status, body, ok } = await request;
  if (ok) return;
  expect(status, JSON.stringify(body)).toBeLessThan(500);
  ErrorAnswer.parse(body);
  expect(await fingerprint(server)).toBe(before);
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
    const { method, pathWith, params, body, publicRead } = calls[which % calls.length];
    const param = publicRead ? params[where] : params[where % params.length];
    if (!param && !publicRead) return;
    await expectHarmless(
      server.api[method](param ? pathWith({ [param]: text }) : `${pathWith()}?${name}=${text}`, body),
    );
  });
  await fc.assert(property, { ...seeded(300), endOnFailure: true });
});

test("bodies that are not JSON objects", async () => {
  for (const { method, pathWith } of calls.filter(({ body }) => body)) {
    for (const text of ["[]", '{"a":', "\0\u00ff"]) {
      const request = server.api[method](pathWith(), text);
      await expectHarmless(request.expect(({ ok }) => expect(ok, `${pathWith()} ${text}`).toBe(false)));
    }
  }
  await expectHarmless(server.api.post("/bowlers", "{}").set("Content-Encoding", "gzip").expect(400));
  await expectHarmless(supertest(server.url).get("/assets/%00").expect(404));
  await expectHarmless(supertest(server.url).get("/monitor/%").expect(400));
});

test("bodies with one value spoilt", async () => {
  const spoilable = calls.filter(({ body }) => typeof body === "object" && Object.keys(body).length > 0);
  const place = fc.array(fc.nat(50), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(fc.nat(999), place, awkward, async (which, where, value) => {
    const { method, pathWith, body } = spoilable[which % spoilable.length];
    await expectHarmless(server.api[method](pathWith(), spoil(body, where, value)));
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
