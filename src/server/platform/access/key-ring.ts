import { createHash, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Key } from "../../../protocol/keys/key.js";
import { newId, type Database, type Db } from "../database/database.js";
import { lockCentre } from "../database/locks.js";
import { adminFromSetting, type Actor } from "./actor.js";
import type { Tickets } from "./tickets.js";

export const newSecret = (): string => randomBytes(24).toString("base64url");

/** A fast hash is enough: a key is 192 random bits, not a password. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export const SIGN_IN = { name: "Desk", role: "admin" } as const;

export async function saveKey(
  db: Db,
  hash: string,
  key: Pick<Key, "name" | "role"> & Partial<Key> & { madeBy?: string },
): Promise<Key> {
  return Key.parse(await db.key.create({ data: { lanes: [], ...key, id: newId(), hash } }));
}

/** Finds out who holds a key. */
export class KeyRing {
  private readonly seen = new LRUCache<string, Actor>({ max: 2000 });
  /** The key in PINDECK_ADMIN_KEY is not stored, so that changing the setting revokes it. */
  private readonly fromSetting?: Actor;

  constructor(
    private readonly db: Db,
    adminKey: string | undefined,
    private readonly tickets?: Tickets,
  ) {
    if (adminKey) this.fromSetting = adminFromSetting(hashOf(adminKey));
  }

  /** Whoever held this key when we last looked. It may have been revoked since, or given a new secret. */
  recall(secret: string): Actor | undefined {
    return this.seen.get(hashOf(secret));
  }

  async identify(secret: string): Promise<Actor | undefined> {
    const hash = hashOf(secret);
    if (hash === this.fromSetting?.hash) return this.fromSetting;
    let row = await this.db.key.findUnique({ where: { hash } });
    if (!row && this.tickets?.has(hash)) {
      await this.db.key.createMany({ data: { ...SIGN_IN, id: newId(), hash }, skipDuplicates: true });
      this.tickets.remove(hash);
      row = await this.db.key.findUnique({ where: { hash } });
    }
    const actor = row && !row.revokedAt ? { ...Key.parse(row), hash } : undefined;
    this.seen.set(hash, actor);
    return actor;
  }

  async isRevoked(actor: Actor): Promise<boolean> {
    if (actor === this.fromSetting) return false;
    const revoked = (await this.db.key.count({ where: { hash: actor.hash, revokedAt: null } })) === 0;
    if (revoked) this.forget();
    return revoked;
  }

  /** Gives a key a new secret, which stops the old one. Nothing if the key has been revoked. */
  async renew(id: string): Promise<string | undefined> {
    const secret = newSecret();
    const { count } = await this.db.key.updateMany({ where: { id, revokedAt: null }, data: { hash: hashOf(secret) } });
    this.forget();
    return count > 0 ? secret : undefined;
  }

  forget(): void {
    this.seen.clear();
  }
}

/** Makes an admin key if the centre has none, as on a first start. */
export function firstAdminKey({ prisma }: Database): Promise<string | undefined> {
  return prisma.$transaction(async (db) => {
    await lockCentre(db); // servers that start together make one
    if ((await db.key.count({ where: { role: "admin", revokedAt: null } })) > 0) return undefined;
    const key = newSecret();
    await saveKey(db, hashOf(key), SIGN_IN);
    return key;
  });
}
