// Random seasons of a secretary's acts, in any order. For a long run, set MODEL_SEASONS, and MODEL_SEED for others.
import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { seeded } from "../../../src/cli/demo/pinfall.js";
import { bodyOf } from "../../support/client.js";
import { freshPlace } from "../../support/databases.js";
import { startTestServer } from "../../support/server.js";
import { bowlOn, expectFreshStandings, leagueOf } from "../leagues/leagues.js";
import { actsOn } from "./acts.js";
import { expectDatesStay, expectOneMatchEach, expectPointsAddUp, figuresOf } from "./invariants.js";

const SEASONS = Number(process.env.MODEL_SEASONS ?? 4);
const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1);
const ACTS = 40;
const ID = /\b[0-9a-f]{16}\b/g;

let place;
let server;
const start = () =>
  startTestServer({ data: place.data, databaseUrl: place.databaseUrl, log: pino({ level: "error" }) });
beforeAll(async () => {
  place = await freshPlace();
  server = await start();
  await server.api.patch("/centre", { lanes: 24 }).expect(200);
});
afterAll(() => server.stop().then(place.remove));

const COUNTERS = ["version", "change", "dryRun", "saved"];
const without = (keys, value) => JSON.stringify(value, (key, part) => (keys.includes(key) ? undefined : part));

async function viewOf(id) {
  const read = async (more) => bodyOf(await server.api.get(`/leagues/${id}${more}`));
  const [league, schedule, matches, standings] = await Promise.all(
    ["", "/schedule", "/matches", "/standings"].map(read),
  );
  return JSON.parse(without(COUNTERS, { league, schedule, matches, standings }));
}

const historyOf = async (id) => bodyOf(await server.api.get(`/leagues/${id}/history?limit=200`));
const undo = (id, change) => server.api.post(`/leagues/${id}/undo`, { change: change.id });
const send = ({ method, path, query, body }, more) => server.api[method](path, body).query({ ...query, ...more });

/** A dry run makes up other ids for what is new, and so may list new things in another order. */
function comparable(answer, before) {
  const known = new Set(JSON.stringify(before).match(ID));
  const text = without(COUNTERS, answer).replace(ID, (id) => (known.has(id) ? id : "new"));
  return JSON.parse(text, (_, part) => (Array.isArray(part) ? part.map((one) => JSON.stringify(one)).sort() : part));
}

/** Bowls some of the match or all of it, and frees its lanes. */
async function bowlAndClose({ id }, random) {
  const games = Math.floor(random() * 3);
  await bowlOn(
    server.api,
    id,
    ({ legal }) => legal.at(random() < 0.9 ? -1 : 0),
    ({ game, frame }) => game > games && frame > 2,
  );
  await server.api.post(`/sheets/${id}/close`, {}).expect(200);
}

/** Carries out one act with every check. Gives whether it was accepted. */
async function carryOut(id, act, before, random) {
  const changes = (await historyOf(id)).length;
  const dry = act.onLanes ? undefined : await send(act, { dryRun: true });
  if (dry) expect(await viewOf(id), "after a dry run").toEqual(before);
  const real = await send(act);
  expect(real.status, real.text).toBeLessThan(500);
  if (dry) expect(comparable(dry.body, before), "a dry run").toEqual(comparable(real.body, before));
  if (real.ok && act.onLanes) await bowlAndClose(real.body.sheets[0], random);

  const after = await viewOf(id);
  if (!real.ok) expect(after, "after a refusal").toEqual(before);
  if (before.league.locked && after.league.locked) {
    const mayRename = act.isMerge || act.path.endsWith("undo");
    if (mayRename) expect(figuresOf(after)).toEqual(figuresOf(before));
    else expect(after).toEqual(before);
  }
  expectPointsAddUp(after);
  expectOneMatchEach(after);
  expectDatesStay(before, after, act);
  await expectFreshStandings(server, id);

  const [made, ...more] = (await historyOf(id)).slice(changes);
  if (!made) expect(after, "with nothing in the history").toEqual(before);
  if (!act.onLanes) expect(more).toEqual([]);
  if (made && !act.onLanes && random() < 0.5) {
    bodyOf(await undo(id, made));
    expect(await viewOf(id), "after its undo").toEqual(before);
    bodyOf(await undo(id, (await historyOf(id)).at(-1)));
    expect(await viewOf(id), "after undoing its undo").toEqual(after);
  }
  return real.ok;
}

test.each(Array.from({ length: SEASONS }, (_, index) => FIRST_SEED + index))("season %i", async (seed) => {
  const random = seeded(seed);
  const names = ["Owls", "Jays", "Wrens", "Larks", "Rooks", "Terns"].slice(0, 4 + (seed % 3));
  const rosters = names.map((team) => [team, { [`${team} ${seed}a`]: 140, [`${team} ${seed}b`]: 170 }]);
  const { id } = await leagueOf(server, Object.fromEntries(rosters), {
    gamesPerMatch: 2,
    weeks: 7,
    startDate: "2026-09-01",
  });

  const story = [];
  while (story.length < ACTS) {
    const before = await viewOf(id);
    const { acts, name } = actsOn({ ...before, history: await historyOf(id) }, random);
    const act = acts[name]();
    if (!act) continue;
    const accepted = await carryOut(id, act, before, random).catch((error) => {
      error.message = `After ${story.join(", ")}:\n${name} ${JSON.stringify(act)}\n${error.message}`;
      throw error;
    });
    story.push(accepted ? name : `(${name})`);
  }
  // A season in which most acts were refused would prove little.
  expect(story.filter((name) => !name.startsWith("(")).length).toBeGreaterThan(ACTS / 3);

  const kept = [await viewOf(id), await historyOf(id)];
  await server.stop();
  server = await start();
  expect([await viewOf(id), await historyOf(id)]).toEqual(kept);
});
