import { z } from "zod";
import { ById } from "../../protocol/fields.js";
import { Key, MadeKey, NewKey } from "../../protocol/keys/key.js";
import { route } from "../platform/http/route.js";
import { listKeys, makeKey, revokeKey } from "./keys.js";

export const keyRoutes = [
  route({
    method: "get",
    path: "/keys",
    summary: "List the keys in use",
    access: [],
    answer: z.array(Key),
    handle: ({ house }) => listKeys(house),
  }),
  route({
    method: "get",
    path: "/keys/current",
    summary: "Describe the key that was sent",
    access: ["secretary", "lane", "sheet"],
    answer: Key,
    handle: ({ actor }) => actor,
  }),
  route({
    method: "post",
    path: "/keys",
    summary: "Make a key",
    access: ["lane"],
    body: NewKey,
    answer: MadeKey,
    status: 201,
    handle: ({ house, actor, body }) => makeKey(house, actor, body),
  }),
  route({
    method: "delete",
    path: "/keys/{id}",
    summary: "Revoke a key",
    access: ["lane"],
    params: ById,
    answer: Key,
    handle: ({ house, actor, params }) => revokeKey(house, actor, params.id),
  }),
];
