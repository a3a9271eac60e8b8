// Every route. Pages import only the types from here, so that no schema reaches a browser.
import type { z } from "zod";
import { attendanceRoutes } from "./attendance/routes.js";
import { backupRoutes } from "./backup/routes.js";
import { bowlerRoutes } from "./bowlers/routes.js";
import { centreRoutes } from "./centre/routes.js";
import type { Contracts } from "./contract.js";
import { displayRoutes } from "./displays/routes.js";
import { fileRoutes } from "./files/routes.js";
import { healthRoutes } from "./health/routes.js";
import { historyRoutes } from "./history/routes.js";
import { keyRoutes } from "./keys/routes.js";
import { laneRoutes } from "./lanes/routes.js";
import { leagueReadRoutes } from "./leagues/read-routes.js";
import { leagueWriteRoutes } from "./leagues/write-routes.js";
import { ownPageRoutes } from "./me/routes.js";
import { messageRoutes } from "./messages/routes.js";
import { moneyRoutes } from "./money/routes.js";
import { potRoutes } from "./pots/routes.js";
import { sharingRoutes } from "./sharing/routes.js";
import { sheetRoutes } from "./sheets/routes.js";
import { tournamentRoutes } from "./tournaments/routes.js";

/** Express tries them in order, so a ball's route comes first. */
export const contracts = {
  ...sheetRoutes,
  ...laneRoutes,
  ...bowlerRoutes,
  ...leagueWriteRoutes,
  ...leagueReadRoutes,
  ...historyRoutes,
  ...moneyRoutes,
  ...potRoutes,
  ...tournamentRoutes,
  ...attendanceRoutes,
  ...messageRoutes,
  ...ownPageRoutes,
  ...sharingRoutes,
  ...centreRoutes,
  ...keyRoutes,
  ...fileRoutes,
  ...backupRoutes,
  ...healthRoutes,
  ...displayRoutes,
  "GET /openapi.json": {
    summary: "Describe this API in OpenAPI 3.1",
    access: "public",
    answer: ["application/json"],
  },
} as const satisfies Contracts;

export type Api = typeof contracts;

/** As `GET /leagues/{id}`. */
export type RouteName = keyof Api;

type Part = "params" | "query" | "body" | "answer";

/** A part of a route as it is sent. */
export type Sent<Name extends RouteName, Which extends Part> =
  Api[Name] extends Record<Which, infer Schema extends z.ZodType> ? z.input<Schema> : undefined;

/** A part of a route once its schema has checked it, with the defaults filled in. */
export type Checked<Name extends RouteName, Which extends Part> =
  Api[Name] extends Record<Which, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

export type AnswerOf<Name extends RouteName> = Name extends RouteName ? Checked<Name, "answer"> : never;
