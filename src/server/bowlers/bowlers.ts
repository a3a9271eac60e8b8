import type { Bowler, BowlerSearch } from "../../protocol/bowlers/bowler.js";
import { searchNameOf } from "../../protocol/bowlers/search-name.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { newId, type Db, type Reader } from "../platform/database/database.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";

const select = { id: true, name: true };

export function unknownBowler(): never {
  return reject(404, "unknown_bowler", "There is no such bowler.");
}

export function createBowler(db: Db, name: string): Promise<Bowler> {
  return db.bowler.create({ data: { id: newId(), name, searchName: searchNameOf(name) }, select });
}

export async function readBowler(db: Reader, id: string): Promise<Bowler> {
  return (await db.bowler.findUnique({ where: { id }, select })) ?? unknownBowler();
}

/** A command that answers with a bowler. A repeat gets them as they are now, since no log may keep a name. */
export function runBowlerCommand(call: Call, change: (work: Work) => Promise<Bowler>): Promise<Bowler> {
  return runCommand(call, {
    async run(work) {
      const bowler = await change(work);
      return { result: bowler, receipt: { subject: "bowler", id: bowler.id } };
    },
    repeat: ({ id }) => readBowler(call.house.db, id),
  });
}

/** Finds the words in any order, so that "Wren, Ada" finds Ada Wren. */
export function listBowlers(db: Reader, { search = "", offset, limit }: BowlerSearch): Promise<Bowler[]> {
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
