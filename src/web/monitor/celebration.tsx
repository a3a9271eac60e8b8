import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Cue, RollEvent } from "../../protocol/events.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { useRolls } from "../shared/live/hooks.js";
import { Fit } from "../shared/ui/tv/fit.js";
import "./celebration.css";

const CHEERS: Record<Cue, { words: string; marks: string; ms: number }> = {
  spare: { words: "Spare", marks: "/", ms: 1600 },
  strike: { words: "Strike", marks: "X", ms: 2000 },
  split: { words: "Split made", marks: "/", ms: 2600 },
  turkey: { words: "Turkey", marks: "XXX", ms: 2600 },
  perfect: { words: "Perfect game", marks: "XXX", ms: 8000 },
};

/** Sweeps over the name of who is up, so that it never covers a score. The next ball or an undo ends it early. */
export function Celebration({ sheet, lane }: { sheet: Sheet; lane: number }): VNode | null {
  const [roll, setRoll] = useState<RollEvent | null>(null);
  useRolls((heard) => heard.lane === lane && setRoll(heard));
  const cheer = roll?.cue && CHEERS[roll.cue];
  useEffect(() => {
    if (!cheer) return;
    const timer = setTimeout(() => setRoll(null), cheer.ms);
    return () => clearTimeout(timer);
  }, [roll]);

  if (!cheer || !sheet.last.some(({ change }) => change === roll.last[0]?.change)) return null;
  return (
    <div key={roll.version} class={`celebration cheer-${roll.cue}`} style={{ animationDuration: `${cheer.ms}ms` }}>
      {[...cheer.marks].map((mark, index) => (
        <span class="cheer-mark" style={{ animationDelay: `${150 + index * 140}ms` }}>
          {mark}
        </span>
      ))}
      <Fit class="cheer-words" text={cheer.words} />
    </div>
  );
}
