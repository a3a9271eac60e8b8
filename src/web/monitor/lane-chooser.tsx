import type { VNode } from "preact";
import { useTopic } from "../shared/live/hooks.js";
import { Slate } from "../shared/ui/tv/slate.js";
import "./lane-chooser.css";

/** For a TV whose address names no lane. */
export function LaneChooser({ pair }: { pair: boolean }): VNode {
  const lanes = useTopic("centre").view?.lanes ?? [];
  return (
    <Slate title="Which lane is this screen for?">
      <nav class="lane-chooser" aria-label="Lanes">
        {lanes.map(({ number }) => (
          <a key={number} href={`/monitor/${number}${pair ? "?pair" : ""}`} aria-label={`Lane ${number}`}>
            {number}
          </a>
        ))}
      </nav>
    </Slate>
  );
}
