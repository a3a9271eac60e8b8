import { useEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../../protocol/tournaments/views.js";
import { useAnswer } from "../api/use-answer.js";
import { useReloads } from "../api/use-polled.js";

/** A board that must be read by its route follows the topic no faster than this. */
const GAP_MS = 3000;

export interface Wanted {
  stage?: number;
  division?: string;
  search?: string;
  offset: number;
  limit: number;
}

/** A count that rises within `GAP_MS` of each change of `value`, however often that changes. */
function useChanges(value: unknown): number {
  const [count, setCount] = useState(0);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => {
    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      setCount((old) => old + 1);
    }, GAP_MS);
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);
  return count;
}

/** Part of an event's board. It is cut from the `live` one, which the topic sends, whenever that has it. */
export function useBoard(id: string, live: Board, wanted: Wanted): { board?: Board; problem?: string } {
  const { stage = live.stage, division, search, offset, limit } = wanted;
  const hasRows = live.rows.length >= Math.min(live.entries, offset + limit);
  const isSent = stage === live.stage && !division && !search && hasRows;
  const given = { id, event: live.eventId, query: { ...wanted, stage } };
  const changes = useChanges(live);
  const { answer, error, reload } = useAnswer(
    "GET /tournaments/{id}/events/{event}/board",
    isSent ? null : given,
    changes,
  );
  useReloads(reload, error);
  if (isSent) return { board: { ...live, rows: live.rows.slice(offset, offset + limit) } };
  return { board: answer, problem: error?.message };
}
