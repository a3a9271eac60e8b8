import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Sheet, Up } from "../../protocol/sheets/sheet.js";
import { Frames } from "../shared/sheet/frames.js";
import { bowlerUp } from "../shared/sheet/reading.js";
import { DialogButton } from "../shared/ui/forms/dialog.js";
import { Pad } from "./entry/pad.js";
import { pressWords, turnOn, upOn } from "./entry/presses.js";
import { TapButton } from "./entry/tap-button.js";
import type { Waiting } from "./entry/waiting.js";
import { MoveBallForm } from "./move-ball.js";
import { lineNamed, type Play } from "./play.js";
import { UndoButton } from "./undo-button.js";
import { useKeyboard } from "./use-keyboard.js";

const NOBODY_UP = { open: "Nobody is up", finished: "All bowled", closed: "This sheet is closed" };

function turnText(sheet: Sheet, up: Up | undefined): string {
  if (up) return `Game ${up.game}, frame ${up.frame}, ball ${up.ball}`;
  return sheet.status === "open" && sheet.up.length > 0 ? "Waiting for the other lane" : "";
}

function waitingText({ words, behind }: Waiting): string {
  const later = behind.map(({ press }) => pressWords(press)).join(" ");
  return later ? `Sending ${words}, then ${later}` : `Sending ${words}`;
}

interface PanelProps {
  play: Play;
  lane: number;
  /** Of a pair, the lane that takes the keyboard, and the one shown on a phone. */
  active: boolean;
  onTouch: () => void;
}

/** Who is up on one lane, and the pad for their ball. */
export function LanePanel({ play, lane, active, onTouch }: PanelProps): JSX.Element {
  const { sheet } = play;
  const panel = useRef<HTMLElement>(null);
  const queue = play.queueOf(lane);
  const { waiting } = queue;
  const up = upOn(sheet, lane);
  const last = sheet.last.find((ball) => ball.lane === lane);
  const name = up && bowlerUp(sheet, up);
  const score = up && lineNamed(sheet, up.line)?.games[up.game - 1];
  const busy = waiting !== undefined;

  useKeyboard(panel, (key) => {
    const undoes = active && (key === "u" || key === "backspace");
    if (undoes) queue.type(sheet, { kind: "undo" });
    return undoes;
  });

  return (
    <section
      ref={panel}
      class={active ? "lane-panel active" : "lane-panel"}
      aria-label={`Lane ${lane}`}
      onClick={onTouch}
    >
      <header>
        {sheet.lanes.length > 1 && <span class="lane-number">{lane}</span>}
        <div class="who-is-up" aria-live="polite">
          <h2>{name ?? NOBODY_UP[sheet.status]}</h2>
          <p class={waiting ? "waiting" : undefined}>{waiting ? waitingText(waiting) : turnText(sheet, up)}</p>
        </div>
        <div class="lane-actions">
          <UndoButton play={play} lane={lane} />
          {sheet.lines.length > 1 && (
            <>
              <DialogButton label="Wrong bowler" disabled={busy || !last}>
                {(close) => last && <MoveBallForm play={play} last={last} onDone={close} />}
              </DialogButton>
              <TapButton
                title={`Skip ${name ?? ""}`}
                disabled={busy || !up}
                onTap={() => queue.tap(sheet, { kind: "skip" })}
              >
                Skip
              </TapButton>
            </>
          )}
        </div>
      </header>
      {up && score && <Frames game={score} discipline={sheet.discipline} name={`Up now: ${name}`} current={up.frame} />}
      {sheet.status === "open" && (
        <Pad
          discipline={sheet.discipline}
          next={busy ? "unknown" : (up ?? null)}
          turn={turnOn(sheet, lane)}
          begun={queue.begunOn(sheet)}
          waitingKey={queue.latest}
          hearsKeys={active}
          onTap={(key) => queue.tap(sheet, key)}
          onType={(key) => queue.type(sheet, key)}
        />
      )}
    </section>
  );
}
