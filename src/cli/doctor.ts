// The desk's health page, for a server that will not start. It migrates nothing and makes no database.
import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import type { HealthCheck } from "../protocol/health/routes.js";
import { Refusal } from "../scoring/refusal.js";
import { BackupFolder } from "../server/backup/folder.js";
import { holdsData } from "../server/backup/keeper.js";
import { centreRow } from "../server/centre/centre.js";
import * as checks from "../server/health/checks.js";
import { wasUsed } from "../server/platform/database/data-folder.js";
import type { Database } from "../server/platform/database/database.js";
import { causeOf, isDamage } from "../server/platform/database/errors.js";
import { appliedMigrations, readMigrations } from "../server/platform/database/migrations.js";
import { connect } from "../server/platform/database/open.js";
import { DAMAGE_ADVICE } from "../server/platform/database/soundness.js";
import type { Storage } from "../server/platform/house.js";
import { storageAsServed } from "./environment.js";
import { explainRestoring } from "./restoring-advice.js";

type Finding = Omit<HealthCheck, "subject">;

/** What could be learnt from the database. */
interface Examined {
  database: Finding;
  needsBackups: boolean;
  needsRestoring?: boolean;
  clocks?: checks.Clocks;
  screens?: Finding;
}

export async function doctor({ data, port }: { data: string; port: number }): Promise<void> {
  const storage = storageAsServed(data);
  const { database, needsBackups, needsRestoring, clocks = {}, screens } = await examine(storage);
  const portFinding = await checkPort(port);
  const findings = [
    database,
    await checks.checkBackups(storage, { needed: needsBackups, serving: false }),
    await checks.checkDisk(storage),
    checks.checkClock(clocks),
    screens ?? { title: "Screens", finding: "The desk's Health page lists them while Pindeck runs.", advice: null },
    await checks.checkBackupDisk(storage, needsBackups || Boolean(needsRestoring)),
    portFinding,
    checks.checkVersion(),
  ];
  for (const { title, finding, advice } of findings) {
    console.log(`${advice ? "!!" : "ok"}  ${title}: ${finding}`);
    if (advice) console.log(`    ${advice}`);
  }
  if (needsRestoring) await explainRestoring(storage);
  if (database.advice) process.exitCode = 1;
}

async function examine(storage: Storage): Promise<Examined> {
  const say = checks.aboutDatabase;
  if (!storage.databaseUrl && !wasUsed(storage.data)) {
    const advice = "If this centre has bowled before, give its folder with --data.";
    const needsRestoring = (await new BackupFolder(storage).list().catch(() => [])).length > 0;
    return {
      database: say(`There is no Pindeck data in ${resolve(storage.data)}.`, advice),
      needsBackups: false,
      needsRestoring,
    };
  }
  let database: Database | undefined;
  try {
    database = await connect(storage);
    return await examineOpen(database);
  } catch (error) {
    const code = error instanceof Refusal ? error.code : undefined;
    if (code === "folder_locked") {
      return { database: say("A running Pindeck has it open. See Health at its desk."), needsBackups: true };
    }
    if (code === "folder_unreadable" || isDamage(error)) return damaged(`${causeOf(error).split(". Nothing")[0]}.`);
    return { database: say(`${causeOf(error)}.`, "Put that right, and run this again."), needsBackups: true };
  } finally {
    await database?.close();
  }
}

function damaged(finding: string): Examined {
  const database = checks.aboutDatabase(finding, "Have the disk checked, and restore a backup as shown below.");
  return { database, needsBackups: false, needsRestoring: true };
}

async function examineOpen(open: Database): Promise<Examined> {
  const applied = await open.withSql((sql) => appliedMigrations(sql));
  if (applied.length < readMigrations().length) {
    const finding = "It opens, and its tables will be brought up to date when Pindeck starts.";
    return { database: checks.aboutDatabase(finding), needsBackups: false };
  }
  const database = await checks.checkDatabase(open);
  if (database.advice === DAMAGE_ADVICE) return damaged(database.finding);
  const db = open.prisma;
  return {
    database,
    needsBackups: await holdsData(db),
    clocks: { ...(await centreRow(db)), lastSaved: await checks.lastSavedIn(db) },
    // While this has the embedded database open, no server has, and every screen is offline.
    screens: open.oneConnection ? undefined : await checks.checkScreens(db),
  };
}

async function checkPort(port: number): Promise<Finding> {
  const probe = createServer();
  try {
    await once(probe.listen(port), "listening");
    probe.close();
    return { title: "Port", finding: `Port ${port} is free.`, advice: null };
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "is in use" : "cannot be used";
    const advice = "Unless Pindeck itself is running there, stop what is, or choose another with --port.";
    return { title: "Port", finding: `Port ${port} ${cause}.`, advice };
  }
}
