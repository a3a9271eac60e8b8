// A bowler's own key, as a link on a card or in a mail.
import { z } from "zod";
import { memberOf } from "../../league/season/roster.js";
import { nextWeekOf } from "../../league/results/figures.js";
import { ERASED_NAME } from "../../protocol/bowlers/names.js";
import type { BowlerLinks, MadeLinks } from "../../protocol/keys/links.js";
import { readBowler } from "../bowlers/bowlers.js";
import { detailsOf } from "../leagues/private-details.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { stoppedAmong } from "../messages/choices.js";
import { DAY_MS, type Kind } from "../messages/message.js";
import { lettersTo, mailboxesOf, membersAmong } from "../messages/subscriptions.js";
import { allowLeague } from "../platform/access/actor.js";
import { hashOf, newSecret } from "../platform/access/key-ring.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import { newId, type Reader } from "../platform/database/database.js";
import { lockBowlers } from "../platform/database/locks.js";
import { reject } from "../platform/http/rejection.js";
import type { Call, CallOf } from "../platform/http/route.js";
import { canMail } from "../platform/outbox/mail.js";
import { post } from "../platform/outbox/outbox.js";

/** Checks that these bowlers may be given keys. A secretary's cover their own league, whatever was asked. */
export async function scopeOfLinks(
  work: Work,
  bowlerIds: string[],
  asked?: string,
): Promise<{ leagueId: string | null }> {
  const { actor, db } = work;
  const leagueId = asked ?? actor.leagueId;
  // Held, so that a merge or an erasure cannot pass the new keys by.
  const bowlers = await lockBowlers(db, bowlerIds, "SHARE");
  if (leagueId) {
    allowLeague(actor, leagueId);
    const { lookup } = await lockLeague(work, leagueId);
    if (bowlerIds.some((id) => !lookup.members.has(id))) {
      reject(
        actor.role === "admin" ? 404 : 403,
        actor.role === "admin" ? "unknown_bowler" : "forbidden",
        "That bowler is not in this league.",
      );
    }
  }
  for (const id of bowlerIds.filter((one) => !bowlers.some((bowler) => bowler.id === one && bowler.listed)))
    await readBowler(db, id);
  if (bowlers.some(({ name }) => name === ERASED_NAME)) reject(409, "bowler_gone", "That bowler has been erased.");
  return { leagueId };
}

async function mailStatesOf(
  db: Reader,
  ids: string[],
): Promise<(id: string) => BowlerLinks["bowlers"][number]["mail"]> {
  const [details, stopped] = [await detailsOf(db, ids), await stoppedAmong(db, ids)];
  return (id) => (!details.get(id)?.email ? "none" : stopped.has(id) ? "stopped" : "address");
}

export async function listLinks({ house, actor, params }: Call<{ id: string }>): Promise<BowlerLinks> {
  const { db } = house;
  allowLeague(actor, params.id);
  const figures = await readLeague(house, params.id);
  const { season, lookup } = figures;
  const ids = [...lookup.members.keys()];
  const keys = await db.key.findMany({ where: { bowlerId: { in: ids }, revokedAt: null } });
  const has = (id: string, leagueId: string | null): boolean =>
    keys.some((key) => key.bowlerId === id && key.leagueId === leagueId);
  const mailOf = await mailStatesOf(db, ids);
  const bowlers = [...season.teams, null].flatMap((team) =>
    lookup
      .roster(nextWeekOf(figures), team?.id ?? null)
      .filter(({ name }) => name !== ERASED_NAME)
      .map(({ id, name }) => {
        const link = has(id, null) ? "centre" : has(id, season.id) ? "league" : "none";
        return { id, name, team: team?.name ?? null, link, mail: mailOf(id) } as const;
      }),
  );
  const readers = await db.subscription.groupBy({
    by: ["bowlerId"],
    where: { ...membersAmong(season.id, ids), kinds: { has: "sheet" } },
  });
  return { canMail: canMail(house), bowlers, readers: readers.length };
}

const Made = z.object({ keys: z.array(z.object({ id: z.string(), bowlerId: z.string() })) });

/** An admin's cover all of each bowler's leagues, and so outlast the season. */
export function makeLinks(call: CallOf<"POST /leagues/{id}/bowler-links">): Promise<MadeLinks> {
  const { house, actor, params, body } = call;
  const bowlerIds = [...new Set(body.bowlerIds)];
  allowLeague(actor, params.id);
  return runCommand(call, {
    async run(work) {
      const { db } = work;
      const { leagueId } = await scopeOfLinks(work, bowlerIds);
      const { season } = await lockLeague(work, params.id);
      const members = bowlerIds.map((id) => memberOf(season, id));
      if (body.byMail) await checkCanMail(work, members);
      if (body.replace) {
        const where = { bowlerId: { in: bowlerIds }, revokedAt: null, ...(leagueId && { leagueId }) };
        await db.key.updateMany({ where, data: { revokedAt: new Date() } });
      }
      const made = members.map(({ id: bowlerId, name }) => ({ id: newId(), bowlerId, name, secret: newSecret() }));
      await db.key.createMany({
        data: made.map(({ secret, ...key }) => ({
          ...key,
          hash: hashOf(secret),
          role: "bowler",
          lanes: [],
          leagueId,
          madeBy: actor.id,
        })),
      });
      const keys = made.map(({ id, bowlerId }) => ({ id, bowlerId }));
      if (body.byMail) await mailLinks(work, keys, leagueId, params.id);
      work.afterCommit.push(() => house.log.info({ keys: keys.length, role: "bowler", by: actor.id }, "keys made"));
      const result = made.map(({ bowlerId, secret }) => ({ bowlerId, key: body.byMail ? null : secret }));
      return { result, receipt: { subject: "league", id: params.id, details: { keys } } };
    },
    async repeat({ details }) {
      const links: MadeLinks = [];
      for (const { id, bowlerId } of Made.parse(details).keys) {
        const key = body.byMail ? null : await house.keys.renew(id);
        if (key !== undefined) links.push({ bowlerId, key });
      }
      return links;
    },
  });
}

async function checkCanMail({ db, house }: Work, members: { id: string; name: string }[]): Promise<void> {
  if (!canMail(house)) reject(409, "no_mail", "This centre has not set up mail.");
  const mailOf = await mailStatesOf(
    db,
    members.map(({ id }) => id),
  );
  for (const { id, name } of members) {
    if (mailOf(id) === "none") reject(409, "no_address", `${name} has no e-mail address.`);
    if (mailOf(id) === "stopped") reject(409, "mail_stopped", `${name} has asked for no mail.`);
  }
}

async function mailLinks(
  work: Work,
  keys: { id: string; bowlerId: string }[],
  scope: string | null,
  leagueId: string,
): Promise<void> {
  const mailboxes = await mailboxesOf(
    work.db,
    keys.map(({ bowlerId }) => bowlerId),
    scope,
  );
  const letters = keys.flatMap(({ id, bowlerId }) =>
    lettersTo(
      mailboxes.filter((mailbox) => mailbox.bowlerId === bowlerId),
      ownLink,
      { keyId: id, leagueId },
    ),
  );
  await post(work, letters);
}

export const ownLink: Kind<{ keyId: string; leagueId: string }> = {
  name: "link",
  lifeMs: 3 * DAY_MS,
  async write(house, { keyId, leagueId }, readerId) {
    const { name } = await readBowler(house.db, readerId);
    const { season } = await readLeague(house, leagueId);
    // No secret may wait in the outbox, so the key gets its own as the mail leaves.
    const secret = await house.keys.renew(keyId);
    if (!secret) return undefined;
    return {
      title: `${name}: your own page for ${season.name}`,
      lines: [
        "Open this link on your phone to see your next match and your scores, or to say that you are out.",
        "It needs no password, so keep it to yourself. If it is lost, the secretary can replace it.",
      ],
      path: `/me#key=${secret}`,
      action: "Open my page",
    };
  },
};
