// Measures Pindeck beside a bare relay, and prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { startPostgres } from "../../test/support/services.js";
import { lateInTheNight, millionBalls, startUp, typedSeason } from "./against-itself.js";
import { allLanes, Stage, tenDisplays, thousandDisplays, underLoad } from "./against-relay.js";
import { costOfChances } from "./chances.js";
import { costOfField } from "./field.js";
import { watchedFinal } from "./final.js";
import { League } from "./matches.js";
import { accounts, bracketDraw } from "./money.js";
import { printHeading, printRow } from "./report.js";
import { newPlace, startPindeck, startRelay } from "./servers.js";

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
];
const WARM_UP_BALLS = 1500;

const { values: options } = parseArgs({
  options: {
    database: { type: "string", default: "embedded,postgres" },
    only: { type: "string", default: MEASURES.join() },
  },
});
const wanted = (measure: string): boolean => options.only.split(",").includes(measure);

async function measureOn(postgresUrl: string | undefined): Promise<void> {
  const place = await newPlace(postgresUrl);
  const servers = { pindeck: await startPindeck(place), relay: await startRelay(await newPlace(postgresUrl)) };
  const { pindeck } = servers;
  const stage = new Stage(servers, await League.create(pindeck, 2, 60));
  await (await League.create(pindeck, 2, 1, 3)).nextNight(); // what the reconnecting displays watch
  await stage.grow(10);
  await stage.inTurns(WARM_UP_BALLS);

  if (wanted("10")) await tenDisplays(stage);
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
  if (wanted("load")) await underLoad(stage, (await typedSeason(pindeck, 4)).id);
  if (wanted("1000")) await thousandDisplays(stage);
  await Promise.all([stage.ours.close(), stage.theirs.close()]);
  if (wanted("10000")) await watchedFinal(servers);
  await Promise.all([pindeck.stop(), servers.relay.stop()]);

  if (wanted("start") && !postgresUrl) await startUp(place);
  if (wanted("million")) await millionBalls(await newPlace(postgresUrl), await newPlace(postgresUrl));
  if (wanted("chances")) await costOfChances(postgresUrl);
  if (wanted("field")) await costOfField(postgresUrl);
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
