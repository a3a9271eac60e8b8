// Member numbers and e-mail addresses are private. They are kept with the bowler, so no season, history or topic holds one.
import { ERASED_NAME } from "../../protocol/bowlers/names.js";
import type { FinalAverage, PrivateDetails } from "../../protocol/leagues/reports.js";
import { fullNamesOf } from "../bowlers/full-names.js";
import { allowLeague } from "../platform/access/actor.js";
import type { Db, Reader } from "../platform/database/database.js";
import { sqlOf } from "../platform/database/sql.js";
import type { Call } from "../platform/http/route.js";
import { readLeague } from "./store/seasons.js";

export const NO_DETAILS: PrivateDetails = { memberNumber: null, email: null };

/**
 * A record that lacks one takes that of a record which was merged into it. So undoing the merge gives it back. An empty
 * one, unlike none, hides the merged record's.
 */
export async function detailsOf(db: Reader, ids: string[]): Promise<Map<string, PrivateDetails>> {
  if (ids.length === 0) return new Map();
  const own = await db.bowler.findMany({ where: { id: { in: ids } } });
  const merged = await db.bowler.findMany({ where: { mergedInto: { in: ids } }, orderBy: { id: "asc" } });
  const theirs = await detailsOf(
    db,
    merged.map(({ id }) => id),
  );
  return new Map(
    own.map((bowler) => {
      const others = merged.filter(({ mergedInto }) => mergedInto === bowler.id).map(({ id }) => theirs.get(id)!);
      const first = (key: keyof PrivateDetails): string | null =>
        (bowler[key] ?? others.find((other) => other[key])?.[key]) || null;
      return [bowler.id, { memberNumber: first("memberNumber"), email: first("email") }];
    }),
  );
}

/** A null leaves a detail as it is. An erased or merged bowler gets none. Answers with how many bowlers it reached. */
export async function saveDetails(db: Db, details: (PrivateDetails & { id: string })[]): Promise<number> {
  if (details.length === 0) return 0;
  const reached = await sqlOf(db).query(
    `UPDATE "Bowler" bowler
     SET "memberNumber" = coalesce(given."memberNumber", bowler."memberNumber"), email = coalesce(given.email, bowler.email)
     FROM jsonb_to_recordset($1::text::jsonb) given (id text, "memberNumber" text, email text)
     WHERE bowler.id = given.id AND bowler."mergedInto" IS NULL AND bowler.name <> $2 RETURNING bowler.id`,
    [JSON.stringify(details), ERASED_NAME],
  );
  return reached.length;
}

/** By name, substitutes too. An association takes the whole season, even where the league's average is a rolling one. */
export async function finalAverages({ house, actor, params }: Call<{ id: string }>): Promise<FinalAverage[]> {
  allowLeague(actor, params.id);
  const figures = await readLeague(house, params.id);
  const { bowlers } = figures.standings(figures.season.weeks.length);
  const ids = bowlers.map(({ id }) => id);
  const details = await detailsOf(house.db, ids);
  const fullNames = await fullNamesOf(house.db, ids);
  return bowlers
    .map(({ id, name, teamId, games, pins }) => ({
      bowlerId: id,
      ...(details.get(id) ?? NO_DETAILS),
      name: fullNames.get(id) ?? name,
      team: teamId && figures.lookup.teamName(teamId),
      games,
      pins,
      average: games > 0 ? Math.floor(pins / games) : null,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
