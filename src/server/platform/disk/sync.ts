import fs from "node:fs";

export const isNotPermitted = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "EPERM";

/** Makes a file's contents, or a folder's list of names, outlast a power cut. */
export function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  const descriptor = fs.openSync(path, isFolder ? "r" : "r+");
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    // Windows cannot sync a folder. Its file system keeps a journal of names instead.
    if (!(isFolder && isNotPermitted(error))) throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}
