// No schemas here, so that pages can import it.

/** Why a backup was taken, in its file's name and in words. */
export const BACKUP_REASONS = {
  daily: "Daily",
  "league-night": "After a league night",
  asked: "Asked for at the desk",
  upgrade: "Before an upgrade",
  deletion: "Before a league was deleted",
  restore: "Before a restore",
  restored: "After a restore",
} as const;
