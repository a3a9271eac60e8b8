import { resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { handToOwnerOf } from "../disk/owner.js";
import { claim, createIfNew, filesIn, refuseUnreadable, removeTemporaryFiles } from "./data-folder.js";
import { transactionOptions, type Database } from "./database.js";
import { durableOptions } from "./durability.js";
import { PrismaClient } from "./generated/client.js";
import { keepHouse } from "./housekeeping.js";
import { DROP_SCRATCH } from "./scratch.js";
import { longTransactions } from "./sql.js";

const SETTINGS = [
  "timezone=UTC",
  "shared_buffers=32MB", // bounds what a checkpoint has to write while the lanes wait
  "default_statistics_target=5", // and what ANALYZE has to read
  "wal_level=minimal", // a restore then writes its tables once, and not to the log as well
  "max_wal_senders=0",
];

export async function openEmbedded(data: string): Promise<Database> {
  const folder = resolve(data);
  const unlock = await claim(folder);
  async function letGo(): Promise<void> {
    await unlock();
    handToOwnerOf(folder, filesIn(folder));
  }

  let pglite: PGlite;
  try {
    await createIfNew(folder);
    removeTemporaryFiles(folder);
    const startParams = [...durableOptions.startParams, ...SETTINGS.flatMap((setting) => ["-c", setting])];
    pglite = await PGlite.create(filesIn(folder), { ...durableOptions, startParams });
    await pglite.exec(DROP_SCRATCH);
  } catch (error) {
    await letGo();
    // When Postgres gives up, all that reaches us is a note to whoever compiled it.
    const { message } = error as Error;
    refuseUnreadable(folder, message.startsWith("Aborted") ? "one of its files is missing or damaged" : message);
  }

  const housekeeping = keepHouse(pglite);
  const prisma = new PrismaClient({ adapter: new HonestCommits(pglite), transactionOptions });
  return {
    prisma,
    oneConnection: true,
    withSql: longTransactions(prisma),
    tidyUp: housekeeping.startOver,
    async close() {
      housekeeping.stop();
      await prisma.$disconnect();
      await pglite.close();
      await letGo();
    },
  };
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
