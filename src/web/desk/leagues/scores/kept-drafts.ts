// What has been typed and not saved. It outlasts a reload and a visit to the roster, but not the browser's tab.
import { useLayoutEffect, useState } from "preact/hooks";
import type { RecapDraft } from "./recap-draft.js";

export interface KeptDraft {
  leagueId: string;
  week: number;
  team: string;
  draft: RecapDraft;
}

const STORAGE = "pindeck.recaps";
const listeners = new Set<(drafts: Record<string, KeptDraft>) => void>();

/** By side. */
export const keptDrafts = (): Record<string, KeptDraft> => JSON.parse(sessionStorage.getItem(STORAGE) ?? "{}");

export function keepDraft(key: string, kept: KeptDraft | null): void {
  const drafts = keptDrafts();
  if (kept) drafts[key] = kept;
  else delete drafts[key];
  sessionStorage.setItem(STORAGE, JSON.stringify(drafts));
  listeners.forEach((listener) => listener(drafts));
}

export function useKeptDrafts(): Record<string, KeptDraft> {
  const [drafts, setDrafts] = useState(keptDrafts);
  // Before the first paint, so that not even the first key is missed.
  useLayoutEffect(() => {
    listeners.add(setDrafts);
    return () => void listeners.delete(setDrafts);
  }, []);
  return drafts;
}
