// A backup is gzipped JSON, one value a line: a header, then pages of each table's rows, then an end mark.
import { createInterface } from "node:readline";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { refuse } from "../../scoring/refusal.js";
import { giveWay } from "../platform/background/pace.js";
import { readMigrations, type Migration } from "../platform/database/migrations.js";

export const FORMAT = "pindeck-backup";
export const FORMAT_VERSION = 1;

const Versioned = z.object({ format: z.literal(FORMAT), version: z.int() });
const Header = Versioned.extend({ createdAt: z.iso.datetime(), migrations: z.array(z.string()).min(1) });
const Page = z.object({ table: z.string(), rows: z.array(z.unknown()) });
const End = z.object({ end: z.literal(true), rows: z.int() });

export type Header = z.infer<typeof Header>;
export type Page = z.infer<typeof Page>;

/** Opens the same backup each time that it is called. */
export type BackupSource = () => Readable;

export function refuseDamaged(cause: string): never {
  return refuse("damaged_backup", `The file is damaged, or is not a Pindeck backup: ${cause}. Nothing was changed.`);
}

function refuseNewer(): never {
  return refuse("newer_backup", "The backup is from a newer version of Pindeck. Upgrade Pindeck, then restore it.");
}

async function* valuesIn(source: BackupSource): AsyncGenerator<unknown> {
  const input = pipeline(source(), createGunzip(), () => {});
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (error) {
    if (error instanceof Error && "syscall" in error) throw error;
    const { message } = error as Error;
    if (message === "incorrect header check") refuseDamaged("a backup ends in .gz, and must not be unpacked");
    refuseDamaged(error instanceof SyntaxError ? "a line is not JSON" : message);
  } finally {
    input.destroy();
  }
}

/** Hands over each page in turn. Only when it returns is the backup known to be whole. */
export async function readBackup(source: BackupSource, take?: (page: Page) => unknown): Promise<Header> {
  let header: Header | undefined;
  let rows = 0;
  let ended = false;
  for await (const value of valuesIn(source)) {
    if (!header) {
      if ((Versioned.safeParse(value).data?.version ?? 0) > FORMAT_VERSION) refuseNewer();
      header = Header.safeParse(value).data ?? refuseDamaged("it has no header");
      continue;
    }
    const page = Page.safeParse(value).data;
    if (ended || (!page && End.safeParse(value).data?.rows !== rows)) refuseDamaged("its rows do not add up");
    ended = !page;
    rows += page?.rows.length ?? 0;
    if (page) await take?.(page);
    await giveWay();
  }
  return header && ended ? header : refuseDamaged("it is cut short");
}

/** The migrations that had made the tables when a backup was taken. */
export function migrationsOf(header: Header, known: Migration[] = readMigrations()): Migration[] {
  return header.migrations.map((name) => known.find((migration) => migration.name === name) ?? refuseNewer());
}
