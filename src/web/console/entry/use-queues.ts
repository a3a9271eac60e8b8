import { useState } from "preact/hooks";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import type { Change } from "../../shared/changes/preview.js";
import { LaneQueue } from "./lane-queue.js";
import { Notices } from "./notices.js";
import { storedWaiting } from "./waiting.js";

export interface Queues {
  notices: Notices;
  of: (lane: number) => LaneQueue;
}

/** The page's queues. They belong to no sheet, since a ball may still be waiting when its sheet has gone. */
export function useQueues(previewed: Change, show: (sheet: Sheet) => void): Queues {
  const [, setDrawn] = useState(0);
  const [queues] = useState((): Queues => {
    const redraw = (): void => setDrawn((count) => count + 1);
    const notices = new Notices(redraw);
    const byLane = new Map<number, LaneQueue>();

    function of(lane: number): LaneQueue {
      if (!byLane.has(lane)) byLane.set(lane, new LaneQueue(lane, { notices, previewed, show, redraw }));
      return byLane.get(lane)!;
    }

    for (const { lane, waiting } of storedWaiting()) of(lane).resume(waiting);
    return { notices, of };
  });
  return queues;
}
