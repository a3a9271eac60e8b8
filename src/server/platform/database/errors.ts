import { Prisma } from "./generated/client.js";

interface AdapterError {
  cause?: { originalCode?: string; code?: string };
}

/** Postgres's own code, wherever Prisma and its adapters have put it. */
function sqlState(error: unknown): string | undefined {
  const meta = error instanceof Prisma.PrismaClientKnownRequestError ? error.meta : undefined;
  const { cause } = (meta?.driverAdapterError ?? error ?? {}) as AdapterError;
  return cause?.originalCode ?? cause?.code;
}

export const isDuplicate = (error: unknown): boolean => sqlState(error) === "23505";

export const isDeadlock = (error: unknown): boolean => sqlState(error) === "40P01";

/** Whether the database is away, full, read-only or too busy, as opposed to a fault of ours. */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code } = error as NodeJS.ErrnoException;
  return (
    /^(08|25006|25P03|40|53|55P03|57|58)/.test(sqlState(error) ?? "") ||
    /^(P10\d\d|P2024|P2028|P2037|E(?!RR_)[A-Z_]+)$/.test(code ?? "") ||
    // `pg` gives these no code, and the adapter names the rest by their kind alone.
    /Connection terminated|timeout exceeded when trying to connect|not queryable|DatabaseNotReachable|ConnectionClosed|SocketTimeout|Can't reach database|closed the connection/.test(
      error.message,
    )
  );
}
