import { useState } from "preact/hooks";
import type { Recap } from "../../../protocol/leagues/recap.js";
import { api } from "../api/client.js";
import { useTopic } from "../live/hooks.js";

const PATIENCE_MS = 10_000;

export interface LiveRecap {
  recap?: Recap;
  problem?: string;
  /** Reads it now, so that a change that has just been saved shows even while the socket is down. */
  refresh: () => Promise<void>;
}

export function useRecap(id: string): LiveRecap {
  const { view, error } = useTopic(`match:${id}`);
  const [read, setRead] = useState<Recap>();
  return {
    recap: read && read.version > (view?.version ?? 0) ? read : view,
    problem: error?.message,
    refresh: () => api("GET /matches/{id}/recap", { id }, { patienceMs: PATIENCE_MS }).then(setRead),
  };
}
