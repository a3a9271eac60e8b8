import { createHash } from "node:crypto";
import type { Changed } from "../../protocol/sheets/sheet.js";
import { Refusal } from "../../scoring/refusal.js";
import { isDuplicate } from "../platform/database/errors.js";
import { reject, Rejection } from "../platform/http/rejection.js";
import type { Call } from "../platform/http/route.js";
import { readSheet } from "./load.js";
import { changeId, sheetView } from "./view.js";

const MAX_KEY_LENGTH = 200;

/** The sender's id for a change, and a hash of the request that carried it. It is saved with the change. */
export interface RequestId {
  key: string;
  hash: string;
}

function requestIdOf({ request, params, body }: Call): RequestId | undefined {
  const key = request.get("Idempotency-Key");
  if (!key) return undefined;
  if (key.length > MAX_KEY_LENGTH)
    reject(400, "malformed", `An Idempotency-Key has at most ${MAX_KEY_LENGTH} characters.`);
  // The checked body has its fields in the schema's order, however the sender spelt it.
  const text = JSON.stringify([request.method, request.route.path, params, body]);
  return { key, hash: createHash("sha256").update(text).digest("base64url").slice(0, 22) };
}

/**
 * Makes a change at most once. A repeat either is refused, since the sheet has moved on, or runs into the unique
 * index on its id. Only then do we look for the original, so a first try costs no extra query.
 */
export async function once<T>(
  call: Call,
  change: (request: RequestId | undefined) => Promise<T>,
  repeat: (original: { sheetId: string; version: number }) => Promise<T>,
): Promise<T> {
  const request = requestIdOf(call);
  try {
    return await change(request);
  } catch (error) {
    const revoked = error instanceof Rejection && error.status === 401;
    if (!request || revoked || !(error instanceof Refusal || isDuplicate(error))) throw error;
    const original = await call.house.db.change.findUnique({
      where: { keyId_requestKey: { keyId: call.actor.id, requestKey: request.key } },
    });
    if (!original) throw error;
    if (original.requestHash !== request.hash) {
      reject(
        422,
        "key_reused",
        "That Idempotency-Key was used for a different request. Make a new one for each change.",
      );
    }
    call.response.status(200);
    return repeat(original);
  }
}

/** `once`, for a change to one sheet. */
export function changeOnce<T>(
  call: Call,
  change: (request: RequestId | undefined) => Promise<T>,
): Promise<T | Changed> {
  return once<T | Changed>(call, change, async ({ sheetId, version }) => ({
    change: changeId(sheetId, version),
    sheet: sheetView(await readSheet(call.house, sheetId)),
  }));
}
