import type { Key } from "../../protocol/keys/key.js";
import type { Effects } from "../../protocol/leagues/effects.js";
import type { Given, NameAnswering } from "../../protocol/request.js";
import type { Changed, Line, Sheet } from "../../protocol/sheets/sheet.js";
import { api } from "../shared/api/client.js";
import type { Change } from "../shared/changes/preview.js";

type SheetChange = Extract<NameAnswering<Changed>, `${string} /sheets/{id}${string}`>;

/** The sheet on the console, and the means to change it. */
export interface Play {
  sheet: Sheet;
  key: Key;
  show: (sheet: Sheet) => void;
  change: <Name extends SheetChange>(name: Name, given: Omit<Given<Name>, "id">) => Promise<void>;
}

export function playOn(sheet: Sheet, key: Key, show: (sheet: Sheet) => void, previewed: Change): Play {
  /** A game that ends gives its points, which surprises nobody. Taking points away, or moving another week, would. */
  function needsAgreeing({ points, handicaps }: Effects, takesBackABall: boolean): boolean {
    const week = sheet.match?.week;
    if ([...points, ...handicaps].some((move) => move.week !== week)) return true;
    return !takesBackABall && points.some(({ from, to }) => to < from);
  }

  async function change<Name extends SheetChange>(name: Name, given: Omit<Given<Name>, "id">): Promise<void> {
    const whole = Object.assign({ id: sheet.id }, given as Given<Name>);
    const asking = { needsAgreeing: (effects: Effects) => needsAgreeing(effects, name === "POST /sheets/{id}/undo") };
    const changed: Changed = await (sheet.match ? previewed(name, whole, asking) : api(name, whole));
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
