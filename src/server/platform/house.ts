import type { Logger } from "pino";
import type { Seasons } from "../leagues/store/seasons.js";
import type { SheetCache } from "../sheets/cache.js";
import type { LeagueHooks } from "../sheets/league-hooks.js";
import type { BallWriter } from "../sheets/save-ball.js";
import type { KeyRing } from "./access/key-ring.js";
import type { Database } from "./database/database.js";
import type { Live } from "./live/live.js";
import type { Metrics } from "./metrics.js";

/** The running parts of one server, as every feature gets them. Bowlers call a centre a house. */
export interface House {
  database: Database;
  /** Short for `database.prisma`. */
  db: Database["prisma"];
  log: Logger;
  metrics: Metrics;
  live: Live;
  keys: KeyRing;
  sheets: SheetCache;
  writeBall: BallWriter;
  leagues: LeagueHooks;
  seasons: Seasons;
  /** The address at which phones reach this server. */
  url: string;
  /** Aborts when the server stops, for whatever keeps a timer. */
  stopping: AbortSignal;
}
