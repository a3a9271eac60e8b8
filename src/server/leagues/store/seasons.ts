// The leagues that this server has worked out. Each use checks the version in the database first.
import { LRUCache } from "lru-cache";
import { Figures } from "../../../league/results/figures.js";
import type { Work } from "../../platform/commands/command.js";
import { atOneInstant, type Reader } from "../../platform/database/database.js";
import { lockVersioned } from "../../platform/database/locks.js";
import type { House } from "../../platform/house.js";
import { reject } from "../../platform/http/rejection.js";
import { sharedReads } from "../../platform/live/shared-reads.js";
import { onePer } from "../../platform/one-per.js";
import { leagueIdsOf, loadSeason, withNewerMatches } from "./load.js";

const LEAGUES_KEPT = 100;

export const unknownLeague = (): never => reject(404, "unknown_league", "There is no such league.");

const committedOn = onePer<House, LRUCache<string, Figures>>(() => new LRUCache({ max: LEAGUES_KEPT }));
const lockedBy = onePer<Work, Map<string, Figures>>(() => new Map());

const readerOf = onePer((house: House) =>
  sharedReads(async (id): Promise<Figures> => {
    const row = (await house.db.league.findUnique({ where: { id }, select: { version: true } })) ?? unknownLeague();
    const known = committedOn(house).get(id);
    if (known?.season.version === row.version) return known;
    const figures = await atOneInstant(house.database, (db) => loadFigures(db, id, known));
    committedOn(house).set(id, figures);
    return figures;
  }),
);

/** A league's figures as they are now. A crowd of readers shares one query. Not for use inside a command. */
export const readLeague = (house: House, id: string): Promise<Figures> => readerOf(house)(id);

export async function readLeaguesOfBowler(house: House, bowlerId: string): Promise<Figures[]> {
  const ids = await leagueIdsOf(house.db, bowlerId);
  return Promise.all(ids.map((id) => readLeague(house, id)));
}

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
