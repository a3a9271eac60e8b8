import type { Sheet } from "../../play/sheet.js";
import type { Work } from "../platform/commands/transaction.js";
import type { Db } from "../platform/database/database.js";
import type { Step } from "../platform/database/steps.js";

/** What sheets, bowlers and keys need from the leagues, which are built on them. */
export interface LeagueHooks {
  checkExists(db: Db, leagueId: string): Promise<void>;
  /** Called before any of the league's sheets is locked. */
  lock(work: Work, leagueId: string): Promise<void>;
  /**
   * Called for every change to a match's sheet but an ordinary ball, before it is saved. Saves the league's games and
   * standings, and returns the sheet with fresh terms. Lines and cards that did not change must stay the same objects.
   */
  settle(work: Work, sheet: Sheet): Promise<Sheet>;
  /** What `settle` would do, worked out from memory. Nothing if memory is not enough, or other sheets would change. */
  planSettlement(sheet: Sheet): Settlement | undefined;
  /** Called after a bowler's name has changed or been erased, before their sheets are locked. */
  bowlerRenamed(work: Work, bowlerId: string): Promise<void>;
  /** Called before the sheets are rewritten and `fromId` is deleted. May refuse. */
  bowlersMerged(work: Work, fromId: string, intoId: string): Promise<void>;
  /** A bowler's league games that were typed as totals, and so are on no sheet. */
  typedGames(db: Db, bowlerId: string): Promise<TypedGame[]>;
}

export interface Settlement {
  sheet: Sheet;
  /** The steps hold only if the league is still at this version. */
  leagueVersion: number;
  steps: Step[];
  committed(): void;
}

export interface TypedGame {
  leagueId: string;
  discipline: Sheet["discipline"];
  /** As 2026-01-31. */
  date: string;
  game: number;
  total: number;
}
