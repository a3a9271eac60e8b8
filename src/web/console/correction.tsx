import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Frame } from "../../protocol/sheets/game.js";
import type { Line } from "../../protocol/sheets/sheet.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { Dialog } from "../shared/ui/forms/dialog.js";
import { Form, Problem } from "../shared/ui/forms/form.js";
import { Pad } from "./entry/pad.js";
import { useDraftFrame } from "./entry/use-draft-frame.js";
import type { Play } from "./play.js";
import { useKeyboard } from "./use-keyboard.js";

/** A frame as it stood when it was tapped. */
export interface ChosenFrame {
  line: Line;
  game: number;
  frame: number;
}

const marksOf = ({ balls }: Pick<Frame, "balls">): string[] => balls.map(({ mark }) => mark);

export function Correction({
  play,
  chosen,
  onClose,
}: {
  play: Play;
  chosen: ChosenFrame;
  onClose: () => void;
}): JSX.Element {
  const { line, game, frame } = chosen;
  const before = line.games[game - 1]!.frames[frame - 1]!;
  const was = marksOf(before);
  const actions = useRef<HTMLDivElement>(null);
  const { balls, draft, begun, problem, press, startAgain } = useDraftFrame(play.sheet.discipline, frame, () =>
    actions.current?.querySelector("form")?.requestSubmit(),
  );

  useKeyboard(actions, (key) => {
    const saves = key === "enter" && !document.activeElement?.matches("button");
    if (saves) press("save");
    return saves;
  });

  const save = (): Promise<void> =>
    play
      .change("PUT /sheets/{id}/lines/{line}/games/{g}/frames/{f}", {
        line: line.id,
        g: game,
        f: frame,
        body: { balls, was },
      })
      .then(onClose);
  const callUp = (): Promise<void> =>
    play.change("POST /sheets/{id}/lines/{line}/catch-up", { line: line.id, body: { game, frame } }).then(onClose);
  const whole = draft?.next === null;

  return (
    <Dialog title={`${line.name}: game ${game}, frame ${frame}`} onClose={onClose} wide>
      <dl class="before-after" aria-live="polite" tabIndex={-1} autofocus>
        <div>
          <dt>Was</dt>
          <dd>{was.join(" ") || "empty"}</dd>
        </div>
        <div>
          <dt>Now</dt>
          <dd>
            {draft && marksOf(draft).join(" ")} {draft?.next && <small>enter ball {draft.next.ball}</small>}
          </dd>
        </div>
      </dl>
      <Pad
        discipline={play.sheet.discipline}
        next={draft ? draft.next : "unknown"}
        turn={JSON.stringify(balls)}
        begun={begun}
        hearsKeys
        onTap={press}
        onType={press}
      />
      <Problem message={problem} />
      <div class="buttons" ref={actions}>
        {whole && <Form action="Save frame" focused onSubmit={save} />}
        {draft?.next && balls.length > 0 && <ActionButton onAct={save}>Save, and bowl the rest later</ActionButton>}
        {balls.length === 0 && was.length > 0 && <ActionButton onAct={save}>Empty this frame</ActionButton>}
        {balls.length > 0 && (
          <button type="button" onClick={startAgain}>
            Start again
          </button>
        )}
        {before.owed && <ActionButton onAct={callUp}>Bowl this frame next</ActionButton>}
      </div>
    </Dialog>
  );
}
