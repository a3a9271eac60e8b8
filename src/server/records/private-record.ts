// Reading and changing one bowler's private details: by a secretary through a league, or by an admin directly.
import { memberOf } from "../../league/season/roster.js";
import type { PrivateEdit, PrivateRecord } from "../../protocol/bowlers/private.js";
import { readBowler, unknownBowler } from "../bowlers/bowlers.js";
import { namesOf, wholeNameMeant, wholeNameOf } from "../bowlers/full-names.js";
import { detailsOf, NO_DETAILS, saveDetails } from "../leagues/private-details.js";
import { readLeague } from "../leagues/store/seasons.js";
import { allowLeague } from "../platform/access/actor.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import { reject } from "../platform/http/rejection.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { saveNames } from "./short-names.js";

async function recordOf(db: Reader, id: string): Promise<PrivateRecord> {
  const { name, fullName } = (await db.bowler.findUnique({ where: { id } })) ?? unknownBowler();
  return { ...((await detailsOf(db, [id])).get(id) ?? NO_DETAILS), name, fullName };
}

async function editNames(work: Work, id: string, { shortened, fullName }: PrivateEdit): Promise<void> {
  if (shortened === undefined && fullName === undefined) return;
  const bowler = (await lockBowlers(work.db, [id], "UPDATE"))[0]!;
  const wasShortened = bowler.fullName !== null;
  if (fullName !== undefined && !wasShortened && !shortened) {
    reject(409, "not_shortened", `${bowler.name} is shown in full, so only the centre's desk can change the name.`);
  }
  const whole = fullName === undefined ? wholeNameOf(bowler) : wholeNameMeant(bowler, fullName);
  await saveNames(work, bowler, namesOf(whole, shortened ?? wasShortened));
}

const asSaved = (given: string | null | undefined): string | null => (given === undefined ? null : (given ?? ""));

/** They are no figures of a season, so a locked one allows it. */
function editRecord(call: Call, id: string, edit: PrivateEdit, check: () => Promise<unknown>): Promise<PrivateRecord> {
  return runCommand(call, {
    prepare: check,
    async run(work) {
      const details = { id, memberNumber: asSaved(edit.memberNumber), email: asSaved(edit.email) };
      const reached = await saveDetails(work.db, [details]);
      if (reached === 0) reject(409, "bowler_gone", "That bowler has been erased, or merged into another record.");
      await editNames(work, id, edit);
      return { result: await recordOf(work.db, id), receipt: { subject: "bowler", id } };
    },
    repeat: () => recordOf(call.house.db, id),
  });
}

async function checkMember({ house, params }: Call<{ id: string; bowlerId: string }>): Promise<void> {
  memberOf((await readLeague(house, params.id)).season, params.bowlerId);
}

export const privateRecordHandlers = {
  "GET /bowlers/{id}/private": async ({ house, params }) => {
    await readBowler(house.db, params.id);
    return recordOf(house.db, params.id);
  },
  "PUT /bowlers/{id}/private": (call) =>
    editRecord(call, call.params.id, call.body, () => readBowler(call.house.db, call.params.id)),
  "GET /leagues/{id}/bowlers/{bowlerId}/private": async (call) => {
    allowLeague(call.actor, call.params.id);
    await checkMember(call);
    return recordOf(call.house.db, call.params.bowlerId);
  },
  "PUT /leagues/{id}/bowlers/{bowlerId}/private": (call) => {
    allowLeague(call.actor, call.params.id);
    return editRecord(call, call.params.bowlerId, call.body, () => checkMember(call));
  },
} satisfies Partial<Handlers>;
