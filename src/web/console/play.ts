import type { Key } from "../../protocol/keys/key.js";
import type { Effects } from "../../protocol/leagues/effects.js";
import type { Given, NameAnswering } from "../../protocol/request.js";
import type { Changed, Line, Sheet } from "../../protocol/sheets/sheet.js";
import { api } from "../shared/api/client.js";
import type { Change } from "../shared/changes/preview.js";
import { movesAnotherWeek, takesPointsAway } from "./agreeing.js";
import type { LaneQueue } from "./entry/lane-queue.js";
import type { Queues } from "./entry/use-queues.js";

type SheetChange = Extract<NameAnswering<Changed>, `${string} /sheets/{id}${string}`>;

/** The sheet on the console, and the means to change it. */
export interface Play {
  sheet: Sheet;
  key: Key;
  show: (sheet: Sheet) => void;
  /** For whatever one press does: a ball, Undo, Skip and Add a game. */
  queueOf: (lane: number) => LaneQueue;
  /** For a form, which shows its own refusal. */
  change: <Name extends SheetChange>(name: Name, given: Omit<Given<Name>, "id">) => Promise<void>;
}

/** What the page keeps, whichever lane and sheet it shows. */
export interface ConsolePage {
  queues: Queues;
  previewed: Change;
  show: (sheet: Sheet) => void;
}

export function playOn(sheet: Sheet, key: Key, { queues, previewed, show }: ConsolePage): Play {
  const needsAgreeing = (effects: Effects): boolean => movesAnotherWeek(sheet, effects) || takesPointsAway(effects);

  async function change<Name extends SheetChange>(name: Name, given: Omit<Given<Name>, "id">): Promise<void> {
    const whole = Object.assign({ id: sheet.id }, given as Given<Name>);
    const changed: Changed = await (sheet.match ? previewed(name, whole, { needsAgreeing }) : api(name, whole));
    show(changed.sheet);
  }
  return { sheet, key, show, queueOf: queues.of, change };
}

export const gamesOf = (sheet: Sheet): number => sheet.lines[0]?.games.length ?? 1;

export const lineNamed = (sheet: Sheet, id: string): Line | undefined => sheet.lines.find((line) => line.id === id);

export interface LineProps {
  play: Play;
  line: Line;
  onDone: () => void;
}
