// The bowlers that this phone followed last, so that nobody types their own name twice.
import { useEffect, useState } from "preact/hooks";
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { ERASED_NAME } from "../../protocol/bowlers/names.js";
import { api, type ApiError } from "../shared/api/client.js";

const STORAGE = "pindeck.followed";
const KEPT = 5;

const stored = (): Bowler[] => JSON.parse(localStorage.getItem(STORAGE) ?? "[]");

function store(bowlers: Bowler[]): Bowler[] {
  const once = new Map(bowlers.map(({ id, name }) => [id, { id, name }]));
  const kept = [...once.values()].filter(({ name }) => name !== ERASED_NAME).slice(0, KEPT);
  localStorage.setItem(STORAGE, JSON.stringify(kept));
  return kept;
}

/** `askedFor` is the id that led to this bowler, which differs once that record has been merged into theirs. */
export function rememberFollowed(bowler: Bowler, askedFor: string): void {
  store([bowler, ...stored().filter(({ id }) => id !== bowler.id && id !== askedFor)]);
}

/** A bowler as the centre has them now: renamed, merged into another record, or gone. */
async function asNow(bowler: Bowler): Promise<Bowler[]> {
  try {
    return [await api("GET /bowlers/{id}", { id: bowler.id })];
  } catch (error) {
    const { status, details } = error as ApiError;
    if (status !== 404) return [bowler];
    const { mergedInto } = (details ?? {}) as { mergedInto?: string };
    return mergedInto ? asNow({ ...bowler, id: mergedInto }) : [];
  }
}

export function useFollowed(): Bowler[] {
  const [bowlers, setBowlers] = useState(stored);
  useEffect(() => {
    void Promise.all(bowlers.map(asNow)).then((found) => setBowlers(store(found.flat())));
  }, []);
  return bowlers;
}
