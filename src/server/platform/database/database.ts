import { randomBytes } from "node:crypto";
import type { Prisma, PrismaClient } from "./generated/client.js";
import type { WithSql } from "./sql.js";

/** Prisma, inside a transaction. */
export type Db = Prisma.TransactionClient;

type Reads = "findUnique" | "findFirst" | "findFirstOrThrow" | "findMany" | "count" | "groupBy";

/** Prisma without its writes, which only a command is given. */
export type Reader = { [Model in Uncapitalize<Prisma.ModelName>]: Pick<Db[Model], Reads> };

/** The embedded database or a Postgres server. Nothing outside this folder needs to know which. */
export interface Database {
  prisma: PrismaClient;
  /** Whether a long transaction keeps every other query waiting. */
  oneConnection: boolean;
  withSql: WithSql;
  /** After the tables have been replaced, does at once the housekeeping that would later hold up the lanes. */
  tidyUp(): Promise<void>;
  close(): Promise<void>;
}

/** Prisma's own limits, 2 and 5 seconds, are too short for a burst of requests or an import. */
export const transactionOptions = { maxWait: 30_000, timeout: 120_000 };

/** For a read of several queries that must agree with each other. Not for use inside a command. */
export function atOneInstant<T>({ prisma }: Database, read: (db: Reader) => Promise<T>): Promise<T> {
  return prisma.$transaction(read, { isolationLevel: "RepeatableRead" });
}

/** Prisma's type for JSON does not admit an interface. */
export const asJson = (value: object): Prisma.InputJsonObject => value as Prisma.InputJsonObject;

export const newId = (): string => randomBytes(8).toString("hex");
