import type { Key } from "../../protocol/keys/key.js";
import type { Given, NameAnswering } from "../../protocol/request.js";
import type { Changed, Line, Sheet } from "../../protocol/sheets/sheet.js";
import { api } from "../shared/api/client.js";

type SheetChange = Extract<NameAnswering<Changed>, `${string} /sheets/{id}${string}`>;

/** The sheet on the console, and the means to change it. */
export interface Play {
  sheet: Sheet;
  key: Key;
  show: (sheet: Sheet) => void;
  change: <Name extends SheetChange>(name: Name, given: Omit<Given<Name>, "id">) => Promise<void>;
}

export function playOn(sheet: Sheet, key: Key, show: (sheet: Sheet) => void): Play {
  async function change<Name extends SheetChange>(name: Name, given: Omit<Given<Name>, "id">): Promise<void> {
    const changed: Changed = await api(name, Object.assign({ id: sheet.id }, given as Given<Name>));
    show(changed.sheet);
  }
  return { sheet, key, show, change };
}

export const gamesOf = (sheet: Sheet): number => sheet.lines[0]?.games.length ?? 1;

export const lineNamed = (sheet: Sheet, id: string): Line | undefined => sheet.lines.find((line) => line.id === id);

export interface LineProps {
  play: Play;
  line: Line;
  onDone: () => void;
}
