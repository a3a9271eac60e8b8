import type { Edit, Owner, Sheet } from "../../play/sheet.js";
import type { Effects } from "../../protocol/leagues/effects.js";
import type { Work } from "../platform/commands/command.js";
import type { House } from "../platform/house.js";
import { onePer } from "../platform/one-per.js";

/** What sheets need from one kind of owner. */
export interface SheetOwner {
  /** Called before any of the owner's sheets is locked. */
  lock(work: Work, ownerId: string): Promise<unknown>;
  /**
   * Called for every change to one of its sheets but an ordinary ball, before that is saved. Saves the owner's own
   * results, and returns the sheet with fresh terms. Lines and cards that did not change must stay the same objects.
   */
  settle(work: Work, before: Sheet, edit: Edit): Promise<Sheet>;
  /** What the changes so far in `work` have moved, for a preview. */
  effectsOf(work: Work): Effects;
}

/** By kind. The server lists them when it starts. */
export const sheetOwnersOf = onePer<House, Map<string, SheetOwner>>(() => new Map());

export function keeperOf({ house }: Work, { kind }: Owner): SheetOwner {
  const keeper = sheetOwnersOf(house).get(kind);
  if (!keeper) throw new Error(`Nothing owns sheets of the kind ${kind}.`);
  return keeper;
}

export const ownerTopic = ({ kind, id }: Pick<Owner, "kind" | "id">): string => `${kind}:${id}`;
