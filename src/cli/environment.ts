import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../scoring/refusal.js";
import { GB } from "../server/platform/disk/space.js";
import type { Storage } from "../server/platform/house.js";

/** An empty setting, as a compose file leaves behind, is no setting. */
export const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

export function urlSetting(name: string, ...schemes: string[]): string | undefined {
  const url = setting(name);
  if (url && !(URL.canParse(url) && schemes.includes(new URL(url).protocol.slice(0, -1)))) {
    refuse("bad_setting", `${name} must be an address that starts with ${schemes[0]}://.`);
  }
  return url;
}

export const publicUrl = (): string | undefined =>
  urlSetting("PINDECK_PUBLIC_URL", "http", "https")?.replace(/\/+$/, "");

export function storageOf(data: string): Storage {
  const gigabytes = setting("PINDECK_BACKUPS_GB");
  if (gigabytes && !(Number(gigabytes) > 0)) {
    refuse("bad_setting", "PINDECK_BACKUPS_GB is how many gigabytes the backups may take, such as 5.");
  }
  return {
    data,
    databaseUrl: setting("DATABASE_URL"),
    backups: setting("PINDECK_BACKUPS"),
    backupsBytes: gigabytes ? Number(gigabytes) * GB : undefined,
  };
}

/** Where a server notes its PINDECK_BACKUPS. */
export const backupsNoteIn = (data: string): string => join(data, "backups-folder");

/** For mending a centre from a terminal, which seldom has the settings of its service. */
export function storageAsServed(data: string): Storage {
  const storage = storageOf(data);
  const note = backupsNoteIn(data);
  if (storage.backups || !existsSync(note)) return storage;
  return { ...storage, backups: readFileSync(note, "utf8") || undefined };
}
