import type { Agent } from "node:https";
import type AsyncLock from "async-lock";
import type { Logger } from "pino";
import type { KeyRing } from "./access/key-ring.js";
import type { Database, Reader } from "./database/database.js";
import type { DatabasePlace } from "./database/open.js";
import type { Live } from "./live/live.js";
import type { Metrics } from "./metrics.js";

/** Where a centre's data and its backups are kept. */
export interface Storage extends DatabasePlace {
  /** The folder for automatic backups, if not `backups` in the data folder. */
  backups?: string;
  /** How much room they may take. */
  backupsBytes?: number;
}

/** How mail and push leave the building. */
export interface Carriers {
  /** Without it there is no mail. */
  smtpUrl?: string;
  mailFrom?: string;
  /** Makes the connections to the push services, if not Node's own agent. */
  pushAgent?: Agent;
}

/** The running parts of one server, as every feature gets them. Bowlers call a centre a house. */
export interface House {
  storage: Storage;
  carriers: Carriers;
  database: Database;
  /** For reading. To write, run a command. */
  db: Reader;
  log: Logger;
  metrics: Metrics;
  live: Live;
  keys: KeyRing;
  /** Runs this server's changes to one thing one at a time, so that they are broadcast in order and seldom collide. */
  turns: AsyncLock;
  /** The address at which phones reach this server. */
  url: string;
  /** Aborts when the server stops, for whatever keeps a timer. */
  stopping: AbortSignal;
}
