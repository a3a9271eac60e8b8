import type { Key } from "../../protocol/keys/key.js";
import type { Changed, Line, Sheet } from "../../protocol/sheets/sheet.js";
import { api } from "../shared/api/client.js";

/** The sheet on the console, and the means to change it. */
export interface Play {
  sheet: Sheet;
  key: Key;
  show: (sheet: Sheet) => void;
  change: (method: "post" | "put" | "patch" | "delete", path: string, body?: object) => Promise<void>;
}

export function playOn(sheet: Sheet, key: Key, show: (sheet: Sheet) => void): Play {
  return {
    sheet,
    key,
    show,
    change: async (method, path, body) => show((await api[method]<Changed>(`/sheets/${sheet.id}${path}`, body)).sheet),
  };
}

export const gamesOf = (sheet: Sheet): number => sheet.lines[0]?.games.length ?? 1;

export const lineNamed = (sheet: Sheet, id: string): Line | undefined => sheet.lines.find((line) => line.id === id);
