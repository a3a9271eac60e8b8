import type { Bowler, BowlerSearch } from "../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../protocol/bowlers/search-name.js";
import { newId, type Db } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";

const select = { id: true, name: true };

export function unknownBowler(): never {
  return reject(404, "unknown_bowler", "There is no such bowler.");
}

export function createBowler(db: Db, name: string): Promise<Bowler> {
  return db.bowler.create({ data: { id: newId(), name, searchName: searchNameOf(name) }, select });
}

export async function readBowler(db: Db, id: string): Promise<Bowler> {
  return (await db.bowler.findUnique({ where: { id }, select })) ?? unknownBowler();
}

/** Finds the words in any order, so that "Wren, Ada" finds Ada Wren. */
export function listBowlers(db: Db, { search = "", offset, limit }: BowlerSearch): Promise<Bowler[]> {
  const words = searchNameOf(search).match(/[^\s,]+/g) ?? [];
  return db.bowler.findMany({
    // Prisma passes LIKE's wildcards through.
    where: { AND: words.map((word) => ({ searchName: { contains: word.replace(/[\\%_]/g, "\\$&") } })) },
    orderBy: [{ searchName: "asc" }, { id: "asc" }],
    skip: offset,
    take: limit,
    select,
  });
}
