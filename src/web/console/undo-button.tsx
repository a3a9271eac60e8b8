import type { JSX } from "preact";
import { begunWords } from "./entry/pad-keys.js";
import { lastDone } from "./entry/presses.js";
import { TapButton } from "./entry/tap-button.js";
import type { Play } from "./play.js";

/** Names the last thing done, and undoes that or nothing. */
export function UndoButton({ play, lane }: { play: Play; lane: number }): JSX.Element {
  const { sheet } = play;
  const queue = play.queueOf(lane);
  const last = lastDone(sheet, lane);
  const isUndoing = queue.latest === "Undo";
  const unsaved = queue.latest ?? begunWords(queue.begunOn(sheet));
  const words = isUndoing ? "…" : unsaved || last?.words;
  const verb = !unsaved && last?.undoable === false ? "Cannot undo" : "Undo";

  return (
    <TapButton
      class="undo"
      title={words ? `${verb} ${words}` : verb}
      disabled={!unsaved && !last?.undoable}
      waiting={isUndoing}
      onTap={() => queue.tap(sheet, { kind: "undo" })}
    >
      {verb} {words && <small>{words}</small>}
    </TapButton>
  );
}
