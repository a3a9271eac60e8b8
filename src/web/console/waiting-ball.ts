// The console scores nothing, so it cannot know who is up after a ball that is not saved. It holds one ball a lane.
import { useEffect, useState } from "preact/hooks";
import type { Ball } from "../../protocol/sheets/game.js";
import type { Roll } from "../../protocol/sheets/requests.js";
import type { Sheet, Up } from "../../protocol/sheets/sheet.js";
import { api, type ApiError } from "../shared/api/client.js";
import { keyInUse } from "../shared/api/key.js";
import { newRequestId } from "../shared/api/resend.js";

const RETRY_MS = 1500;
const SLOW_MS = 700;
const PATIENCE_MS = 4000;

export interface WaitingBall {
  id: string;
  /** The server tells ids apart by key, so every try must use the same one. */
  key?: string;
  roll: Roll;
  /** Such as "7 for Ann". */
  words: string;
}

export interface BallSender {
  waiting: WaitingBall | null;
  /** It has not got through at once. */
  delayed: boolean;
  refusal?: string;
  send: (sheet: Sheet, up: Up, ball: Ball, words: string) => void;
}

const slot = (lane: number): string => `pindeck.waiting.${lane}`;

const storedBall = (lane: number): WaitingBall | null => JSON.parse(localStorage.getItem(slot(lane)) ?? "null");

export function useBallSender(lane: number, onSaved?: (sheet: Sheet) => void): BallSender {
  const [waiting, setWaiting] = useState(() => storedBall(lane));
  const [delayed, setDelayed] = useState(waiting !== null);
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    if (!waiting) return;
    let retry: ReturnType<typeof setTimeout>;
    let stopped = false;
    const slow = setTimeout(() => setDelayed(true), SLOW_MS);

    async function attempt(ball: WaitingBall): Promise<void> {
      const { id, key, roll, words } = ball;
      try {
        const { sheet } = await api(
          "POST /lanes/{n}/rolls",
          { n: lane, body: roll },
          { id, key, patienceMs: PATIENCE_MS },
        );
        onSaved?.(sheet);
      } catch (error) {
        const { retryable, message } = error as ApiError;
        if (retryable) {
          if (!stopped) retry = setTimeout(() => attempt(ball), RETRY_MS);
          return;
        }
        setRefusal(`Not scored: ${words}. ${message}`);
      }
      if (storedBall(lane)?.id === id) localStorage.removeItem(slot(lane));
      clearTimeout(slow);
      setWaiting(null);
      setDelayed(false);
    }

    void attempt(waiting);
    return () => {
      stopped = true;
      clearTimeout(slow);
      clearTimeout(retry);
    };
  }, [waiting]);

  function send(sheet: Sheet, up: Up, ball: Ball, words: string): void {
    const expect = { sheetId: sheet.id, line: up.line, game: up.game, frame: up.frame, ball: up.ball };
    // A ball that another tab left waiting goes first.
    const next = storedBall(lane) ?? { id: newRequestId(), key: keyInUse(), roll: { ...ball, expect }, words };
    localStorage.setItem(slot(lane), JSON.stringify(next));
    setRefusal(undefined);
    setWaiting((old) => old ?? next);
  }

  return { waiting, delayed, refusal, send };
}
