import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../../api/client.js";
import { bind, type Binder } from "./draft.js";

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields of `draft` that differ from `other`. With `depth`, so many levels of fields within fields too. */
function changedIn<Draft extends object>(draft: Draft, other: Draft, depth: number): Partial<Draft> {
  const changed = Object.entries(draft).flatMap(([name, value]) => {
    const theirs = other[name as keyof Draft];
    if (JSON.stringify(value) === JSON.stringify(theirs)) return [];
    return [[name, depth > 0 && isPlain(value) && isPlain(theirs) ? changedIn(value, theirs, depth - 1) : value]];
  });
  return Object.fromEntries(changed);
}

function overlaid<Draft extends object>(saved: Draft, changes: Partial<Draft>): Draft {
  const laid = Object.entries(changes).map(([name, value]) => {
    const under = saved[name as keyof Draft];
    return [name, isPlain(value) && isPlain(under) ? overlaid<object>(under, value) : value];
  });
  return { ...saved, ...Object.fromEntries(laid) };
}

export interface Edits<Draft> {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  field: Binder<Draft>;
  /** Gives `send` only what was edited, and what those fields held then, so that the server can refuse a stale form. */
  save: (send: (changes: Partial<Draft>, was: Partial<Draft>) => Promise<unknown>) => Promise<void>;
}

/** What a form that edits something holds. Fields that were not touched follow `saved` as others change it. */
export function useEdits<Draft extends object>(saved: Draft, depth = 0): Edits<Draft> {
  const [edits, setEdits] = useState<{ changes: Partial<Draft>; was: Partial<Draft> }>({ changes: {}, was: {} });
  const draft = overlaid(saved, edits.changes);
  const latest = useRef(saved);
  latest.current = saved;

  function keep(next: Draft, shown: Draft): void {
    setEdits({ changes: changedIn(next, shown, depth), was: changedIn(shown, next, depth) });
  }
  const setDraft = (next: Draft): void => keep(next, overlaid(saved, edits.was));

  async function save(send: Parameters<Edits<Draft>["save"]>[0]): Promise<void> {
    try {
      await send(edits.changes, edits.was);
      // The edits stay on show until the saved values come back, but are no longer stale.
      // What was typed while they were on their way is still to be saved.
      setEdits((now) => ({
        changes: now.changes,
        was: now === edits ? now.changes : overlaid(now.was, edits.changes),
      }));
    } catch (error) {
      // They have now been told, so saving again means it.
      if ((error as ApiError).code === "changed_meanwhile")
        keep(overlaid(latest.current, edits.changes), latest.current);
      throw error;
    }
  }

  // Once saved, a field is untouched again.
  useEffect(() => {
    if (edits.was === edits.changes) setEdits({ changes: {}, was: {} });
  }, [JSON.stringify(saved)]);

  return { draft, setDraft, field: bind(draft, setDraft), save };
}
