import { Key, type MadeKey, type NewKey } from "../../protocol/keys/key.js";
import { checkLanesExist } from "../lanes/occupancy.js";
import { allowSheet, forbid, type Actor } from "../platform/access/actor.js";
import { hashOf, newSecret, saveKey, SIGN_IN } from "../platform/access/key-ring.js";
import type { House } from "../platform/house.js";
import { reject } from "../platform/http/rejection.js";
import { readSheet } from "../sheets/load.js";

export async function makeKey(house: House, actor: Actor, wanted: NewKey): Promise<MadeKey> {
  if (actor.role !== "admin" && wanted.role !== "sheet") forbid("A lane key can make only sheet keys.");
  if (wanted.role === "lane") await checkLanesExist(house.db, wanted.lanes);
  if (wanted.role === "secretary") await house.leagues.checkExists(house.db, wanted.leagueId);
  if (wanted.role === "sheet") {
    const sheet = await readSheet(house, wanted.sheetId);
    allowSheet(actor, sheet);
    if (sheet.closed) reject(409, "sheet_closed", "That sheet is closed, so a key for it could do nothing.");
  }
  const key = newSecret();
  const { id } = await saveKey(house.db, hashOf(key), { ...wanted, madeBy: actor.id });
  house.log.info({ keyId: id, role: wanted.role, by: actor.id }, "key made");
  return { id, key };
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

/** The sheet keys that a console handed out go with its own. */
export async function revokeKey(house: House, actor: Actor, id: string): Promise<Key> {
  const row = await house.db.key.findUnique({ where: { id } });
  if (!row)
    reject(404, "unknown_key", "There is no such key. The one in PINDECK_ADMIN_KEY is changed by that setting.");
  if (actor.role !== "admin") {
    if (!row.sheetId) forbid("A lane key can revoke only sheet keys.");
    allowSheet(actor, await readSheet(house, row.sheetId));
  }
  await house.db.key.updateMany({
    where: { revokedAt: null, OR: [{ id }, ...(row.role === "lane" ? [{ madeBy: id }] : [])] },
    data: { revokedAt: new Date() },
  });
  house.keys.forget();
  house.log.info({ keyId: id, by: actor.id }, "key revoked");
  return Key.parse(row);
}

/** Makes an admin key if the centre has none, as on a first start. */
export async function firstAdminKey({ db }: House): Promise<string | undefined> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Centre" FOR UPDATE`; // servers that start together make one
    if ((await tx.key.count({ where: { role: "admin", revokedAt: null } })) > 0) return undefined;
    const key = newSecret();
    await saveKey(tx, hashOf(key), SIGN_IN);
    return key;
  });
}
