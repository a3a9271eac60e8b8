import type { JSX } from "preact";
import { api } from "../shared/api/client.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import type { Play } from "./play.js";
import { UndoButton } from "./undo-button.js";

/** Stands in for the pad, since no ball counts yet. */
export function Practice({ play, left }: { play: Play; left: string }): JSX.Element {
  // Not `play.change`, which tries a match's changes out first: this route has no dry run.
  const end = async (): Promise<void> =>
    play.show((await api("POST /sheets/{id}/end-practice", { id: play.sheet.id })).sheet);
  return (
    <section class="panel practice">
      <h2>Practice</h2>
      <p role="timer">{left}</p>
      <p class="hint">Nothing is scored until it ends.</p>
      <ActionButton class="primary" onAct={end}>
        End practice
      </ActionButton>
      {play.sheet.lastStep && <UndoButton play={play} lane={play.sheet.lanes[0]!} />}
    </section>
  );
}
