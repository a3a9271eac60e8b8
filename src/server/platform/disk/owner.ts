import { lchownSync, lstatSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * What root makes for a service must be handed to the owner of its data folder, which could not otherwise change it.
 * Give only a path that is Pindeck's own. No link is followed.
 */
export function handToOwnerOf(data: string, path: string): void {
  if (process.getuid?.() !== 0) return;
  const owner = statSync(data, { throwIfNoEntry: false });
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!owner || !entry || owner.uid === 0) return;
  if (entry.uid === 0) lchownSync(path, owner.uid, owner.gid);
  if (entry.isDirectory()) for (const name of readdirSync(path)) handToOwnerOf(data, join(path, name));
}
