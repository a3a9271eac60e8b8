// What an import asks of the centre's database, beyond the league itself.
import type { Season, Side } from "../../league/season/season.js";
import { ERASED_NAME } from "../../protocol/bowlers/names.js";
import { StoredSpells } from "../leagues/store/stored-json.js";
import { newId, type Db, type Reader } from "../platform/database/database.js";
import { Directory } from "./read/directory.js";
import { wholeFile } from "./read/findings.js";
import type { Intake } from "./read/intake.js";
import { Memory } from "./read/memory.js";
import { choicesOf } from "./read/questions.js";

/** So many sides are looked for in other leagues, and they must have so many games, or chance could match them. */
const SIDES_SOUGHT = 3;
const LEAST_GAMES = 3;

/** A team that each of these bowlers has been on. */
async function teamsOf(db: Reader, ids: string[]): Promise<Map<string, string>> {
  const members = await db.member.findMany({ where: { id: { in: ids } }, select: { id: true, spells: true } });
  const teamIds = new Map(
    members.flatMap(({ id, spells }) =>
      StoredSpells.parse(spells).flatMap(({ teamId }) => (teamId ? [[id, teamId]] : [])),
    ),
  );
  const teams = await db.team.findMany({
    where: { id: { in: [...teamIds.values()] } },
    select: { id: true, name: true },
  });
  const names = new Map(teams.map(({ id, name }) => [id, name]));
  return new Map([...teamIds].map(([id, teamId]) => [id, names.get(teamId) ?? ""]));
}

export async function directoryOf(db: Reader, season: ConstructorParameters<typeof Directory>[0]): Promise<Directory> {
  const bowlers = await db.bowler.findMany({ omit: { erasedAt: true } });
  const counts = new Map<string, number>();
  for (const { searchName, listed } of bowlers) counts.set(searchName, (counts.get(searchName) ?? 0) + Number(listed));
  // A short form says little, so its team is given too.
  const namesakes = bowlers.filter(
    ({ name, searchName, fullName }) => fullName || (name !== ERASED_NAME && counts.get(searchName)! > 1),
  );
  const teams = await teamsOf(
    db,
    namesakes.map(({ id }) => id),
  );
  return new Directory(
    season,
    bowlers.map((bowler) => ({ ...bowler, team: teams.get(bowler.id) })),
    newId,
  );
}

export async function memoryOf(db: Reader, leagueId: string): Promise<Memory> {
  const rows = await db.importChoice.findMany({ where: { leagueId } });
  return new Memory(new Map(rows.map(({ key, value }) => [key, value])));
}

export async function remember(db: Db, leagueId: string, { fresh }: Memory): Promise<void> {
  if (fresh.size === 0) return;
  await db.importChoice.deleteMany({ where: { leagueId, key: { in: [...fresh.keys()] } } });
  await db.importChoice.createMany({ data: [...fresh].map(([key, value]) => ({ leagueId, key, value })) });
}

function bowledBy({ lines }: Side): { bowlerId: string; games: { pins: number | null }[] }[] {
  return lines.flatMap(({ bowlerId, games }) => {
    const bowled = games.flatMap((score) => (score?.kind === "bowled" ? { pins: score.pins } : []));
    return bowlerId && bowled.length > 0 ? { bowlerId, games: bowled } : [];
  });
}

/** The name of another league in which the same bowlers have the games that `after` adds, in the same weeks. */
async function leagueWithSameGames(db: Reader, before: Season | undefined, after: Season): Promise<string | undefined> {
  const old = new Set(before?.matches.flatMap(({ sides }) => sides));
  const sought = after.matches
    .flatMap(({ week, sides }) => sides.filter((side) => !old.has(side)).map((side) => ({ week, side })))
    .filter(({ side }) => side.lines.some(({ games }) => games.some((score) => score?.kind === "bowled")))
    .slice(0, SIDES_SOUGHT)
    .map(({ week, side }) => ({ week, lines: bowledBy(side) }));
  const lines = sought.flatMap((one) => one.lines);
  if (lines.flatMap(({ games }) => games).length < LEAST_GAMES) return undefined;
  const league = await db.league.findFirst({
    where: {
      id: { not: after.id },
      members: { some: { id: lines[0]!.bowlerId } },
      AND: sought.map(({ week, lines }) => ({ matches: { some: { week, sides: { array_contains: [{ lines }] } } } })),
    },
    select: { name: true },
  });
  return league?.name;
}

export async function askOfSameGames(
  db: Reader,
  before: Season | undefined,
  after: Season,
  intake: Intake,
): Promise<void> {
  const name = await leagueWithSameGames(db, before, after);
  if (name === undefined) return;
  intake.questions.ask({
    name: "league: same games",
    kind: "league",
    text: `The same bowlers already have these games in ${name}. Each would be twice in their records.`,
    place: wholeFile,
    choices: choicesOf({ twice: "Import them anyway" }),
    meanwhile: "Delete one of the two leagues to mend that.",
  });
}
