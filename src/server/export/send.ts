// Making a spreadsheet's file, and answering with it.
import type { House } from "../platform/house.js";
import { askedBy } from "../platform/http/public-reads.js";
import type { Call } from "../platform/http/route.js";
import { sharedReads } from "../platform/live/shared-reads.js";
import { onePer } from "../platform/one-per.js";
import { toCsv, toXlsx, type Spreadsheet } from "./spreadsheet.js";

const writers = { csv: toCsv, xlsx: toXlsx };

export type ExportCall = Call<{ id: string; format?: keyof typeof writers }>;

export interface Export {
  /** Of the file, without its ending. */
  name: string;
  /** Several are always a workbook. */
  sheets: Spreadsheet | Spreadsheet[];
}

type Build = () => Promise<Export>;

interface File {
  name: string;
  bytes: Buffer;
}

export const plainName = (name: string): string => name.replace(/[^\p{L}\p{M}\d]+/gu, " ").trim();

function fileOf({ house, params: { format = "xlsx" } }: ExportCall, build: Build): Promise<File> {
  // One at a time, so that a crowd's do not fill the memory.
  return house.turns.acquire("export", async () => {
    const { name, sheets } = await build();
    const bytes = await (Array.isArray(sheets) ? toXlsx(...sheets) : writers[format](sheets));
    return { name: `${name}.${format}`.trim(), bytes };
  });
}

const sharedFilesOn = onePer((_: House) => sharedReads((_, make: () => Promise<File>) => make()));

/** Those who ask for one file at the same time share it. */
export async function sendShared(call: ExportCall, build: Build): Promise<void> {
  const { name, bytes } = await sharedFilesOn(call.house)(askedBy(call), () => fileOf(call, build));
  call.response.attachment(name).send(bytes);
}

export async function sendUnshared(call: ExportCall, build: Build): Promise<void> {
  const { name, bytes } = await fileOf(call, build);
  call.response.attachment(name).send(bytes);
}
