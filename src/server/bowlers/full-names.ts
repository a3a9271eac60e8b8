// A shortened bowler's `name` is the short form, so that no public view can give more. `fullName` is private.
import { searchNameOf } from "../../protocol/bowlers/names.js";
import { shortNameOf } from "../../protocol/bowlers/short-name.js";
import type { Reader } from "../platform/database/database.js";
import type { Bowler } from "../platform/database/generated/client.js";
import { reject } from "../platform/http/rejection.js";

export type Names = Pick<Bowler, "name" | "searchName" | "fullName">;

export function namesOf(whole: string, isShortened: boolean): Names {
  const name = isShortened ? shortNameOf(whole) : whole;
  return { name, searchName: searchNameOf(name), fullName: isShortened ? whole : null };
}

export const wholeNameOf = ({ name, fullName }: Pick<Bowler, "name" | "fullName">): string => fullName ?? name;

const looksShortened = (name: string): boolean => /^\S+ \p{LC}\p{M}*\.?$/u.test(name);

/** The whole name that is meant by one typed for a bowler. A form may only have sent the short form back. */
export function wholeNameMeant({ name, fullName }: Names, typed: string): string {
  if (fullName === null) return typed;
  if (typed === name) return fullName;
  if (looksShortened(typed) && !looksShortened(fullName)) {
    reject(422, "whole_name_needed", "Give the whole name. It is kept private, and shortened for the public.");
  }
  return typed;
}

/** The full names of those of these bowlers who are shortened. */
export async function fullNamesOf(db: Reader, ids: string[]): Promise<Map<string, string>> {
  const rows = await db.bowler.findMany({
    where: { id: { in: ids }, fullName: { not: null } },
    select: { id: true, name: true, fullName: true },
    orderBy: { id: "asc" },
  });
  return new Map(rows.map((row) => [row.id, wholeNameOf(row)]));
}
