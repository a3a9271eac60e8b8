// Bowls 48 lanes while processes are killed, and then checks every acknowledgement. See docs/reliability.md.
import { parseArgs } from "node:util";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { newLeague, range } from "../pindeck.js";
import { audit } from "./audit.js";
import { takePayments } from "./payments.js";
import { bowlLeague, bowlOpenPlay, Night } from "./senders.js";
import { startSite } from "./site.js";
import { until, Watcher } from "./watchers.js";

const LANES = 48;
const LEAGUE_LANES = 8;
const TREASURERS = 8;

const { values: options } = parseArgs({
  options: {
    form: { type: "string", default: "servers" },
    balls: { type: "string", default: "20000" },
    kills: { type: "string", default: "50" },
    outages: { type: "string", default: "12" },
    seed: { type: "string", default: "1" },
    minutes: { type: "string", default: "20" },
    "no-sync": { type: "boolean", default: false },
    "no-retry-protection": { type: "boolean", default: false },
  },
});
if (!["servers", "embedded"].includes(options.form)) throw new Error("--form is servers or embedded.");
const [balls, kills, seed] = [options.balls, options.kills, options.seed].map(Number) as [number, number, number];
const outages = options.form === "servers" ? Number(options.outages) : 0;
const random = seeded(seed);

const site = await startSite(options.form === "servers", !options["no-sync"]);
const night = new Night(site.urls, !options["no-retry-protection"]);
const watchers: Watcher[] = [];

/** The outages come first, between kills of the last server, so that the first stays up through all of them. */
function planFaults(): (() => Promise<void>)[] {
  const killLast = (): Promise<void> => site.kill(site.urls.length - 1);
  const killAny = (): Promise<void> => site.kill(Math.floor(random() * site.urls.length));
  const early = Math.min(kills, outages);
  return [
    ...range(outages).flatMap((index) => [
      site.restartPostgres,
      site.restartRedis,
      ...(index < early ? [killLast] : []),
    ]),
    ...range(kills - early).map((index) => (options.form === "embedded" && index % 2 === 1 ? site.cutPower : killAny)),
  ];
}

async function soak(): Promise<string[]> {
  await night.send("PATCH", "/centre", { lanes: LANES }, random);
  for (const url of site.urls) {
    watchers.push(new Watcher(url, "centre"), ...range(LANES).map((index) => new Watcher(url, `lane:${index + 1}`)));
  }
  const league = await night.create("/leagues", newLeague(LEAGUE_LANES, 60), random);
  const senders = Promise.all([
    bowlLeague(night, league.id, seed),
    ...range(TREASURERS).map((index) => takePayments(night, league, 100 * seed + index)),
    ...range(LANES - LEAGUE_LANES).map((index) => bowlOpenPlay(night, LEAGUE_LANES + index + 1, seed)),
  ]);

  // The balls are dealt out between the faults, so that each fault strikes while all lanes are sending.
  async function breakThings(): Promise<void> {
    const faults = planFaults();
    const share = balls / (faults.length + 1);
    for (const [index, fault] of faults.entries()) {
      night.allow((index + 1) * share);
      await night.reached((index + 0.2 + 0.4 * random()) * share);
      await fault();
    }
    night.allow(balls, true);
  }
  await Promise.all([senders, breakThings()]);

  const lastBallAt = Date.now();
  const { body: lanes } = await night.send("GET", "/lanes", undefined, random);
  await until(() => watchers.every((watcher) => watcher.agreesWith(lanes)), 5000);
  console.log(`${watchers.length} clients were checked ${Date.now() - lastBallAt} ms after the last ball`);
  const stale = watchers
    .filter((watcher) => !watcher.agreesWith(lanes))
    .map(({ topic }) => `a client of ${topic} is wrong`);
  await site.stopServers();
  return [...night.surprises, ...stale, ...(await audit(site.place, night, lanes))];
}

const started = Date.now();
const deadline = new Promise<never>((_, fail) =>
  setTimeout(fail, Number(options.minutes) * 60_000, new Error("Out of time.")),
);
const faults = await Promise.race([soak(), deadline]).catch((error: Error) => [error.stack!, ...night.surprises]);
await site.remove();

const seconds = Math.round((Date.now() - started) / 1000);
console.log(
  `${options.form}, seed ${seed}, ${seconds} s: ${night.acknowledged.length} balls acknowledged, ${site.kills} kills ` +
    `(${site.powerCuts} of them power cuts), ` +
    `${site.outages} restarts of Postgres or Redis, ${night.retries} retries, ${night.repeats} of them already saved. ` +
    `${night.payments.length} payments acknowledged, ${night.repeatedPayments} of them as repeats`,
);
for (const fault of faults.slice(0, 10)) console.log(`  ${fault}`);
console.log(
  faults.length > 0
    ? `FAILED with ${faults.length} faults`
    : "No ball or payment was lost or doubled, and every client is right.",
);
process.exit(faults.length > 0 ? 1 : 0);
