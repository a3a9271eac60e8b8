import { z } from "zod";
import {
  Bowler,
  BowlerName,
  BowlerRecord,
  BowlerSearch,
  GameSearch,
  Merge,
  PastGame,
} from "../../protocol/bowlers/bowler.js";
import { ById, Empty } from "../../protocol/fields.js";
import { paged } from "../platform/http/paging.js";
import { route } from "../platform/http/route.js";
import { eraseBowler, mergeBowlers, renameBowler } from "../records/identity.js";
import { bowlerRecord, pastGames } from "../records/record.js";
import { createBowler, listBowlers } from "./bowlers.js";

export const bowlerRoutes = [
  route({
    method: "get",
    path: "/bowlers",
    summary: "List or find bowlers",
    access: "public",
    query: BowlerSearch,
    answer: z.array(Bowler),
    handle: async (call) => paged(call, await listBowlers(call.house.db, call.query)),
  }),
  route({
    method: "post",
    path: "/bowlers",
    summary: "Add a bowler",
    access: ["secretary"],
    body: BowlerName,
    answer: Bowler,
    status: 201,
    handle: ({ house, body }) => createBowler(house.db, body.name),
  }),
  route({
    method: "get",
    path: "/bowlers/{id}",
    summary: "Read a bowler, with statistics for each discipline",
    access: "public",
    params: ById,
    answer: BowlerRecord,
    handle: ({ house, params }) => bowlerRecord(house, params.id),
  }),
  route({
    method: "get",
    path: "/bowlers/{id}/games",
    summary: "List a bowler's games, the latest first",
    access: "public",
    params: ById,
    query: GameSearch,
    answer: z.array(PastGame),
    handle: async (call) => paged(call, await pastGames(call.house, call.params.id, call.query)),
  }),
  route({
    method: "patch",
    path: "/bowlers/{id}",
    summary: "Rename a bowler",
    access: [],
    params: ById,
    body: BowlerName,
    answer: Bowler,
    handle: ({ house, actor, params, body }) => renameBowler(house, actor, params.id, body.name),
  }),
  route({
    method: "post",
    path: "/bowlers/{id}/merge",
    summary: "Merge a bowler into another record of the same person",
    access: [],
    params: ById,
    body: Merge,
    answer: Bowler,
    handle: ({ house, actor, params, body }) => mergeBowlers(house, actor, params.id, body.into),
  }),
  route({
    method: "post",
    path: "/bowlers/{id}/erase",
    summary: "Remove a bowler's name and keep the scores",
    access: [],
    params: ById,
    body: Empty,
    answer: Bowler,
    handle: ({ house, actor, params }) => eraseBowler(house, actor, params.id),
  }),
];
