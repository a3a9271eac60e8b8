import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById } from "../fields.js";
import { Key, MadeKey, NewKey } from "./key.js";
import { BowlerLinks, MadeLinks, NewLinks } from "./links.js";

export const keyRoutes = {
  "GET /keys": {
    summary: "List the keys in use",
    access: [],
    answer: z.array(Key),
  },
  "GET /keys/current": {
    summary: "Describe the key that was sent",
    access: ["secretary", "treasurer", "counter", "lane", "sheet", "match", "bowler", "director"],
    answer: Key,
  },
  "GET /leagues/{id}/match-keys": {
    summary: "List the keys that have been made for a league's matches",
    access: ["secretary"],
    params: ById,
    answer: z.array(Key),
  },
  "GET /leagues/{id}/bowler-links": {
    summary: "List which of a league's bowlers have a link to their own page",
    access: ["secretary"],
    params: ById,
    answer: BowlerLinks,
  },
  "POST /leagues/{id}/bowler-links": {
    summary: "Make bowlers' keys, to hand out or to go by mail. A repeat gives those to hand out new secrets",
    access: ["secretary"],
    params: ById,
    body: NewLinks,
    answer: MadeLinks,
    status: 201,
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
