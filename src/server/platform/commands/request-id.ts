import { createHash } from "node:crypto";
import { nobody } from "../access/actor.js";
import { reject } from "../http/rejection.js";
import type { Call } from "../http/route.js";

const MAX_KEY_LENGTH = 200;

/** The sender's Idempotency-Key, and a hash of the request that carried it. It is saved with the change. */
export interface RequestId {
  key: string;
  hash: string;
}

const shortHash = (text: string, file: Buffer | string = ""): string =>
  createHash("sha256").update(text).update(file).digest("base64url").slice(0, 22);

/** For a log that outlives an erasure. Without the sender's key, nobody can try names against its hash. */
export const sealed = ({ key, hash }: RequestId): RequestId => ({ key: shortHash(key), hash: shortHash(hash, key) });

export function requestIdOf({ actor, request, params, query, body, upload }: Call): RequestId | undefined {
  const key = request.get("Idempotency-Key");
  if (!key) return undefined;
  if (key.length > MAX_KEY_LENGTH) {
    reject(400, "malformed", `An Idempotency-Key has at most ${MAX_KEY_LENGTH} characters.`);
  }
  // The checked parts have their fields in the schema's order, however the sender spelt them.
  // Hashes are stored, so changing what goes into one would turn a retry across an upgrade into a refusal.
  const parts = [request.method, request.route.path, params, body];
  const { dryRun, ...asked } = (query ?? {}) as { dryRun?: boolean };
  if (Object.keys(asked).length > 0) parts.push(asked);
  return {
    // Senders with no key are told apart by their addresses.
    key: actor === nobody ? shortHash(`${request.ip} ${key}`) : key,
    hash: shortHash(JSON.stringify(parts), upload),
  };
}
