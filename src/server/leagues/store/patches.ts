// A whole season's patch is megabytes of JSON, and the lanes would wait while it was saved and backed up. So a long one
// is stored as a single JSON string: the same JSON, deflated, in base 64.
import { deflateSync, inflateSync } from "node:zlib";
import { z } from "zod";
import type { Patch } from "../../../league/history/patch.js";
import { onePer } from "../../platform/one-per.js";

const LONGEST_PLAIN = 16 * 1024;

export const StoredPatch = z.array(
  z.object({ path: z.array(z.string()), before: z.unknown().optional(), after: z.unknown().optional() }),
);

/** It is worked out once for each patch, so asking before the transaction saves time in it. */
export const storedPatchOf = onePer((patch: Patch): Patch | string => {
  const json = JSON.stringify(patch);
  return json.length > LONGEST_PLAIN ? deflateSync(json, { level: 3 }).toString("base64") : patch;
});

export function patchFromStored(stored: unknown): Patch {
  if (typeof stored !== "string") return StoredPatch.parse(stored);
  return StoredPatch.parse(JSON.parse(inflateSync(Buffer.from(stored, "base64")).toString()));
}
