import { LRUCache } from "lru-cache";
import { Figures } from "../../../league/results/figures.js";
import type { Work } from "../../platform/commands/transaction.js";
import type { Db } from "../../platform/database/database.js";
import type { House } from "../../platform/house.js";
import { reject } from "../../platform/http/rejection.js";
import { sharedReads } from "../../platform/live/shared-reads.js";
import { loadSeason, withNewerMatches } from "./load.js";

const LEAGUES_KEPT = 100;

export const unknownLeague = (): never => reject(404, "unknown_league", "There is no such league.");

/** The leagues that this server has worked out. Each use checks the version in the database first. */
export class Seasons {
  readonly #committed = new LRUCache<string, Figures>({ max: LEAGUES_KEPT });
  readonly #locked = new WeakMap<Work, Map<string, Figures>>();

  /** Tells the displays of a league that it has changed. The server sets it. */
  announce: (leagueId: string) => void = () => {};

  constructor(private readonly db: House["db"]) {}

  /** A league's figures as they are now. A crowd of readers shares one query. */
  readonly read = sharedReads(async (id): Promise<Figures> => {
    const row = await this.db.league.findUnique({ where: { id }, select: { version: true } });
    const figures = await this.#at(this.db, id, row?.version ?? unknownLeague());
    this.remember(figures);
    return figures;
  });

  /** A league as this server last saw it, which may be behind. */
  recall(id: string): Figures | undefined {
    return this.#committed.get(id);
  }

  remember(figures: Figures): void {
    this.#committed.set(figures.season.id, figures);
  }

  /** Locks a league until `work` ends, and answers with its figures as `work` has left them. */
  async lock(work: Work, id: string): Promise<Figures> {
    const held = this.#locked.get(work)?.get(id);
    if (held) return held;
    const [row] = await work.db.$queryRaw<
      { version: number }[]
    >`SELECT version FROM "League" WHERE id = ${id} FOR UPDATE`;
    return this.hold(work, await this.#at(work.db, id, row?.version ?? unknownLeague()));
  }

  /** Notes what `work` has saved. Nobody else is given it before the commit. */
  hold(work: Work, figures: Figures): Figures {
    const { id } = figures.season;
    this.#locked.set(work, (this.#locked.get(work) ?? new Map()).set(id, figures));
    work.afterCommit.push(() => this.remember(figures));
    return figures;
  }

  async #at(db: Db, id: string, version: number): Promise<Figures> {
    const known = this.#committed.get(id);
    if (known?.season.version === version) return known;
    const season =
      (known && (await withNewerMatches(db, known.season))) ?? (await loadSeason(db, id)) ?? unknownLeague();
    return new Figures(season, known);
  }
}

export async function leagueIdsOf(db: Db, bowlerId: string): Promise<string[]> {
  const members = await db.member.findMany({ where: { id: bowlerId }, orderBy: { leagueId: "asc" } });
  return members.map(({ leagueId }) => leagueId);
}
