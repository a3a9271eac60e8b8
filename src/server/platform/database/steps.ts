import type { Db } from "./database.js";
import { Prisma } from "./generated/client.js";

/** An INSERT, UPDATE or DELETE that does not need to see the others of its statement. */
export type Step = Prisma.Sql;

/** Runs steps as one statement: one round trip, and all or nothing. `guard` may raise an error to stop them. */
export async function runSteps(db: Db, steps: Step[], guard = Prisma.sql`true`): Promise<void> {
  const named = steps.map((step, index) => Prisma.sql`${Prisma.raw(`step${index}`)} AS (${step})`);
  await db.$executeRaw`WITH ${Prisma.join(named)} SELECT ${guard}`;
}
