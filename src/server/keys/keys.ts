import { Key, type MadeKey, type NewKey } from "../../protocol/keys/key.js";
import { checkLanesExist } from "../lanes/occupancy.js";
import { revokeEarlierKeys } from "../leagues/night/match-keys.js";
import { leagueOfMatch } from "../leagues/store/load.js";
import { lockLeague, readLeague } from "../leagues/store/seasons.js";
import { allowLeague, allowSheet, forbid } from "../platform/access/actor.js";
import { hashOf, newSecret, saveKey } from "../platform/access/key-ring.js";
import { runCommand, type Work } from "../platform/commands/command.js";
import type { Reader } from "../platform/database/database.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { lockSheet, readSheet } from "../sheets/load.js";
import { lockTournament } from "../tournaments/store/load.js";
import { scopeOfLinks } from "./bowler-links.js";

/** A secret is never stored, so a repeat gets a new one for the same key. */
export function makeKey(call: Call, wanted: NewKey): Promise<MadeKey> {
  const { house, actor } = call;
  return runCommand(call, {
    async run(work) {
      await checkScope(work, wanted);
      if (wanted.role === "match") await revokeEarlierKeys(work, wanted.matchId);
      const key = newSecret();
      const scope = wanted.role === "bowler" && (await scopeOfLinks(work, [wanted.bowlerId], wanted.leagueId));
      const { id } = await saveKey(work.db, hashOf(key), { ...wanted, ...scope, madeBy: actor.id });
      work.afterCommit.push(() => house.log.info({ keyId: id, role: wanted.role, by: actor.id }, "key made"));
      return { result: { id, key }, receipt: { subject: "key", id } };
    },
    async repeat({ id }) {
      // The sheet may have left this lane since.
      if (wanted.role === "sheet") allowSheet(actor, await readSheet(house, wanted.sheetId));
      const key = await house.keys.renew(id);
      if (!key) reject(409, "key_revoked", "The key that this request made has been revoked since. Make a new one.");
      house.log.info({ keyId: id, by: actor.id }, "key renewed");
      return { id, key };
    },
  });
}

async function checkScope(work: Work, wanted: NewKey): Promise<void> {
  const { role } = work.actor;
  if (role === "lane" && wanted.role !== "sheet") forbid("A lane key can make only sheet keys.");
  if (role === "secretary" && wanted.role !== "match" && wanted.role !== "bowler")
    forbid("A secretary's key can make only match keys and bowlers' keys.");
  if (wanted.role === "lane") await checkLanesExist(work.db, wanted.lanes);
  if (wanted.role === "secretary" || wanted.role === "treasurer") await lockLeague(work, wanted.leagueId);
  if (wanted.role === "director") await lockTournament(work, wanted.tournamentId);
  if (wanted.role === "sheet") {
    const sheet = await lockSheet(work, wanted.sheetId);
    allowSheet(work.actor, sheet);
    if (sheet.closed) reject(409, "sheet_closed", "That sheet is closed, so a key for it could do nothing.");
  }
}

/** Sheet keys are left out once their sheet has closed. */
export async function listKeys({ db }: House): Promise<Key[]> {
  const lanes = await db.lane.findMany({ select: { sheetId: true } });
  const inPlay = lanes.flatMap(({ sheetId }) => sheetId ?? []);
  const rows = await db.key.findMany({
    where: { revokedAt: null, OR: [{ sheetId: null }, { sheetId: { in: inPlay } }] },
    orderBy: { createdAt: "asc" },
  });
  return rows.map((row) => Key.parse(row));
}

export async function listMatchKeys({ house, actor }: Call, leagueId: string): Promise<Key[]> {
  allowLeague(actor, leagueId);
  const { season } = await readLeague(house, leagueId);
  const where = { revokedAt: null, matchId: { in: season.matches.map(({ id }) => id) } };
  return (await house.db.key.findMany({ where, orderBy: { createdAt: "asc" } })).map((row) => Key.parse(row));
}

/** The sheet keys that a console handed out go with its own. */
export function revokeKey(call: Call, id: string): Promise<Key> {
  const { house, actor } = call;
  return runCommand(call, {
    async run(work) {
      const key = await readKey(work.db, id);
      if (actor.role === "secretary") {
        if (key.matchId && !key.tournamentId) allowLeague(actor, await leagueOfMatch(work.db, key.matchId));
        else if (key.bowlerId) allowLeague(actor, key.leagueId ?? "");
        else forbid("A secretary's key can revoke only match keys and bowlers' keys.");
      } else if (actor.role !== "admin") {
        if (!key.sheetId) forbid("A lane key can revoke only sheet keys.");
        allowSheet(actor, await lockSheet(work, key.sheetId));
      }
      const revoked = key.role === "lane" ? [{ id }, { madeBy: id }] : [{ id }];
      await work.db.key.updateMany({ where: { revokedAt: null, OR: revoked }, data: { revokedAt: new Date() } });
      work.afterCommit.push(() => {
        house.keys.forget();
        house.log.info({ keyId: id, by: actor.id }, "key revoked");
      });
      return { result: key, receipt: { subject: "key", id } };
    },
    repeat: () => readKey(house.db, id),
  });
}

async function readKey(db: Reader, id: string): Promise<Key> {
  const row = await db.key.findUnique({ where: { id } });
  if (!row) {
    reject(404, "unknown_key", "There is no such key. The one in PINDECK_ADMIN_KEY is changed by that setting.");
  }
  return Key.parse(row);
}
