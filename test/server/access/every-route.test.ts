import { beforeAll, expect, test } from "vitest";
import { bodyOf } from "../../support/client.js";
import { useServer } from "../../support/server.js";
import { callsOn, fingerprint, matchInPlay } from "./guarded-routes.js";

// Behind a proxy each request can come from its own address, and so stay under the limit on wrong keys.
const server = useServer({ proxies: 1 });
const SCOPED = ["secretary", "treasurer", "lane", "sheet", "match", "bowler", "director", "pair"];
const ROLES = [...SCOPED, "counter"];
let ours;
let theirs;
let address = 0;

beforeAll(async () => void ([ours, theirs] = [await matchInPlay(server), await matchInPlay(server)]));

const guarded = (match) => callsOn(match).filter(({ publicRead, roles }) => !publicRead && roles !== "anybody");

async function statusOf({ method, pathWith, body }, key) {
  const request = server.api.as(key)[method](pathWith(), body);
  return (await request.set("X-Forwarded-For", `127.1.${++address >> 8}.${address & 255}`)).status;
}

/** Lists the calls that are not refused with `status`, and checks that none of them changed anything. */
async function letThrough(status, attempts) {
  const before = await fingerprint(server);
  const faults = [];
  for (const [call, key, who = ""] of attempts) {
    const answered = await statusOf(call, key);
    if (answered !== status) faults.push(`${who} ${call.name}: ${answered}`);
  }
  expect(attempts.length).toBeGreaterThan(40);
  return (await fingerprint(server)) === before ? faults : [...faults, "the database changed"];
}

test("every route that is not a public read is in the table of who may call it", () => {
  expect(
    callsOn(ours)
      .filter(({ publicRead, known }) => publicRead === known)
      .map(({ name }) => name),
  ).toEqual([]);
});

test("no key opens nothing", async () => {
  expect(
    await letThrough(
      401,
      guarded(ours).map((call) => [call, null]),
    ),
  ).toEqual([]);
});

test("a revoked admin key opens nothing", async () => {
  const { id, key } = bodyOf(await server.api.post("/keys", { name: "Old desk", role: "admin" }));
  await server.api.as(key).get("/keys").expect(200);
  bodyOf(await server.api.delete(`/keys/${id}`));
  expect(
    await letThrough(
      401,
      guarded(ours).map((call) => [call, key]),
    ),
  ).toEqual([]);
});

test("no role reaches another match", async () => {
  const attempts = guarded(ours).flatMap((call) =>
    call.anyScope ? [] : SCOPED.map((role) => [call, theirs.keys[role].key, role]),
  );
  expect(await letThrough(403, attempts)).toEqual([]);
});

test("on its own match, no role does more than its part", async () => {
  const attempts = guarded(ours).flatMap((call) =>
    ROLES.filter((role) => !call.roles.includes(role)).map((role) => [call, ours.keys[role].key, role]),
  );
  expect(await letThrough(403, attempts)).toEqual([]);
});

test.each(["one league", "all leagues"])(
  "a bowler's key for %s reaches nothing of another bowler in theirs",
  async (scope) => {
    const other = { name: "Other", role: "bowler", bowlerId: ours.sheet.lines[1].bowlerId };
    const { key } = bodyOf(
      await server.api.post("/keys", scope === "one league" ? { ...other, leagueId: ours.league.id } : other),
    );
    const attempts = guarded(ours).flatMap((call) => (call.anyScope ? [] : [[call, key]]));
    expect(await letThrough(403, attempts)).toEqual([]);
  },
);

test.each(ROLES)("a %s key can do its part", async (role) => {
  const match = await matchInPlay(server);
  const calls = guarded(match).filter(({ roles }) => roles.includes(role));
  const closesLast = (call) => Number(call.name.endsWith("/close"));
  for (const call of calls.sort((a, b) => closesLast(a) - closesLast(b))) {
    expect([200, 201, 204, 404, 409, 422], call.name).toContain(await statusOf(call, match.keys[role].key));
  }
});
