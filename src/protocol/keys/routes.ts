import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById } from "../fields.js";
import { Key, MadeKey, NewKey } from "./key.js";

export const keyRoutes = {
  "GET /keys": {
    summary: "List the keys in use",
    access: [],
    answer: z.array(Key),
  },
  "GET /keys/current": {
    summary: "Describe the key that was sent",
    access: ["secretary", "treasurer", "counter", "lane", "sheet", "match"],
    answer: Key,
  },
  "GET /leagues/{id}/match-keys": {
    summary: "List the keys that have been made for a league's matches",
    access: ["secretary"],
    params: ById,
    answer: z.array(Key),
  },
  "POST /keys": {
    summary: "Make a key. A repeat gives it a new secret, and the old one stops",
    access: ["secretary", "lane"],
    body: NewKey,
    answer: MadeKey,
    status: 201,
  },
  "DELETE /keys/{id}": {
    summary: "Revoke a key",
    access: ["secretary", "lane"],
    params: ById,
    answer: Key,
  },
} as const satisfies Contracts;
