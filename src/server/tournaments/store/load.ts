// The tournaments that this server has worked out. Each use checks the version in the database first.
import { LRUCache } from "lru-cache";
import { Results } from "../../../tournament/results/results.js";
import type { Tournament } from "../../../tournament/tournament.js";
import { keptRecordsOf } from "../../bowlers/bowlers.js";
import type { Work } from "../../platform/commands/command.js";
import { atOneInstant, type Reader } from "../../platform/database/database.js";
import type { TournamentPart } from "../../platform/database/generated/client.js";
import { lockVersioned, type Versioned } from "../../platform/database/locks.js";
import type { House } from "../../platform/house.js";
import { reject } from "../../platform/http/rejection.js";
import { sharedReads } from "../../platform/live/shared-reads.js";
import { onePer } from "../../platform/one-per.js";
import { StoredEntry, StoredRulings, StoredSetup, StoredSquad } from "./stored-json.js";

const TOURNAMENTS_KEPT = 12;

const unknownTournament = (): never => reject(404, "unknown_tournament", "There is no such tournament.");

const committedOn = onePer<House, LRUCache<string, Results>>(() => new LRUCache({ max: TOURNAMENTS_KEPT }));
const lockedBy = onePer<Work, Map<string, Results>>(() => new Map());

export const forgetTournaments = (house: House): void => committedOn(house).clear();

/** It reads only the parts that have changed since `known`. The tournament must be locked, or be read at one instant. */
async function load(db: Reader, id: string, known: Tournament | undefined): Promise<Results> {
  const { version, wholeVersion } = (await db.tournament.findUnique({ where: { id } })) ?? unknownTournament();
  const old = known && known.version >= wholeVersion && known.version <= version ? known : undefined;
  const parts = await db.tournamentPart.findMany({ where: { tournamentId: id, version: { gt: old?.version ?? 0 } } });
  return new Results(await assemble(db, { id, version }, parts, old));
}

/** The tournament that these parts make, or that they make of `old`. */
export async function assemble(
  db: Reader,
  { id, version }: Versioned,
  parts: TournamentPart[],
  old?: Tournament,
): Promise<Tournament> {
  function merged<Value>(
    kind: string,
    schema: { parse(value: unknown): Value },
    before: Record<string, Value> = {},
  ): Record<string, Value> {
    const changed = parts.filter((part) => part.kind === kind);
    const record = changed.length > 0 ? { ...before } : before;
    for (const { key, value } of changed) {
      if (value === null) delete record[key];
      else record[key] = schema.parse(value);
    }
    return record;
  }
  const newcomers = [...new Set(parts.flatMap(({ bowlerIds }) => bowlerIds))].filter((one) => !old?.people.has(one));
  return {
    id,
    version,
    setup: merged("setup", StoredSetup).setup ?? old!.setup,
    squads: merged("squads", StoredSquad, old?.squads),
    entries: merged("entries", StoredEntry, old?.entries),
    rulings: merged("rulings", StoredRulings, old?.rulings),
    people:
      old && newcomers.length === 0
        ? old.people
        : new Map([...(old?.people ?? []), ...(await keptRecordsOf(db, newcomers))]),
  };
}

const readerOf = onePer((house: House) =>
  sharedReads(async (id): Promise<Results> => {
    const row =
      (await house.db.tournament.findUnique({ where: { id }, select: { version: true } })) ?? unknownTournament();
    const known = committedOn(house).get(id);
    if (known?.tournament.version === row.version) return known;
    const results = await atOneInstant(house.database, (db) => load(db, id, known?.tournament));
    committedOn(house).set(id, results);
    return results;
  }),
);

/** A tournament as it is now. A crowd of readers shares one query. Not for use inside a command. */
export const readTournament = (house: House, id: string): Promise<Results> => readerOf(house)(id);

/** Locks a tournament until `work` ends, and answers with it as `work` has left it. */
export async function lockTournament(work: Work, id: string): Promise<Results> {
  const held = lockedBy(work).get(id);
  if (held) return held;
  const [row] = await lockVersioned(work.db, "Tournament", [id]);
  if (!row) return unknownTournament();
  const known = committedOn(work.house).get(id);
  return holdTournament(
    work,
    known?.tournament.version === row.version ? known : await load(work.db, id, known?.tournament),
  );
}

/** Notes what `work` has saved. Nobody else is given it before the commit. */
export function holdTournament(work: Work, results: Results): Results {
  const { id } = results.tournament;
  lockedBy(work).set(id, results);
  work.afterCommit.push(() => committedOn(work.house).set(id, results));
  return results;
}

/** After a rename, an erasure or a merge of any of these records, has their tournaments read afresh. */
export async function reloadPeople(work: Work, bowlerIds: string[]): Promise<void> {
  const parts = await work.db.tournamentPart.groupBy({
    by: ["tournamentId"],
    where: { bowlerIds: { hasSome: bowlerIds } },
  });
  const ids = parts.map(({ tournamentId }) => tournamentId);
  if (ids.length === 0) return;
  await work.db
    .$executeRaw`UPDATE "Tournament" SET version = version + 1, "wholeVersion" = version + 1 WHERE id = ANY(${ids})`;
  for (const id of ids) {
    lockedBy(work).delete(id);
    work.topics.add(`tournament:${id}`);
  }
}
