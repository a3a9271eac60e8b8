import { lchownSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** What root makes in a service's folder must be handed to the service, which could not otherwise change it. */
export function handToOwnerOf(folder: string, path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(folder);
  if (uid === 0) return;
  lchownSync(path, uid, gid);
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    const inner = join(path, entry.name);
    if (entry.isDirectory()) handToOwnerOf(folder, inner);
    else lchownSync(inner, uid, gid);
  }
}
