import type { HealthCheck } from "../../protocol/health/routes.js";
import { backupsOf, holdsData } from "../backup/keeper.js";
import { centreRow } from "../centre/centre.js";
import type { CallOf, Handlers } from "../platform/http/route.js";
import {
  checkBackupDisk,
  checkBackups,
  checkClock,
  checkDatabase,
  checkDisk,
  checkScreens,
  checkVersion,
  lastSavedIn,
} from "./checks.js";
import { checkMessages } from "./messages.js";

/** What needs the database is left out while that is unwell, so that the page can still say so. */
async function checkHealth({ house, query }: CallOf<"GET /health">): Promise<HealthCheck[]> {
  const { storage, db } = house;
  const device = query.now ? new Date(query.now) : undefined;
  const database = await checkDatabase(house.database);
  const isWell = database.advice === null;
  const needed = !isWell || (await holdsData(db));
  const clocks = isWell ? { ...(await centreRow(db)), lastSaved: await lastSavedIn(db) } : {};
  return [
    database,
    await checkBackups(storage, { needed, failure: backupsOf(house).failure, serving: true }),
    await checkDisk(storage),
    checkClock({ ...clocks, device }),
    ...(isWell ? [await checkScreens(db), ...(await checkMessages(db))] : []),
    await checkBackupDisk(storage, needed),
    checkVersion(),
  ];
}

export const healthHandlers = { "GET /health": checkHealth } satisfies Partial<Handlers>;
