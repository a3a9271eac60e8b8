import { Prisma } from "./generated/client.js";

interface AdapterError {
  cause?: { originalCode?: string; code?: string; originalMessage?: string; message?: string };
}

/** What Postgres itself said, wherever Prisma and its adapters have put it. */
function reportOf(error: unknown): AdapterError["cause"] {
  const meta = error instanceof Prisma.PrismaClientKnownRequestError ? error.meta : undefined;
  return ((meta?.driverAdapterError ?? error ?? {}) as AdapterError).cause;
}

function sqlState(error: unknown): string {
  const report = reportOf(error);
  return report?.originalCode ?? report?.code ?? "";
}

/** An error's message, without the query that Prisma wraps around Postgres's own. */
export function causeOf(error: unknown): string {
  const report = reportOf(error);
  return (report?.originalMessage ?? report?.message ?? (error as Error).message).trim().replace(/\.$/, "");
}

export const isDuplicate = (error: unknown): boolean => sqlState(error) === "23505";

export const isDeadlock = (error: unknown): boolean => sqlState(error) === "40P01";

/** A value that does not fit its column, or a broken constraint. */
export const isBadData = (error: unknown): boolean => /^2[23]/.test(sqlState(error));

/** The role lacks a right, or any schema to work in. */
export const isForbidden = (error: unknown): boolean => ["42501", "3F000"].includes(sqlState(error));

/** A table's or an index's file is corrupt or missing. */
export const isDamage = (error: unknown): boolean => ["XX001", "XX002", "58P01"].includes(sqlState(error));

/** Whether the database is away, full, read-only or too busy, as opposed to a fault of ours. */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code } = error as NodeJS.ErrnoException;
  return (
    /^(08|25006|25P03|40|53|55P03|57|58)/.test(sqlState(error)) ||
    /^(P10\d\d|P2024|P2028|P2037|E(?!RR_)[A-Z_]+)$/.test(code ?? "") ||
    // `pg` gives these no code, and the adapter names the rest by their kind alone.
    /Connection terminated|timeout exceeded when trying to connect|not queryable|DatabaseNotReachable|ConnectionClosed|SocketTimeout|Can't reach database|closed the connection/.test(
      error.message,
    )
  );
}
