import { Id, Name } from "../fields.js";

/** A known bowler by id, or somebody by name. */
export const personFields = { name: Name.optional(), bowlerId: Id.optional() };

export function isSomebody(person: { name?: string; bowlerId?: string }): boolean {
  return person.name !== undefined || person.bowlerId !== undefined;
}

export const NOBODY = "Give a name or a bowlerId.";
