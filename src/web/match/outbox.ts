// Scores wait in the phone's storage until the server has answered, so that a lost connection or a reload loses none.
import { useEffect, useRef, useState } from "preact/hooks";
import type { OneScore } from "../../protocol/leagues/recap.js";
import { api, type ApiError } from "../shared/api/client.js";
import { newRequestId } from "../shared/api/resend.js";
import { readStored, useStored } from "../shared/ui/use-stored.js";

const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;

export interface Typed {
  side: number;
  game: number;
  slot: number;
  body: OneScore;
}

export interface Unsent extends Typed {
  /** Its Idempotency-Key. */
  id: string;
  /** Why the server would not take it. It then stays until somebody has read that. */
  refusal?: string;
}

export interface Outbox {
  unsent: Unsent[];
  /** The last try got no answer. */
  stalled: boolean;
  add: (typed: Typed) => void;
  drop: (id: string) => void;
}

/** A refused score is of no more use once a later one has been typed for its seat. */
function withoutStale(all: Unsent[]): Unsent[] {
  const isSameSeat = (a: Typed, b: Typed): boolean => a.side === b.side && a.game === b.game && a.slot === b.slot;
  return all.filter((one, index) => !one.refusal || !all.slice(index + 1).some((later) => isSameSeat(one, later)));
}

/** Nothing is sent until the page `hasKey`. */
export function useOutbox(matchId: string, onSaved: () => Promise<void>, hasKey: boolean): Outbox {
  const storage = `pindeck.scores.${matchId}`;
  const [unsent, change] = useStored<Unsent[]>(storage, []);
  const [stalled, setStalled] = useState(false);
  const sending = useRef(false);
  const drop = (id: string): void => change((all) => all.filter((one) => one.id !== id));

  async function sendOne({ id, side, game: g, slot, body }: Unsent): Promise<void> {
    try {
      const given = { id: matchId, side, g, slot, body };
      await api("PUT /matches/{id}/sides/{side}/games/{g}/slots/{slot}", given, { id, patienceMs: PATIENCE_MS });
      await onSaved();
      drop(id);
      setStalled(false);
    } catch (error) {
      const { retryable, status, message } = error as ApiError;
      const refusal = status === 401 ? "The code had been replaced by the one on a newer recap." : message;
      setStalled(retryable);
      if (retryable) await new Promise((again) => setTimeout(again, RETRY_MS));
      else change((all) => withoutStale(all.map((one) => (one.id === id ? { ...one, refusal } : one))));
    }
  }

  async function sendAll(): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    const next = (): Unsent | undefined => readStored<Unsent[]>(storage, []).find(({ refusal }) => !refusal);
    for (let one = next(); one; one = next()) await sendOne(one);
    sending.current = false;
  }

  useEffect(() => {
    if (hasKey) void sendAll();
  }, [unsent, hasKey]);

  return {
    unsent,
    stalled,
    drop,
    add: (typed) => change((all) => withoutStale([...all, { ...typed, id: newRequestId() }])),
  };
}
