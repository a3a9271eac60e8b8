import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { refuse } from "../../../scoring/refusal.js";
import { transactionOptions, type Database } from "./database.js";
import { durableOptions, syncPath } from "./durability.js";
import { lockFolder } from "./folder-lock.js";
import { PrismaClient } from "./generated/client.js";

const HOUSEKEEPING_MS = 5 * 60_000;

export async function openEmbedded(data: string): Promise<Database> {
  const folder = resolve(data);
  const unlock = await claim(folder);
  let pglite: PGlite;
  try {
    const files = join(folder, "postgres");
    if (!existsSync(files)) await create(files);
    pglite = await PGlite.create(files, durableOptions);
    await pglite.exec("SET timezone = 'UTC'");
  } catch (error) {
    await unlock();
    refuse("folder_unreadable", `Cannot open the database in ${folder}: ${(error as Error).message}.`);
  }

  // It has no background processes. Without these its log would grow for ever, and so would recovery after a crash.
  const housekeeping = setInterval(async () => {
    for (const chore of ["VACUUM (ANALYZE)", "CHECKPOINT"]) await pglite.exec(chore).catch(console.error);
  }, HOUSEKEEPING_MS).unref();

  const prisma = new PrismaClient({ adapter: new HonestCommits(pglite), transactionOptions });
  return {
    prisma,
    oneConnection: true,
    withSql: (work) =>
      pglite.transaction((tx) =>
        work({
          script: (sql) => tx.exec(sql),
          query: async <Row>(sql: string, values?: unknown[]) => (await tx.query<Row>(sql, values)).rows,
        }),
      ),
    async close() {
      clearInterval(housekeeping);
      await prisma.$disconnect();
      await pglite.close();
      await unlock();
    },
  };
}

async function claim(folder: string): Promise<() => Promise<void>> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return await lockFolder(folder);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    return refuse("folder_unwritable", `Cannot use ${folder} as the data folder: ${error.message}.`);
  }
}

/** Made aside and then renamed, so that an interrupted first start leaves no half of a database behind. */
async function create(files: string): Promise<void> {
  const draft = `${files}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const file of ["", ...readdirSync(draft, { recursive: true, encoding: "utf8" })]) syncPath(join(draft, file));
  renameSync(draft, files);
  syncPath(join(files, ".."));
}

/** The adapter swallows a failed COMMIT. Told that it sends none itself, Prisma sends one first and sees the failure. */
class HonestCommits extends PrismaPGlite {
  override async connect(): ReturnType<PrismaPGlite["connect"]> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    // The one connection runs one transaction at a time, which is as strict as any isolation level.
    adapter.startTransaction = async () => Object.assign(await start(), { options: { usePhantomQuery: false } });
    return adapter;
  }
}
