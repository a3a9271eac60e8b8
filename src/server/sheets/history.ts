import { changeId } from "../../protocol/sheets/change-id.js";
import type { Change } from "../../protocol/sheets/sheet.js";
import type { House } from "../platform/house.js";
import { readSheet } from "./load.js";
import { nameOnLine, sentenceOf } from "./sentences.js";

export async function historyOf(house: House, sheetId: string): Promise<Change[]> {
  const sheet = await readSheet(house, sheetId);
  const rows = await house.db.change.findMany({
    where: { sheetId, version: { lte: sheet.version } },
    orderBy: { version: "asc" },
  });
  return rows.map((row) => {
    const entry = {
      kind: row.kind,
      line: row.line ?? undefined,
      game: row.game ?? undefined,
      frame: row.frame ?? undefined,
      before: row.before ?? undefined,
      after: row.after ?? undefined,
    };
    return {
      id: changeId(sheetId, row.version),
      version: row.version,
      at: row.at.toISOString(),
      by: row.by,
      ...entry,
      name: nameOnLine(sheet, entry.line),
      text: sentenceOf(sheet, { ...entry, others: row.others }),
    };
  });
}
