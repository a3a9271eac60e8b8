// The measures of whether Pindeck slows down as a night, a season or a database grows.
import { seeded } from "../../src/cli/demo/pinfall.js";
import type { Match as MatchView } from "../../src/protocol/leagues/match.js";
import { openDatabase, type DatabasePlace } from "../../src/server/platform/database/open.js";
import { range } from "../pindeck.js";
import { Displays } from "./displays.js";
import { League, timeToScreens, type Match } from "./matches.js";
import { median, printRow } from "./report.js";
import { api, here, run, startPindeck, type Running } from "./servers.js";

/** The median time to ten screens in each match, bowling a ball in each by turns. */
async function sideBySide(matches: Match[], balls: number): Promise<number[][]> {
  const screens = await Promise.all(matches.map(({ pindeck, topic }) => new Displays(pindeck.port).add(10, topic)));
  const times = matches.map((): number[] => []);
  for (let ball = 0; ball < balls && matches.every(({ sheet }) => sheet.up.length > 0); ball++) {
    for (const [index, match] of matches.entries())
      times[index]!.push(await timeToScreens(screens[index]!, () => match.bowl()));
  }
  await Promise.all(screens.map((displays) => displays.close()));
  return times;
}

async function bowlUntil(match: Match, stop: () => boolean = () => false): Promise<void> {
  while (match.sheet.up.length > 0 && !stop()) await match.bowl();
}

/** Gives the time of an ordinary ball. */
export async function lateInTheNight(pindeck: Running): Promise<number> {
  const [early, late] = await Promise.all([
    (await League.create(pindeck, 8, 7, 61)).nextNight(),
    (await League.create(pindeck, 8, 7, 71)).nextNight(),
  ]);
  const [first, last]: [number[], number[]] = [[], []];
  for (const [index, match] of late!.entries()) {
    await bowlUntil(match, () => match.up.game === 3 && match.up.frame >= 8);
    const times = await sideBySide([early![index]!, match], 40);
    first.push(...times[0]!);
    last.push(...times[1]!);
  }
  printRow("A ball late in game 3, against the night's first", "ms", median(last), median(first), { atMost: 1.2 });
  return median(first);
}

/** Copies one bowled match until the database holds a million balls. */
async function fill(place: DatabasePlace): Promise<void> {
  const database = await openDatabase(place);
  const copies = `generate_series(1, (SELECT 1000000 / count(*)::int FROM "Change" WHERE kind = 'roll')) copy`;
  await database.withSql((sql) =>
    sql.script(`
      SET LOCAL statement_timeout = 0;
      CREATE TEMPORARY TABLE ids AS SELECT left(md5(copy::text), 16) AS id FROM ${copies};
      INSERT INTO "Sheet" (id, version, discipline, lanes, closed, "bowlerIds", setup)
        SELECT ids.id, version, discipline, lanes, true, "bowlerIds", setup FROM "Sheet", ids;
      INSERT INTO "Game" SELECT ids.id, "lineId", number, "bowlerId", card, total, whole FROM "Game", ids;
      INSERT INTO "Change" ("sheetId", version, "keyId", by, "requestKey", "requestHash", kind, line, game, frame, after)
        SELECT ids.id, version, "keyId", by, random() || ids.id, "requestHash", kind, line, game, frame, after FROM "Change", ids;
      ANALYZE`),
  );
  await database.withSql((sql) => sql.script("CHECKPOINT"));
  await database.close();
}

export async function millionBalls(fullPlace: DatabasePlace, emptyPlace: DatabasePlace): Promise<void> {
  const seeding = await startPindeck(fullPlace);
  await bowlUntil((await (await League.create(seeding, 2, 1, 91)).nextNight())[0]!);
  await seeding.stop();
  await fill(fullPlace);

  const servers = [await startPindeck(fullPlace), await startPindeck(emptyPlace)];
  // Or each would take its first backup while it is being timed.
  for (const server of servers) await api(server, "POST", "/backups", {});
  const leagues = await Promise.all(servers.map((server) => League.create(server, 2)));
  let times: number[][] = [];
  for (let night = 0; night < 2; night++) {
    const matches = await Promise.all(leagues.map(async (league) => (await league.nextNight())[0]!));
    times = await sideBySide(matches, Infinity); // the first night warms up
  }
  printRow("A ball with 1,000,000 stored, against none", "ms", median(times[0]!), median(times[1]!), { atMost: 1.2 });
  await Promise.all(servers.map((server) => server.stop()));
}

/** Types a whole season, and gives the median time to correct a score in week 1. */
export async function typedSeason(pindeck: Running, weeks: number): Promise<{ id: string; correction: number }> {
  const { id } = await League.create(pindeck, 32, weeks, 101);
  const random = seeded(weeks);
  const rows = range(weeks).flatMap((week) =>
    range(160).map((index) => {
      const team = Math.floor(index / 5) + 1;
      return [
        week + 1,
        `Team ${team}`,
        `Bowler ${team}-${(index % 5) + 1}`,
        ...range(3).map(() => 120 + Math.floor(110 * random())),
      ];
    }),
  );
  await pindeck.send(
    "POST",
    `/api/v1/leagues/${id}/import/scores`,
    Buffer.from(["week,team,bowler,game 1,game 2,game 3", ...rows].join("\n")),
  );

  const [match] = await api<MatchView[]>(pindeck, "GET", `/leagues/${id}/matches?week=1`);
  const times: number[] = [];
  for (const attempt of range(11)) {
    // One bowler's first game swings by 200 pins, which moves their handicap in most later weeks.
    const lines = match!.sides[0]!.lines.map(({ bowlerId }, slot) => ({
      bowlerId,
      games: [slot === 0 && attempt % 2 ? 290 : 90, 170, 170],
    }));
    const start = performance.now();
    await api(pindeck, "PUT", `/matches/${match!.id}/sides/1/scores`, { lines });
    times.push(performance.now() - start);
  }
  return { id, correction: median(times) };
}

export async function startUp(place: DatabasePlace): Promise<void> {
  const [ours, alone]: [number[], number[]] = [[], []];
  for (let round = 0; round < 5; round++) {
    for (const [times, start] of [
      [ours, () => startPindeck(place)],
      [alone, () => run([here("open-alone.js"), `${place.data}/postgres`], 0)],
    ] as const) {
      const server = await start();
      times.push(server.startup);
      await server.stop();
    }
  }
  printRow("Start to ready, against opening the database alone", "ms", median(ours), median(alone), { atMost: 2 });
}
