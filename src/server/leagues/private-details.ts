// Member numbers are private. They are kept with the bowler, so that no season, history or topic holds one.
import { memberOf } from "../../league/season/roster.js";
import type { FinalAverage, MemberNumber } from "../../protocol/leagues/reports.js";
import { unknownBowler } from "../bowlers/bowlers.js";
import { allowLeague } from "../platform/access/actor.js";
import { runCommand } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { Call, CallOf } from "../platform/http/route.js";
import { readLeague } from "./store/seasons.js";

/** A record that has none takes that of one which was merged into it. So undoing the merge gives it back. */
async function memberNumbersOf(db: Reader, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const select = { id: true, memberNumber: true, mergedInto: true };
  const own = await db.bowler.findMany({ where: { id: { in: ids } }, select });
  const lacking = own.filter(({ memberNumber }) => memberNumber === null).map(({ id }) => id);
  const merged = await db.bowler.findMany({ where: { mergedInto: { in: lacking } }, select, orderBy: { id: "asc" } });
  const theirs = await memberNumbersOf(
    db,
    merged.map(({ id }) => id),
  );
  return new Map([
    ...merged.flatMap(({ id, mergedInto }): [string, string][] =>
      theirs.has(id) ? [[mergedInto!, theirs.get(id)!]] : [],
    ),
    ...own.flatMap(({ id, memberNumber }): [string, string][] => (memberNumber ? [[id, memberNumber]] : [])),
  ]);
}

/** By name, substitutes too. An association takes the whole season, even where the league's average is a rolling one. */
export async function finalAverages({ house, actor, params }: Call<{ id: string }>): Promise<FinalAverage[]> {
  allowLeague(actor, params.id);
  const figures = await readLeague(house, params.id);
  const { bowlers } = figures.standings(figures.season.weeks.length);
  const numbers = await memberNumbersOf(
    house.db,
    bowlers.map(({ id }) => id),
  );
  return bowlers
    .map(({ id, name, teamId, games, pins }) => ({
      bowlerId: id,
      memberNumber: numbers.get(id) ?? null,
      name,
      team: teamId && figures.lookup.teamName(teamId),
      games,
      pins,
      average: games > 0 ? Math.floor(pins / games) : null,
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** It is no figure of the season, so a locked one allows it. */
export function setMemberNumber(
  call: CallOf<"PUT /leagues/{id}/bowlers/{bowlerId}/member-number">,
): Promise<MemberNumber> {
  const { house, actor, params, body } = call;
  const id = params.bowlerId;
  allowLeague(actor, params.id);
  return runCommand(call, {
    prepare: async () => memberOf((await readLeague(house, params.id)).season, id),
    async run({ db }) {
      // An empty one, unlike none, hides the number of a merged record.
      const { count } = await db.bowler.updateMany({
        where: { id, mergedInto: null },
        data: { memberNumber: body.memberNumber ?? "" },
      });
      if (count === 0) unknownBowler();
      return { result: { memberNumber: body.memberNumber || null }, receipt: { subject: "bowler", id } };
    },
    repeat: async () => ({ memberNumber: (await memberNumbersOf(house.db, [id])).get(id) ?? null }),
  });
}
