// How an entry lies in a Change row. The other lines that it names have no column, and follow `after` and a tab,
// which no name or mark can hold.
import type { Entry } from "../../play/sheet.js";
import type { Change } from "../platform/database/generated/client.js";

export function entryColumns({ others, ...entry }: Entry): Omit<Entry, "others"> {
  return others ? { ...entry, after: [entry.after ?? "", ...others].join("\t") } : entry;
}

export function entryOfRow(row: Change): Entry {
  const [after, ...others] = row.after?.split("\t") ?? [];
  return {
    kind: row.kind,
    line: row.line ?? undefined,
    game: row.game ?? undefined,
    frame: row.frame ?? undefined,
    before: row.before ?? undefined,
    after: others.length > 0 && after === "" ? undefined : after,
    others,
  };
}
