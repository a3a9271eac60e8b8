// Builds a centre as it is years on: 120 league seasons, and one busy year's balls.
import { seeded } from "../../src/cli/demo/pinfall.js";
import type { League as LeagueView } from "../../src/protocol/leagues/league.js";
import { openDatabase, type DatabasePlace } from "../../src/server/platform/database/open.js";
import { range } from "../pindeck.js";
import { League } from "../speed/matches.js";
import { api, startPindeck, type Running } from "../speed/servers.js";

export const SEASONS = 120;
export const BALLS = 4_000_000;
/** Each of the centre's bowlers is in one of these, and so in 24 seasons. */
const LEAGUES_A_YEAR = 5;
/** The last seasons are still running. */
const RUNNING = 20;
const SHEETS_A_BATCH = 500;

export interface Shape {
  teams: number;
  teamSize: number;
  weeks: number;
}

export const USUAL: Shape = { teams: 24, teamSize: 5, weeks: 36 };

/** A league with no scores. `bowlerIds` are its bowlers, if the centre has them already. */
export function setUp(
  pindeck: Running,
  name: string,
  shape: Shape,
  weeksAgo: number,
  bowlerIds?: string[],
): Promise<LeagueView> {
  const { teams, teamSize, weeks } = shape;
  const startDate = new Date(Date.now() - weeksAgo * 7 * 24 * 60 * 60_000).toISOString().slice(0, 10);
  return api(pindeck, "POST", "/leagues", {
    name,
    teamSize,
    weeks,
    startDate,
    gamesPerMatch: 3,
    teams: range(teams).map((team) => ({
      name: `Team ${team + 1}`,
      bowlers: range(teamSize).map((slot) => ({
        ...(bowlerIds ? { bowlerId: bowlerIds[team * teamSize + slot] } : { name: `${name} ${team + 1}-${slot + 1}` }),
        enteringAverage: 150 + ((7 * team + 11 * slot) % 50),
      })),
    })),
  });
}

/** A file with every score of the season. */
export function scoresOf({ teams, weeks }: LeagueView, seed: number): Buffer {
  const random = seeded(seed);
  const rows = range(weeks).flatMap((week) =>
    teams.flatMap((team) =>
      team.bowlers.map(({ name }) => [
        week + 1,
        team.name,
        name,
        ...range(3).map(() => 120 + Math.floor(110 * random())),
      ]),
    ),
  );
  return Buffer.from(["week,team,bowler,game 1,game 2,game 3", ...rows].join("\n"));
}

const bowlersOf = ({ teams }: LeagueView): string[] => teams.flatMap(({ bowlers }) => bowlers.map(({ id }) => id));

export async function buildCentre(place: DatabasePlace): Promise<void> {
  const pindeck = await startPindeck(place);
  const rosters: string[][] = [];
  for (const season of range(SEASONS)) {
    const weeksAgo = season >= SEASONS - RUNNING ? 30 : 52 * Math.ceil((SEASONS - season) / RUNNING);
    const league = await setUp(pindeck, `Season ${season + 1}`, USUAL, weeksAgo, rosters[season % LEAGUES_A_YEAR]);
    rosters[season % LEAGUES_A_YEAR] = bowlersOf(league);
    await api(pindeck, "POST", `/leagues/${league.id}/import/scores`, scoresOf(league, season));
  }
  const [match] = await (await League.create(pindeck, 2, 1, 91)).nextNight();
  while (match!.sheet.up.length > 0) await match!.bowl();
  await pindeck.stop();
  await copySheet(place, match!.sheet.id, rosters.flat());
}

/** Copies one bowled match until there are enough balls, and deals the copies out among the bowlers. */
async function copySheet(place: DatabasePlace, sheetId: string, bowlerIds: string[]): Promise<void> {
  const database = await openDatabase(place);
  const { prisma } = database;
  const sheet = await prisma.sheet.findFirstOrThrow({ where: { id: sheetId } });
  const copies = Math.ceil(BALLS / (await prisma.change.count({ where: { kind: "roll" } })));
  const random = seeded(1);
  const randomId = (): string =>
    range(16)
      .map(() => Math.floor(16 * random()).toString(16))
      .join("");

  for (let done = 0; done < copies; done += SHEETS_A_BATCH) {
    const data = range(Math.min(SHEETS_A_BATCH, copies - done)).map((index) => {
      const first = ((done + index) * sheet.bowlerIds.length) % bowlerIds.length;
      const own = bowlerIds.slice(first, first + sheet.bowlerIds.length);
      const setup = JSON.parse(JSON.stringify(sheet.setup), (_, value) => own[sheet.bowlerIds.indexOf(value)] ?? value);
      const openedAt = new Date(Date.now() - (2 + (363 * (copies - done - index)) / copies) * 24 * 60 * 60_000);
      return { ...sheet, id: randomId(), closed: true, bowlerIds: own, setup, openedAt };
    });
    const ids = data.map(({ id }) => id);
    await database.withSql(async (_, db) => {
      await db.sheet.createMany({ data });
      await db.$executeRaw`
        INSERT INTO "Game" SELECT copy.id, "lineId", number,
          copy."bowlerIds"[array_position(${sheet.bowlerIds}::text[], "bowlerId")], card, total, whole
        FROM "Sheet" copy, "Game" WHERE copy.id = ANY(${ids}) AND "sheetId" = ${sheetId} ORDER BY 1`;
      await db.$executeRaw`
        INSERT INTO "Change" SELECT copy.id, c.version, copy."openedAt" + c.version * interval '15 s', "keyId", by,
          md5(random()::text), left(md5(random()::text), 22), kind, line, game, frame, before, after
        FROM "Sheet" copy, "Change" c WHERE copy.id = ANY(${ids}) AND "sheetId" = ${sheetId} ORDER BY 1, 2`;
    });
    await database.withSql((sql) => sql.script("CHECKPOINT"));
  }
  await database.tidyUp();
  if (place.databaseUrl) await database.withSql((sql) => sql.script("ANALYZE"));
  await database.close();
}
