import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { refuse } from "../../../scoring/refusal.js";
import { transactionOptions, type Database, type Sql } from "./database.js";
import { PrismaClient } from "./generated/client.js";

const SETTINGS = [
  "timezone=UTC", // Prisma sends instants without a zone
  "synchronous_commit=on",
  "statement_timeout=60s",
  "idle_in_transaction_session_timeout=30s", // frees the locks of a server that has stalled
];

export async function openPostgres(url: string): Promise<Database> {
  // No `query_timeout`: it can hand a connection back to the pool with its transaction still open.
  const pool = new pg.Pool({
    connectionString: url,
    options: SETTINGS.map((setting) => `-c ${setting}`).join(" "),
    max: 16,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  });
  // A lost connection fails its own query. Without these listeners it would end the process too.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    refuse("database_unreachable", `Cannot reach the database in DATABASE_URL: ${message || code}.`);
  }

  const prisma = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions });
  return {
    prisma,
    oneConnection: false,
    withSql: (work) => withSql(pool, work),
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}

async function withSql<T>(pool: pg.Pool, work: (sql: Sql) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    const result = await work({
      script: (sql) => client.query(sql),
      query: async (sql, values) => (await client.query(sql, values)).rows,
    });
    await client.query("COMMIT");
    return result;
  } finally {
    client.release(true); // closing the connection rolls back whatever did not commit
  }
}
