// From the names and ids in a request to the people on a sheet.
import type { Newcomer } from "../../play/lineup.js";
import type { Line, Person } from "../../play/sheet.js";
import { shortNameOf } from "../../protocol/bowlers/short-name.js";
import type { NewLine, Somebody } from "../../protocol/sheets/requests.js";
import { createBowler, unknownBowler } from "../bowlers/bowlers.js";
import { fullNamesOf } from "../bowlers/full-names.js";
import type { Work } from "../platform/commands/command.js";
import { newId } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";

/** Holds the known bowlers until the transaction ends, so that a rename or a merge cannot miss the new line. */
async function lookUp({ db }: Work, wanted: Somebody[]): Promise<(somebody: Somebody) => Person> {
  const ids = wanted.flatMap(({ bowlerId }) => bowlerId ?? []);
  const known = ids.length > 0 ? await lockBowlers(db, ids, "SHARE") : [];
  return ({ name, bowlerId }) => {
    if (!bowlerId) return { name: name!, bowlerId: null };
    const bowler = known.find(({ id, listed }) => id === bowlerId && listed) ?? unknownBowler();
    return { bowlerId, name: bowler.name };
  };
}

/** A bare name is a guest. */
export async function personOf(work: Work, somebody: Somebody): Promise<Person> {
  return (await lookUp(work, [somebody]))(somebody);
}

/** Whom a line is renamed to. What is typed for a shortened bowler's own line is shortened too. */
export async function personFor(work: Work, { bowlerId, baker }: Line, somebody: Somebody): Promise<Person> {
  const person = await personOf(work, somebody);
  if (person.bowlerId || !bowlerId || baker) return person;
  const isShortened = (await fullNamesOf(work.db, [bowlerId])).has(bowlerId);
  return isShortened ? { ...person, name: shortNameOf(person.name) } : person;
}

/** A bare name becomes a new bowler. */
export async function knownOrNewBowler(work: Work, somebody: Somebody): Promise<Person> {
  if (somebody.bowlerId) return personOf(work, somebody);
  const { id, name } = await createBowler(work.db, somebody.name!);
  return { name, bowlerId: id };
}

export async function newcomersOf(work: Work, lines: NewLine[]): Promise<Newcomer[]> {
  const person = await lookUp(
    work,
    lines.flatMap((line) => [line, ...(line.baker ?? [])]),
  );
  return lines.map((line) => ({
    id: newId(),
    ...person(line),
    side: line.side,
    ...(line.baker && { baker: line.baker.map(person) }),
  }));
}
