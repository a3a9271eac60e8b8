import { z } from "zod";
import type { Contracts } from "../contract.js";
import { DryRun, Empty, Id } from "../fields.js";
import { MAX_BACKUP_BYTES } from "../limits.js";
import { BACKUP_REASONS } from "./reasons.js";

export const BackupReason = z.enum(Object.keys(BACKUP_REASONS) as (keyof typeof BACKUP_REASONS)[]);
export type BackupReason = z.infer<typeof BackupReason>;

/** One of the backups in the server's own folder. */
export const SavedBackup = z.object({
  name: z.string().describe("Its file's name"),
  takenAt: z.iso.datetime(),
  reason: BackupReason.describe("`upgrade`, `deletion` and `restore` were taken just before what they name"),
  bytes: z.int(),
});
export type SavedBackup = z.infer<typeof SavedBackup>;

/** What the server has now that a backup lacks. */
export const Losses = z.object({
  balls: z.int(),
  sheets: z.int().describe("Sheets that would go, or go back"),
  leagues: z.array(
    z.object({ name: z.string(), changes: z.int(), whole: z.boolean().describe("The backup has no such league") }),
  ),
  tournaments: z
    .array(
      z.object({
        name: z.string(),
        changes: z.int(),
        whole: z.boolean().describe("The backup has no such tournament"),
      }),
    )
    .optional()
    .describe("Left out when there is none"),
  returning: z.array(z.string()).describe("The leagues that only the backup has"),
  payments: z
    .array(
      z.object({
        league: z.string().describe("Its name, or the tournament's"),
        date: z.iso.date(),
        week: z.int().optional().describe("Left out in a tournament"),
        holder: z.string().nullable(),
        text: z.string(),
        cents: z.int(),
        by: z.string(),
      }),
    )
    .optional()
    .describe(
      "Every entry of a ledger, and every fee and prize of a tournament, to be made again. Left out when there is none",
    ),
  pots: z.int().optional().describe("Pots that would go, or go back. Left out when there is none"),
  bowlers: z.int(),
  keys: z.int(),
  displays: z.int(),
});
export type Losses = z.infer<typeof Losses>;

export const Restored = z.object({
  createdAt: z.iso.datetime().describe("When the backup was taken."),
  lost: Losses.optional().describe("Only in a dry run"),
  savedAs: z.string().optional().describe("The backup that holds what was replaced"),
});
export type Restored = z.infer<typeof Restored>;

const ByName = z.object({ name: Id });

export const backupRoutes = {
  "GET /backup": {
    summary: "Download everything, as it stands at one instant",
    access: [],
    answer: ["application/gzip"],
  },
  "GET /backups": {
    summary: "List the backups that the server keeps, newest first",
    access: [],
    answer: z.array(SavedBackup),
  },
  "POST /backups": {
    summary: "Add a backup to those that the server keeps",
    access: [],
    body: Empty,
    answer: SavedBackup,
    status: 201,
  },
  "GET /backups/{name}": {
    summary: "Download one of the backups that the server keeps",
    access: [],
    params: ByName,
    answer: ["application/gzip"],
  },
  "POST /backups/{name}/restore": {
    summary: "Go back to one of the backups that the server keeps",
    access: [],
    params: ByName,
    query: DryRun,
    body: Empty,
    answer: Restored,
  },
  "POST /restore": {
    summary: "Restore a backup from a file",
    access: [],
    query: DryRun.extend({
      replace: z.stringbool().default(false).describe("Without it, a server that has games or leagues refuses"),
    }),
    upload: MAX_BACKUP_BYTES,
    spooled: true,
    answer: Restored,
  },
} as const satisfies Contracts;
