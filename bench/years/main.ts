// Measures the longest wait of a ball in a centre with years of data, and prints that table of docs/performance.md.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { SavedBackup } from "../../src/protocol/backup/routes.js";
import type { Bowler } from "../../src/protocol/bowlers/bowler.js";
import type { LeagueSummary } from "../../src/protocol/leagues/league.js";
import type { BowlerLeague } from "../../src/protocol/leagues/match.js";
import { printBytes } from "../../src/server/platform/disk/space.js";
import { startPostgres } from "../../test/support/services.js";
import { range } from "../pindeck.js";
import { League as Bowling } from "../speed/matches.js";
import { median } from "../speed/report.js";
import { api, newPlace, startPindeck, type Running } from "../speed/servers.js";
import { buildCentre, scoresOf, setUp, USUAL, type Shape } from "./centre.js";
import { BusyPair } from "./lane.js";

/** Long enough for the saved standings of 24 seasons to follow a merge. */
const STANDINGS_FOLLOW_MS = 30_000;
const GUESTS = 100;
const MOST_BALLS_WAITED = 100;

const { values: options } = parseArgs({
  options: {
    database: { type: "string", default: "embedded" },
    only: { type: "string", default: "backup,housekeeping,guests,merge,import,largest,restore" },
    keep: { type: "string" },
  },
});
const wanted = (measure: string): boolean => options.only.split(",").includes(measure);

const postgres = options.database === "postgres" ? await startPostgres() : undefined;
const place = await newPlace(postgres?.url);
// Building takes minutes, so `--keep FOLDER` saves an embedded centre for the next run.
if (options.keep && existsSync(options.keep)) cpSync(options.keep, place.data, { recursive: true });
else {
  await buildCentre(place);
  if (options.keep) cpSync(place.data, options.keep, { recursive: true });
}

execFileSync("sync");

const pindeck: Running = await startPindeck(place);
const get = <Answer>(path: string): Promise<Answer> => api(pindeck, "GET", path);
const crowd = (pathOf: (guest: number) => string): Promise<unknown> =>
  Promise.all(range(GUESTS).map((guest) => pindeck.send("GET", `/api/v1${pathOf(guest)}`)));

const pair = new BusyPair(pindeck);
const rows: { what: string; seconds: number; longest: number; memory: string }[] = [];
const quietTimes: number[] = [];
const timeAQuietSpell = async (): Promise<unknown> =>
  quietTimes.push(median(await pair.timesDuring(() => pause(4000))));

async function measure(what: string, work: () => Promise<unknown>): Promise<void> {
  await timeAQuietSpell();
  const started = performance.now();
  const longest = Math.max(...(await pair.timesDuring(work)));
  rows.push({ what, seconds: (performance.now() - started) / 1000, longest, memory: await peakMemory() });
  console.error(`${what}: ${Math.round(longest)} ms`);
}

function printTable(): void {
  // The quickest, so that a disk which is still busy from building the centre cannot flatter the ratios.
  const ordinary = Math.min(...quietTimes);
  console.log(`An ordinary ball takes ${ordinary.toFixed(1)} ms.\n`);
  console.log("| While | It takes | Longest wait | In ordinary balls | Peak memory so far |\n|---|--:|--:|--:|--:|");
  for (const { what, seconds, longest, memory } of rows) {
    const balls = Math.round(longest / ordinary);
    const ratio = balls > MOST_BALLS_WAITED ? `**${balls}**` : balls;
    console.log(`| ${what} | ${seconds.toFixed(1)} s | ${Math.round(longest)} ms | ${ratio} | ${memory} |`);
  }
}

const peakMemory = async (): Promise<string> => `${Math.round((await pindeck.ask("peak")) / 2 ** 20)} MB`;

async function undoLast(leagueId: string): Promise<void> {
  const history = await get<{ id: string }[]>(`/leagues/${leagueId}/history`);
  await pindeck.send("POST", `/api/v1/leagues/${leagueId}/undo`, { change: history.at(-1)!.id });
}

async function measureGuests(seasons: LeagueSummary[], bowlers: Bowler[]): Promise<void> {
  const bowler = (guest: number): string => `/bowlers/${bowlers[guest]!.id}`;
  await measure("a guest opens the record of a bowler in 24 seasons", () =>
    Promise.all(["", "/games", "/leagues"].map((part) => get(bowler(0) + part))),
  );
  await measure("100 guests open as many such records", () => crowd(bowler));
  await measure("100 guests list those bowlers' leagues", () => crowd((guest) => `${bowler(guest)}/leagues`));
  await measure("100 guests open the home page", () => crowd(() => "/leagues"));
  await measure("100 idle monitors ask what is on next", () => crowd((guest) => `/lanes/${guest + 1}/next`));
  await measure("100 guests open as many seasons", () => crowd((guest) => `/leagues/${seasons[guest]!.id}/standings`));
  await measure("100 guests download ten seasons as workbooks", () =>
    crowd((guest) => `/leagues/${seasons[guest % 10]!.id}/export/scores.xlsx`),
  );

  const playing = await setUp(pindeck, "Playing", USUAL, 35);
  await api(pindeck, "POST", `/leagues/${playing.id}/import/scores`, scoresOf({ ...playing, weeks: 35 }, 1));
  await api(pindeck, "POST", `/leagues/${playing.id}/weeks/36/start`, {});
  await measure("100 guests open a league's matches in play", () => crowd(() => `/leagues/${playing.id}/matches`));
}

async function measureImport(name: string, shape: Shape): Promise<void> {
  const league = await setUp(pindeck, name, shape, shape.weeks);
  const file = scoresOf(league, 1);
  const rows = (shape.teams * shape.teamSize * shape.weeks).toLocaleString("en");
  for (const [words, query] of [
    ["previewed", "?dryRun=true"],
    ["saved", ""],
  ]) {
    await measure(`an import of ${rows} rows is ${words}`, () =>
      pindeck.send("POST", `/api/v1/leagues/${league.id}/import/scores${query}`, file),
    );
  }
  const rules = { handicap: { percent: 80, basis: 230 } };
  await measure("that league's handicap rule changes", () =>
    pindeck.send("PATCH", `/api/v1/leagues/${league.id}`, { rules }),
  );
}

const seasons = (await get<LeagueSummary[]>("/leagues")).filter(({ name }) => name.startsWith("Season"));
const bowlers = await get<Bowler[]>(`/bowlers?search=season&limit=${GUESTS}`);
await Bowling.create(pindeck, 2, 1, 97); // gives the centre its 100 lanes

if (wanted("housekeeping") && !postgres) await measure("housekeeping runs", () => pause(70_000));
if (wanted("guests")) await measureGuests(seasons, bowlers);
if (wanted("merge")) {
  const into = await api<Bowler>(pindeck, "POST", "/bowlers", { name: "Kept Record" });
  await measure("a bowler in 24 seasons is merged, and for 30 s after", () =>
    api(pindeck, "POST", `/bowlers/${bowlers[0]!.id}/merge`, { into: into.id }).then(() => pause(STANDINGS_FOLLOW_MS)),
  );
  const [{ leagueId }] = await get<[BowlerLeague]>(`/bowlers/${into.id}/leagues`);
  await measure("that merge is undone, and for 30 s after", () =>
    undoLast(leagueId).then(() => pause(STANDINGS_FOLLOW_MS)),
  );
}
if (wanted("import")) {
  const usual = await setUp(pindeck, "Mistaken", USUAL, USUAL.weeks);
  await api(pindeck, "POST", `/leagues/${usual.id}/import/scores`, scoresOf(usual, 1));
  await measure("the import of a 24-team season is undone", () => undoLast(usual.id));
  await measureImport("Threefold", { ...USUAL, teams: 48, weeks: 54 });
}
if (wanted("largest")) await measureImport("Largest", { teams: 64, teamSize: 8, weeks: 60 });
if (wanted("backup")) await measure("a backup is taken and read back", () => api(pindeck, "POST", "/backups", {}));
if (wanted("restore")) {
  const [{ name, bytes }] = await get<[SavedBackup]>("/backups");
  const restore = (query: string): Promise<unknown> => api(pindeck, "POST", `/backups/${name}/restore${query}`, {});
  await measure("going back to it is previewed", () => restore("?dryRun=true"));
  const started = performance.now();
  await restore("");
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(
    `Going back to a backup of ${printBytes(bytes)} takes ${seconds} s. Peak memory: ${await peakMemory()}.\n`,
  );
}
printTable();
await pindeck.stop();
await postgres?.remove();
