import type { Prisma, PrismaClient } from "./generated/client.js";

/** Plain SQL, for what Prisma's models cannot say: making, copying and dropping tables. */
export interface Sql {
  /** Any number of statements. */
  script(sql: string): Promise<unknown>;
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
}

export type WithSql = <T>(
  work: (sql: Sql, db: Prisma.TransactionClient) => Promise<T>,
  isolationLevel?: Prisma.TransactionIsolationLevel,
) => Promise<T>;

const DAY_MS = 24 * 60 * 60_000;

export const quotedName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function sqlOf(db: Prisma.TransactionClient): Sql {
  return {
    // Prisma sends one statement at a time, and EXECUTE takes several.
    script: (sql) => db.$executeRawUnsafe(`DO $do$ BEGIN EXECUTE $script$${sql}$script$; END $do$`),
    query: (sql, values = []) => db.$queryRawUnsafe(sql, ...values),
  };
}

/** Gives transactions with no limit on their time, which a migration, a backup and a restore need. */
export function longTransactions(prisma: PrismaClient): WithSql {
  return (work, isolationLevel) =>
    prisma.$transaction(
      async (db) => {
        await db.$executeRaw`SET LOCAL statement_timeout = 0`;
        return work(sqlOf(db), db);
      },
      { timeout: DAY_MS, isolationLevel },
    );
}
