// Renaming and erasing: the changes to a bowler that reach every league and sheet that they are in.
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { ERASED_NAME, searchNameOf } from "../../protocol/bowlers/names.js";
import { recordsOf, unknownBowler } from "../bowlers/bowlers.js";
import { namesOf, wholeNameMeant, wholeNameOf } from "../bowlers/full-names.js";
import { renameInLeagues } from "../leagues/edits/identity.js";
import { NO_DETAILS } from "../leagues/private-details.js";
import { eraseInLedgers } from "../money/erase.js";
import type { Work } from "../platform/commands/command.js";
import type { Db } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import { eraseAliases, renameOnSheets } from "../sheets/identity.js";
import { reloadPeople } from "../tournaments/store/load.js";
import { eraseOwnPage } from "./own-page.js";
import { saveNames } from "./short-names.js";

/** A shortened bowler's new name is shortened too. */
export async function renameBowler(work: Work, id: string, typed: string): Promise<Bowler> {
  const [bowler] = await lockBowlers(work.db, [id], "UPDATE");
  if (!bowler || bowler.mergedInto) unknownBowler();
  const names = namesOf(wholeNameMeant(bowler, typed), bowler.fullName !== null);
  await saveNames(work, bowler, names);
  return { id, name: names.name };
}

/** Removes a name and the private details, and keeps the scores, so that no team's result changes. */
export async function eraseBowler(work: Work, id: string): Promise<Bowler> {
  await eraseUnlistedNamesakes(work.db, id);
  await setName(work, id, ERASED_NAME);
  await renameOnSheets(work, id, () => eraseInRows(work.db, id));
  return { id, name: ERASED_NAME };
}

/** Removes a name from wherever it is stored, and tells nobody. A restore does this again for each erased bowler. */
export async function eraseInRows(db: Db, id: string): Promise<void> {
  await eraseUnlistedNamesakes(db, id);
  await db.bowler.updateMany({ where: { id }, data: erasedNow() });
  await eraseAliases(db, id);
  await db.importChoice.deleteMany({ where: { value: id } });
  await eraseInLedgers(db, [id]);
  await eraseOwnPage(db, id);
  await eraseMergedRecords(db, [id]);
}

export const NAMELESS = { ...namesOf(ERASED_NAME, false), ...NO_DETAILS };

const erasedNow = (): typeof NAMELESS & { erasedAt: Date } => ({ ...NAMELESS, erasedAt: new Date() });

/** An undo leaves a record that nobody can find to erase, and undoing that undo would list its name again. */
async function eraseUnlistedNamesakes(db: Db, id: string): Promise<void> {
  const searchName = searchNameOf(wholeNameOf((await db.bowler.findUnique({ where: { id } })) ?? unknownBowler()));
  const unlisted = await db.bowler.findMany({
    where: { listed: false, mergedInto: null, OR: [{ searchName }, { fullName: { not: null } }] },
  });
  const ids = unlisted.filter((other) => searchNameOf(wholeNameOf(other)) === searchName).map((other) => other.id);
  await db.bowler.updateMany({ where: { id: { in: ids } }, data: erasedNow() });
}

/** Records that were merged into this one are the same person, and the history still names them. */
async function eraseMergedRecords(db: Db, keptIds: string[]): Promise<void> {
  const merged = await db.bowler.updateManyAndReturn({ where: { mergedInto: { in: keptIds } }, data: erasedNow() });
  const ids = merged.map(({ id }) => id);
  await db.importChoice.deleteMany({ where: { value: { in: ids } } });
  await eraseInLedgers(db, ids);
  if (ids.length > 0) await eraseMergedRecords(db, ids);
}

async function setName(work: Work, id: string, name: string): Promise<void> {
  const { count } = await work.db.bowler.updateMany({
    where: { id, mergedInto: null },
    data: { name, searchName: searchNameOf(name) },
  });
  if (count === 0) unknownBowler();
  work.topics.add(`bowler:${id}`);
  await renameInLeagues(work, id);
  await reloadPeople(work, await recordsOf(work.db, [id]));
}
