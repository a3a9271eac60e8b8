import type { Sheet } from "../../play/sheet.js";
import type { Line } from "../../protocol/sheets/sheet.js";
import { changeId, sheetView } from "./view.js";

const COMMA = Buffer.from(",");
const END = Buffer.from("]}}");
const encodedLines = new WeakMap<Line, Buffer>();

/**
 * `changed(sheet)` as JSON. A ball changes one line of a sheet, so the others are not encoded again.
 */
export function changedJson(sheet: Sheet): Buffer {
  const { lines, ...rest } = sheetView(sheet);
  const head = JSON.stringify({ change: changeId(sheet.id, sheet.version), sheet: { ...rest, lines: [] } });
  const parts = lines.flatMap((line) => {
    if (!encodedLines.has(line)) encodedLines.set(line, Buffer.from(JSON.stringify(line)));
    return [COMMA, encodedLines.get(line)!];
  });
  return Buffer.concat([Buffer.from(head.slice(0, -END.length)), ...parts.slice(1), END]);
}
