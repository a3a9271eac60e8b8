import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { Refusal, refuse } from "../../../scoring/refusal.js";
import { transactionOptions, type Database } from "./database.js";
import { PrismaClient } from "./generated/client.js";
import { backendOf, closeWhenSilent } from "./silence.js";
import { longTransactions } from "./sql.js";

// Set after connecting. As options of the connection, a pooler would drop them, and so would `?options=` in the URL.
const SETTINGS = [
  "SET timezone = 'UTC'", // Prisma sends instants without a zone
  "SET DateStyle = 'ISO, YMD'",
  "SET synchronous_commit = on",
  "SET statement_timeout = '60s'",
  "SET idle_in_transaction_session_timeout = '30s'", // frees the locks of a server that has stalled
  // The schema that our tables are in already, or else the first that the role can use.
  `SELECT set_config('search_path', coalesce(
     (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('"Centre"')),
     quote_ident(current_schema()), ''), false)`,
].join("; ");

export async function openPostgres(url: string): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    max: 16,
    connectionTimeoutMillis: 5000,
    async onConnect(client) {
      // A lost connection fails its own query. Without a listener here and on the pool it would end the process too.
      client.on("error", () => {});
      await closeWhenSilent(client, url);
      await client.query(SETTINGS);
    },
  });
  pool.on("error", () => {});

  let schema: string | undefined;
  try {
    await checkKeepsSessions(pool);
    schema = (await pool.query("SELECT current_schema() AS name")).rows[0].name ?? undefined;
  } catch (error) {
    await pool.end();
    throw error instanceof Refusal ? error : unreachable(error as NodeJS.ErrnoException);
  }

  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema }), transactionOptions });
  return {
    prisma,
    oneConnection: false,
    withSql: longTransactions(prisma),
    async tidyUp() {}, // a Postgres server does its own, in the background
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}

function unreachable({ message, code }: NodeJS.ErrnoException): Refusal {
  const advice = /SELF_SIGNED|UNABLE_TO_VERIFY/.test(code ?? "")
    ? " Add sslrootcert=FILE to it to trust that certificate, or sslmode=no-verify to encrypt without checking."
    : "";
  return new Refusal("database_unreachable", `Cannot reach the database in DATABASE_URL: ${message || code}.${advice}`);
}

/** A pooler that lends its connections a transaction at a time would lose our settings, and hand them to others. */
async function checkKeepsSessions(pool: pg.Pool): Promise<void> {
  const clients: pg.PoolClient[] = [];
  const backends: number[] = [];
  try {
    clients.push(await pool.connect());
    clients.push(await pool.connect());
    for (const client of clients) backends.push(await backendOf(client), await backendOf(client));
  } finally {
    for (const client of clients) client.release();
  }
  const [first, firstAgain, second, secondAgain] = backends;
  if (first === firstAgain && second === secondAgain && first !== second) return;
  refuse(
    "pooled_by_transaction",
    "DATABASE_URL leads to a pooler that shares connections, so set its pool_mode to session or connect to Postgres directly.",
  );
}
