import type { Actor } from "../access/actor.js";
import type { Db } from "../database/database.js";
import { isDeadlock } from "../database/errors.js";
import type { House } from "../house.js";
import type { Call } from "../http/route.js";
import { logCommand, type Receipt } from "./log.js";
import { createdNothing, once } from "./once.js";
import type { RequestId } from "./request-id.js";

const DEADLOCK_TRIES = 3;

/** One command's transaction, and what to tell others once it has committed. */
export interface Work {
  house: House;
  /** Use this and never `house.db`: the embedded database has one connection, and would wait for itself. */
  db: Db;
  actor: Actor;
  /** Whatever is written will be rolled back, so a slow save may as well be left out. */
  dryRun: boolean;
  /** Topics whose views may have changed. */
  topics: Set<string>;
  afterCommit: (() => unknown)[];
}

export interface Done<Result> {
  result: Result;
  receipt: Receipt;
}

export interface Command<Result, Prepared = undefined> {
  dryRun?: boolean;
  /** Slow work, such as reading a file, done before anything is locked. */
  prepare?(): Promise<Prepared>;
  /**
   * Locks, judges and saves. Where two commands cannot keep to one order of locks, Postgres ends one and it is run
   * again, so this must leave everything but the database alone and never catch an SQL error.
   */
  run(work: Work, prepared: Prepared): Promise<Done<Result>>;
  /** The result for a repeat of the request. */
  repeat(receipt: Receipt): Result | Promise<Result>;
}

/** The one way to change anything: find a repeat, run and log it in one transaction, and only then tell others. */
export function runCommand<Result, Prepared = undefined>(
  call: Call,
  command: Command<Result, Prepared>,
): Promise<Result> {
  if (command.dryRun) return tryOut(call, command);
  return once(call, (request) => carryOut(call, command, request), command.repeat);
}

async function carryOut<Result, Prepared>(
  call: Call,
  command: Command<Result, Prepared>,
  request: RequestId | undefined,
): Promise<Result> {
  const prepared = (await command.prepare?.()) as Prepared;
  const { work, result } = await transact(call, false, async (work) => {
    const { result, receipt } = await command.run(work, prepared);
    await logCommand(work.db, call, request, receipt);
    return { work, result };
  });
  await Promise.all(work.afterCommit.map((tell) => tell()));
  await call.house.live.refresh([...work.topics]);
  return result;
}

/** Prisma rolls a transaction back only when it throws. */
class RolledBack<Result> {
  constructor(readonly result: Result) {}
}

async function tryOut<Result, Prepared>(call: Call, command: Command<Result, Prepared>): Promise<Result> {
  const prepared = (await command.prepare?.()) as Prepared;
  createdNothing(call);
  try {
    return await transact(call, true, async (work) => {
      throw new RolledBack((await command.run(work, prepared)).result);
    });
  } catch (thrown) {
    if (thrown instanceof RolledBack) return thrown.result;
    throw thrown;
  }
}

async function transact<T>({ house, actor }: Call, dryRun: boolean, run: (work: Work) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await house.database.prisma.$transaction((db) =>
        run({ house, db, actor, dryRun, topics: new Set(), afterCommit: [] }),
      );
    } catch (error) {
      if (!isDeadlock(error) || tries === DEADLOCK_TRIES) throw error;
    }
  }
}
