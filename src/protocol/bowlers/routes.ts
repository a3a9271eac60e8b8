import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById, DryRun, Empty } from "../fields.js";
import { SPREADSHEET_TYPES, SpreadsheetFormat } from "../files/routes.js";
import { Bowler, BowlerName, BowlerRecord, BowlerSearch, GameSearch, Merge, Merged, PastGame } from "./bowler.js";
import { PrivateEdit, PrivateRecord } from "./private.js";
import { GameFilter } from "./game-filter.js";
import { Study } from "./study.js";

export const bowlerRoutes = {
  "GET /bowlers": {
    summary: "List or find bowlers",
    access: "public",
    query: BowlerSearch,
    answer: z.array(Bowler),
  },
  "POST /bowlers": {
    summary: "Add a bowler",
    access: ["secretary"],
    body: BowlerName,
    answer: Bowler,
    status: 201,
  },
  "GET /bowlers/{id}": {
    summary: "Read a bowler, with statistics for each discipline",
    access: "public",
    params: ById,
    answer: BowlerRecord,
  },
  "GET /bowlers/{id}/games": {
    summary: "List a bowler's games, the latest first",
    access: "public",
    params: ById,
    query: GameSearch,
    answer: z.array(PastGame),
  },
  "GET /bowlers/{id}/statistics": {
    summary: "Study a bowler's games in one discipline, by league, by season or the last so many",
    access: "public",
    params: ById,
    query: GameFilter,
    answer: Study,
  },
  "GET /bowlers/{id}/export/games.{format}": {
    summary: "Export a bowler's games",
    access: "public",
    costly: true,
    params: ById.extend({ format: SpreadsheetFormat }),
    query: GameFilter,
    answer: SPREADSHEET_TYPES,
  },
  "PATCH /bowlers/{id}": {
    summary: "Rename a bowler",
    access: [],
    params: ById,
    body: BowlerName,
    answer: Bowler,
  },
  "GET /bowlers/{id}/private": {
    summary: "Read a bowler's private details",
    access: [],
    params: ById,
    answer: PrivateRecord,
  },
  "PUT /bowlers/{id}/private": {
    summary: "Set a bowler's member number or e-mail address, or shorten the name that the public sees",
    access: [],
    params: ById,
    body: PrivateEdit,
    answer: PrivateRecord,
  },
  "POST /bowlers/{id}/merge": {
    summary: "Merge a bowler into another record of the same person",
    access: [],
    params: ById,
    query: DryRun,
    body: Merge,
    answer: Merged,
  },
  "POST /bowlers/{id}/erase": {
    summary: "Remove a bowler's name and keep the scores",
    access: [],
    params: ById,
    body: Empty,
    answer: Bowler,
  },
} as const satisfies Contracts;
