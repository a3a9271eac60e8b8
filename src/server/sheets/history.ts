import type { Change } from "../../protocol/sheets/sheet.js";
import type { House } from "../platform/house.js";
import { readSheet } from "./load.js";
import { changeId } from "./view.js";

export async function historyOf(house: House, sheetId: string): Promise<Change[]> {
  const { lines, removed, version } = await readSheet(house, sheetId);
  const names = new Map([
    ...removed.map(({ id, name }) => [id, name] as const),
    ...lines.map(({ id, name, alias }) => [id, alias ?? name] as const),
  ]);
  const rows = await house.db.change.findMany({
    where: { sheetId, version: { lte: version } },
    orderBy: { version: "asc" },
  });
  return rows.map((row) => ({
    id: changeId(sheetId, row.version),
    version: row.version,
    at: row.at.toISOString(),
    by: row.by,
    kind: row.kind,
    line: row.line ?? undefined,
    name: names.get(row.line ?? ""),
    game: row.game ?? undefined,
    frame: row.frame ?? undefined,
    before: row.before ?? undefined,
    after: row.after ?? undefined,
  }));
}
