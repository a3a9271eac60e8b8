// The embedded database's files, in the data folder.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { refuse } from "../../../scoring/refusal.js";
import { handToOwnerOf } from "../disk/owner.js";
import { syncPath } from "../disk/sync.js";
import { lockFolder } from "./folder-lock.js";

/** What a server leaves in a data folder, besides its backups. */
const SIGNS_OF_USE = ["postgres", "address", "tickets"];

export const filesIn = (data: string): string => join(data, "postgres");

export function wasUsed(data: string): boolean {
  // Another disk may be mounted there before the first start.
  const backups = existsSync(join(data, "backups")) ? readdirSync(join(data, "backups")) : [];
  return (
    backups.some((name) => name.startsWith("pindeck-")) || SIGNS_OF_USE.some((name) => existsSync(join(data, name)))
  );
}

export function checkWasUsed(data: string): void {
  if (wasUsed(data)) return;
  refuse("no_data", `There is no Pindeck data in ${resolve(data)}, so give the server's folder with --data.`);
}

export function refuseUnreadable(data: string, cause: string): never {
  const advice = `Nothing was changed. To list the backups and restore one, run: pindeck doctor --data "${resolve(data)}"`;
  return refuse("folder_unreadable", `Cannot open the database in ${resolve(data)}: ${cause}. ${advice}`);
}

/** Returns the function that lets the folder go. */
export async function claim(data: string): Promise<() => Promise<void>> {
  const folder = resolve(data);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return await lockFolder(folder);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    return refuse("folder_unwritable", `Cannot use ${folder} as the data folder: ${error.message}.`);
  }
}

/** Makes the database on a first start. PGlite would make a new one over any that lacks its version file. */
export async function createIfNew(data: string): Promise<void> {
  if (!wasUsed(data)) await create(filesIn(data));
  if (!existsSync(join(filesIn(data), "PG_VERSION"))) throw new Error("some or all of its files are missing");
}

/**
 * Puts a new database in the place of one that cannot be read, once `fill` has made it in the data folder that it is
 * given. Answers with where the old one is kept, if there was one.
 */
export async function replaceDatabase(
  data: string,
  fill: (draft: string) => Promise<unknown>,
): Promise<string | undefined> {
  const [files, draft] = [filesIn(resolve(data)), resolve(data, "restoring")];
  const unlock = await claim(data);
  try {
    rmSync(draft, { recursive: true, force: true });
    await fill(draft);
    const aside = existsSync(files) ? `${files}.damaged-${Date.now()}` : undefined;
    if (aside) renameSync(files, aside);
    renameSync(filesIn(draft), files);
    syncPath(data);
    handToOwnerOf(data, files);
    return aside;
  } finally {
    rmSync(draft, { recursive: true, force: true });
    await unlock();
  }
}

/** Made aside and then renamed, so that an interrupted first start leaves no half of a database behind. */
async function create(files: string): Promise<void> {
  const draft = `${files}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(resolve(draft))).close();
  for (const file of ["", ...readdirSync(draft, { recursive: true, encoding: "utf8" })]) syncPath(join(draft, file));
  renameSync(draft, files);
  syncPath(join(files, ".."));
}

/** Temporary tables outlive the process here, since no postmaster clears them. Their files begin with a `t`. */
export function removeTemporaryFiles(data: string): void {
  const base = join(filesIn(data), "base");
  for (const file of readdirSync(base, { recursive: true, encoding: "utf8" })) {
    if (/[\\/](t\d+_\d+|pgsql_tmp\d)[^\\/]*$/.test(file)) rmSync(join(base, file), { recursive: true, force: true });
  }
}
