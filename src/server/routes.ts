import { backupRoutes } from "./backup/routes.js";
import { bowlerRoutes } from "./bowlers/routes.js";
import { centreRoutes } from "./centre/routes.js";
import { displayRoutes } from "./displays/routes.js";
import { fileRoutes } from "./import/routes.js";
import { keyRoutes } from "./keys/routes.js";
import { laneRoutes } from "./lanes/routes.js";
import { leagueRoutes } from "./leagues/routes/leagues.js";
import { openApiRoute } from "./platform/http/openapi.js";
import type { Route } from "./platform/http/route.js";
import { lineupRoutes } from "./sheets/lineup-routes.js";
import { sheetRoutes } from "./sheets/routes.js";

/** Express tries them in order, so a ball's route comes first. */
export const routes: Route[] = [
  sheetRoutes, // one a line
  lineupRoutes,
  laneRoutes,
  bowlerRoutes,
  leagueRoutes,
  centreRoutes,
  keyRoutes,
  fileRoutes,
  backupRoutes,
  openApiRoute(() => routes),
  displayRoutes,
].flat();
