import type { Sheet } from "../../../play/sheet.js";
import type { Actor } from "../access/actor.js";
import type { Db } from "../database/database.js";
import { isDeadlock } from "../database/errors.js";
import type { House } from "../house.js";

const DEADLOCK_TRIES = 3;

/** One transaction, and what to tell the displays once it has committed. */
export interface Work {
  house: House;
  /** Use this and never `house.db`: the embedded database has one connection, and would wait for itself. */
  db: Db;
  actor: Actor;
  /** The sheets saved so far, as they now stand. */
  saved: Map<string, Sheet>;
  /** Topics whose views may have changed. */
  topics: Set<string>;
  afterCommit: (() => void)[];
}

/**
 * Runs `change` in a transaction. Nothing is remembered or shown until that has committed.
 * Lock lanes, then a league, then sheets. Where two changes cannot keep to one order, Postgres ends one and it is run
 * again, so `change` must leave everything but the database alone and never catch an SQL error.
 */
export async function transact<T>(house: House, actor: Actor, change: (work: Work) => Promise<T>): Promise<T> {
  const { work, result } = await commit(house, actor, change);
  for (const sheet of work.saved.values()) house.sheets.remember(sheet);
  for (const announce of work.afterCommit) announce();
  await house.live.refresh([...work.topics]);
  return result;
}

async function commit<T>(
  house: House,
  actor: Actor,
  change: (work: Work) => Promise<T>,
): Promise<{ work: Work; result: T }> {
  for (let tries = 1; ; tries++) {
    try {
      return await house.db.$transaction(async (db) => {
        const work: Work = { house, db, actor, saved: new Map(), topics: new Set(), afterCommit: [] };
        return { work, result: await change(work) };
      });
    } catch (error) {
      if (!isDeadlock(error) || tries === DEADLOCK_TRIES) throw error;
    }
  }
}
