import { LRUCache } from "lru-cache";
import type { Sheet } from "../../play/sheet.js";
import { MAX_LANES } from "../../protocol/limits.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

/**
 * The committed sheets that are on lanes, as this server last saw them. Another server may have moved on, so every use
 * is checked against the sheet's version in the database.
 */
class SheetCache {
  private readonly sheets = new LRUCache<string, Sheet>({ max: 2 * MAX_LANES });
  private readonly lanes = new Map<number, string>();

  remember(sheet: Sheet): void {
    if ((this.sheets.get(sheet.id)?.version ?? 0) > sheet.version) return;
    // A closed sheet's names can change without its version.
    if (sheet.closed) return void this.sheets.delete(sheet.id);
    this.sheets.set(sheet.id, sheet);
    for (const lane of sheet.lanes) this.lanes.set(lane, sheet.id);
  }

  clear(): void {
    this.sheets.clear();
  }

  latest(id: string): Sheet | undefined {
    return this.sheets.get(id);
  }

  at(id: string, version: number): Sheet | undefined {
    const sheet = this.sheets.get(id);
    return sheet?.version === version ? sheet : undefined;
  }

  onLane(lane: number): Sheet | undefined {
    const sheet = this.sheets.get(this.lanes.get(lane) ?? "");
    return sheet?.lanes.includes(lane) ? sheet : undefined;
  }
}

export const sheetCacheOf = onePer<House, SheetCache>(() => new SheetCache());
