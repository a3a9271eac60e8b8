import { Key } from "../../protocol/keys/key.js";
import type { Handlers } from "../platform/http/route.js";
import { listLinks, makeLinks } from "./bowler-links.js";
import { listKeys, listMatchKeys, makeKey, revokeKey } from "./keys.js";

export const keyHandlers = {
  "GET /keys": ({ house }) => listKeys(house),
  "GET /keys/current": ({ actor }) => Key.parse(actor),
  "GET /leagues/{id}/match-keys": (call) => listMatchKeys(call, call.params.id),
  "GET /leagues/{id}/bowler-links": listLinks,
  "POST /leagues/{id}/bowler-links": makeLinks,
  "POST /keys": (call) => makeKey(call, call.body),
  "DELETE /keys/{id}": (call) => revokeKey(call, call.params.id),
} satisfies Partial<Handlers>;
