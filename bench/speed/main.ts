// Measures Pindeck beside a bare relay, and prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { startPostgres } from "../../test/support/services.js";
import { lateInTheNight, millionBalls, startUp, typedSeason } from "./against-itself.js";
import { allLanes, tenDisplays, thousandDisplays, underLoad } from "./against-relay.js";
import { costOfChances } from "./chances.js";
import { costOfField } from "./field.js";
import { watchedFinal } from "./final.js";
import { manyServers } from "./many-servers.js";
import { League } from "./matches.js";
import { accounts, bracketDraw } from "./money.js";
import { bytesOfAMatch, firstScore } from "./one-phone.js";
import { printHeading, printRow } from "./report.js";
import { newPlace, startPindeck, startRelay } from "./servers.js";
import { Stage } from "./stage.js";

const MEASURES = [
  "10",
  "lanes",
  "late",
  "season",
  "money",
  "draw",
  "load",
  "1000",
  "10000",
  "start",
  "million",
  "chances",
  "field",
  "4g",
  "bytes",
  "servers",
];

const { values: options } = parseArgs({
  options: {
    database: { type: "string", default: "embedded,postgres" },
    only: { type: "string", default: MEASURES.join() },
    released: { type: "string" },
  },
});
const wanted = (measure: string): boolean => options.only.split(",").includes(measure);

async function measureOn(postgresUrl: string | undefined): Promise<void> {
  const place = await newPlace(postgresUrl);
  const servers = { pindeck: await startPindeck(place), relay: await startRelay(await newPlace(postgresUrl)) };
  const { pindeck } = servers;
  const league = await League.create(pindeck, 2, 60);
  const warmUp = await Stage.open(servers, league, 10);
  await warmUp.inBlocks(15, 100, 0);
  await warmUp.close();

  if (wanted("10")) await tenDisplays(servers, league);
  if (wanted("lanes")) await allLanes(servers, postgresUrl ? 0.45 : 0.7);
  const ordinaryBall = ["late", "season", "draw"].some(wanted) ? await lateInTheNight(pindeck) : NaN;
  if (wanted("season")) {
    const [half, whole] = [await typedSeason(pindeck, 18), await typedSeason(pindeck, 36)];
    printRow(
      "Correcting week 1 of 32 teams and 36 weeks, against 60 balls",
      "ms",
      whole.correction,
      60 * ordinaryBall,
      { atMost: 1 },
    );
    printRow("The same, against 18 weeks", "ms", whole.correction, half.correction, { atMost: 2 });
  }
  if (wanted("money")) await accounts(pindeck, (await typedSeason(pindeck, 36)).id);
  if (wanted("draw")) await bracketDraw(pindeck, ordinaryBall);
  if (wanted("load")) await underLoad(servers, league, (await typedSeason(pindeck, 4)).id);
  if (wanted("1000")) await thousandDisplays(servers, league);
  if (wanted("10000")) await watchedFinal(servers);
  await Promise.all([pindeck.stop(), servers.relay.stop()]);

  if (wanted("start") && !postgresUrl) await startUp(place);
  if (wanted("million")) await millionBalls(await newPlace(postgresUrl), await newPlace(postgresUrl));
  if (wanted("chances")) await costOfChances(postgresUrl);
  if (wanted("field")) await costOfField(postgresUrl);
  if (wanted("4g")) await firstScore(postgresUrl);
  if (wanted("bytes") && options.released) await bytesOfAMatch(postgresUrl, options.released);
  if (wanted("servers") && postgresUrl) await manyServers(postgresUrl);
}

console.log(`${cpus().length} × ${cpus()[0]!.model}, Node ${process.version}`);
if (options.database.includes("embedded")) {
  printHeading("On the embedded database");
  await measureOn(undefined);
}
if (options.database.includes("postgres")) {
  printHeading("On a Postgres server");
  const postgres = await startPostgres();
  await measureOn(postgres.url).finally(() => postgres.remove());
}
