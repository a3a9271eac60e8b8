// The leagues that this server has worked out. Each use checks the version in the database first.
import { LRUCache } from "lru-cache";
import { Figures } from "../../../league/results/figures.js";
import { giveWay, inSlice } from "../../platform/background/pace.js";
import type { Work } from "../../platform/commands/command.js";
import { atOneInstant, type Reader } from "../../platform/database/database.js";
import { lockVersioned } from "../../platform/database/locks.js";
import type { House } from "../../platform/house.js";
import { reject } from "../../platform/http/rejection.js";
import { sharedReads } from "../../platform/live/shared-reads.js";
import { onePer } from "../../platform/one-per.js";
import { loadSeason, withNewerMatches } from "./load.js";

/** Counted in bowlers' nights, at about 1.5 KB each. It is 23 whole seasons of 24 teams of five, or the largest twice. */
const NIGHTS_KEPT = 100_000;

export const unknownLeague = (): never => reject(404, "unknown_league", "There is no such league.");

const nightsIn = ({ season, latestWeek }: Figures): number =>
  Math.min(NIGHTS_KEPT, season.matches.length + latestWeek * (season.members.length + 1));

const committedOn = onePer<House, LRUCache<string, Figures>>(
  () => new LRUCache({ maxSize: NIGHTS_KEPT, sizeCalculation: nightsIn }),
);
const lockedBy = onePer<Work, Map<string, Figures>>(() => new Map());

export const forgetLeagues = (house: House): void => committedOn(house).clear();

const readerOf = onePer((house: House) =>
  sharedReads(async (id): Promise<Figures> => {
    const row = (await house.db.league.findUnique({ where: { id }, select: { version: true } })) ?? unknownLeague();
    const known = committedOn(house).get(id);
    if (known?.season.version === row.version) return known;
    const season = known && (await atOneInstant(house.database, (db) => withNewerMatches(db, known.season)));
    if (season) return remember(house, new Figures(season, known));
    // One at a time, or a crowd could have every season in memory at once.
    return house.turns.acquire("loading a league", () => loadInSlices(house, id));
  }),
);

/** With no transaction for a ball to wait on. Scores that came meanwhile are laid over it, and for more it starts again. */
async function loadInSlices(house: House, id: string): Promise<Figures> {
  const rough = (await loadSeason(house.db, id, inSlice)) ?? unknownLeague();
  const season = await atOneInstant(house.database, (db) => withNewerMatches(db, rough));
  return season ? remember(house, new Figures(season)) : loadInSlices(house, id);
}

async function remember(house: House, figures: Figures): Promise<Figures> {
  await workOutWeeks(figures, figures.changedFrom, figures.latestWeek);
  const { id, version } = figures.season;
  const known = committedOn(house).get(id);
  if (known?.season.version === version) return known;
  committedOn(house).set(id, figures);
  return figures;
}

/** Works out the matches of these weeks, with balls let through in between. */
export async function workOutWeeks(figures: Figures, from: number, to: number): Promise<void> {
  for (let week = from; week <= to; week++) {
    await giveWay();
    figures.matches(week);
  }
}

/** A league's figures as they are now. A crowd of readers shares one query. Not for use inside a command. */
export const readLeague = (house: House, id: string): Promise<Figures> => readerOf(house)(id);

/** Locks a league until `work` ends, and answers with its figures as `work` has left them. */
export async function lockLeague(work: Work, id: string): Promise<Figures> {
  const held = lockedBy(work).get(id);
  if (held) return held;
  const [row] = await lockVersioned(work.db, "League", [id]);
  if (!row) return unknownLeague();
  const known = committedOn(work.house).get(id);
  return holdLeague(work, known?.season.version === row.version ? known : await loadFigures(work.db, id, known));
}

/** Notes what `work` has saved. Nobody else is given it before the commit. */
export function holdLeague(work: Work, figures: Figures): Figures {
  const { id } = figures.season;
  lockedBy(work).set(id, figures);
  work.afterCommit.push(() => committedOn(work.house).set(id, figures));
  return figures;
}

async function loadFigures(db: Reader, id: string, known: Figures | undefined): Promise<Figures> {
  const season = (known && (await withNewerMatches(db, known.season))) ?? (await loadSeason(db, id));
  return new Figures(season ?? unknownLeague(), known);
}
