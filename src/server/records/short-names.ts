// Showing a bowler in public by first name and initial only.
import { ERASED_NAME } from "../../protocol/bowlers/names.js";
import { recordsOf } from "../bowlers/bowlers.js";
import { namesOf, wholeNameOf, type Names } from "../bowlers/full-names.js";
import { renameInLeagues } from "../leagues/edits/identity.js";
import type { Work } from "../platform/commands/command.js";
import type { Db } from "../platform/database/database.js";
import type { Bowler } from "../platform/database/generated/client.js";
import { eraseAliases, renameOnSheets } from "../sheets/identity.js";
import { reloadPeople } from "../tournaments/store/load.js";

const isShownWhole = ({ name, fullName }: Bowler): boolean => fullName === null && name !== ERASED_NAME;

/** Gives a locked bowler these names, on every display. */
export async function saveNames(work: Work, bowler: Bowler, names: Names): Promise<void> {
  const { db } = work;
  const { id } = bowler;
  if (names.name === bowler.name && names.fullName === bowler.fullName) return;
  const isShortenedNow = bowler.fullName === null && names.fullName !== null;
  await db.bowler.updateMany({ where: { id }, data: names });
  if (isShortenedNow) await shortenMergedRecords(db, id);
  work.topics.add(`bowler:${id}`);
  await renameInLeagues(work, id);
  await reloadPeople(work, await recordsOf(db, [id]));
  // What a line was called on a sheet may be the whole name, however it is spelled.
  await renameOnSheets(work, id, isShortenedNow ? () => eraseAliases(db, id) : undefined);
}

/** Undoing a merge would otherwise list the whole name again. */
async function shortenMergedRecords(db: Db, keptId: string): Promise<void> {
  for (const merged of await db.bowler.findMany({ where: { mergedInto: keptId } })) {
    if (isShownWhole(merged))
      await db.bowler.updateMany({ where: { id: merged.id }, data: namesOf(merged.name, true) });
    await shortenMergedRecords(db, merged.id);
  }
}

/** If either of two locked records of one person is shortened, the other is too. Answers with them as they then are. */
export async function shortenAlike(work: Work, both: Bowler[]): Promise<Bowler[]> {
  const whole = both.find(isShownWhole);
  if (work.dryRun || !whole || both.every(({ fullName }) => fullName === null)) return both;
  const names = namesOf(whole.name, true);
  await saveNames(work, whole, names);
  return both.map((bowler) => (bowler === whole ? { ...bowler, ...names } : bowler));
}

/**
 * For a restore, so it tells nobody. Those whom the backup lacks are added, unlisted, so that they outlast the next
 * restore as well.
 */
export async function keepShortened(db: Db, shortened: Bowler[]): Promise<void> {
  for (const bowler of shortened) {
    const { id } = bowler;
    const names = namesOf(wholeNameOf(bowler), true);
    const restored = await db.bowler.findUnique({ where: { id } });
    if (restored) await shortenInRows(db, restored, names);
    else await db.bowler.createMany({ data: { id, ...names, listed: false } });
  }
}

/** In the backup, a record's games may be those of another that it was merged into. */
async function shortenInRows(db: Db, bowler: Bowler, names: Names): Promise<void> {
  const { id, name, mergedInto } = bowler;
  if (name === ERASED_NAME) return;
  await db.bowler.updateMany({ where: { id }, data: names });
  if (bowler.fullName !== null) return;
  await eraseAliases(db, id);
  await shortenMergedRecords(db, id);
  const kept = mergedInto && (await db.bowler.findUnique({ where: { id: mergedInto } }));
  if (kept && isShownWhole(kept)) await shortenInRows(db, kept, namesOf(kept.name, true));
}
