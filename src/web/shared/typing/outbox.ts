// Scores wait in the phone's storage until the server has answered, so that a lost connection or a reload loses none.
import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError, Sending } from "../api/client.js";
import { newRequestId } from "../api/resend.js";
import { readStored, useStored } from "../ui/use-stored.js";

const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;

export type Unsent<Typed> = Typed & {
  /** Its Idempotency-Key. */
  id: string;
  /** Why the server would not take it. It then stays until somebody has read that. */
  refusal?: string;
};

/** What differs between one kind of score and another. */
export interface Destination<Typed> {
  /** Its name in the phone's storage. */
  storage: string;
  /** The same for scores that are for the same seat. */
  seatOf: (typed: Typed) => string;
  /** Sends one, and then reads the page's scores again. */
  send: (typed: Typed, sending: Sending) => Promise<void>;
  /** What to say when the page's code no longer works. */
  replaced: string;
}

export interface Outbox<Typed> {
  unsent: Unsent<Typed>[];
  /** How many seats have a score on its way. */
  waiting: number;
  /** The last try got no answer. */
  stalled: boolean;
  add: (typed: Typed) => void;
  drop: (id: string) => void;
}

/** A refused score is of no more use once a later one has been typed for its seat. */
function withoutStale<Typed>(all: Unsent<Typed>[], seatOf: (typed: Typed) => string): Unsent<Typed>[] {
  return all.filter(
    (one, index) => !one.refusal || !all.slice(index + 1).some((later) => seatOf(one) === seatOf(later)),
  );
}

/** Nothing is sent until the page `hasKey`. */
export function useOutbox<Typed>(
  { storage, seatOf, send, replaced }: Destination<Typed>,
  hasKey: boolean,
): Outbox<Typed> {
  const [unsent, change] = useStored<Unsent<Typed>[]>(storage, []);
  const [stalled, setStalled] = useState(false);
  const sending = useRef(false);
  const drop = (id: string): void => change((all) => all.filter((one) => one.id !== id));

  async function sendOne(typed: Unsent<Typed>): Promise<void> {
    const { id } = typed;
    try {
      await send(typed, { id, patienceMs: PATIENCE_MS });
      drop(id);
      setStalled(false);
    } catch (error) {
      const { retryable, status, message } = error as ApiError;
      const refusal = status === 401 ? replaced : message;
      setStalled(retryable);
      if (retryable) await new Promise((again) => setTimeout(again, RETRY_MS));
      else
        change((all) =>
          withoutStale(
            all.map((one) => (one.id === id ? { ...one, refusal } : one)),
            seatOf,
          ),
        );
    }
  }

  async function sendAll(): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    const next = (): Unsent<Typed> | undefined =>
      readStored<Unsent<Typed>[]>(storage, []).find(({ refusal }) => !refusal);
    for (let one = next(); one; one = next()) await sendOne(one);
    sending.current = false;
  }

  useEffect(() => {
    if (hasKey) void sendAll();
  }, [unsent, hasKey]);

  return {
    unsent,
    waiting: new Set(unsent.filter(({ refusal }) => !refusal).map(seatOf)).size,
    stalled,
    drop,
    add: (typed) => change((all) => withoutStale([...all, { ...typed, id: newRequestId() }], seatOf)),
  };
}
