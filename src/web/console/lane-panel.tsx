import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LastBall } from "../../protocol/sheets/sheet.js";
import { Frames } from "../shared/sheet/frames.js";
import { bowlerUp } from "../shared/sheet/reading.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { DialogButton } from "../shared/ui/forms/dialog.js";
import { Problem } from "../shared/ui/forms/form.js";
import { MoveBallForm } from "./move-ball.js";
import { Pad } from "./pad.js";
import { lineNamed, type Play } from "./play.js";
import { useKeyboard } from "./use-keyboard.js";
import { useBallSender, type BallSender } from "./waiting-ball.js";

const NOBODY_UP = { open: "Nobody is up", finished: "All bowled", closed: "This sheet is closed" };

export function BallNotice({ sender }: { sender: BallSender }): JSX.Element {
  return (
    <>
      {sender.waiting && sender.delayed && (
        <p class="waiting" role="status">
          Waiting to send: {sender.waiting.words}. It will go by itself when the server answers.
        </p>
      )}
      <Problem message={sender.refusal} />
    </>
  );
}

function Undo({
  play,
  last,
  disabled,
  hearsKeys,
}: {
  play: Play;
  last?: LastBall;
  disabled: boolean;
  hearsKeys: boolean;
}): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  const words = last && `${last.mark} by ${lineNamed(play.sheet, last.line)?.name}`;

  useKeyboard(holder, (key) => {
    if (!hearsKeys || (key !== "u" && key !== "backspace")) return false;
    holder.current?.querySelector("button")?.click();
    return true;
  });

  return (
    <span ref={holder} class="undo">
      <ActionButton
        title={`Undo ${words ?? ""}`}
        disabled={disabled || !last}
        onAct={() => play.change("POST /sheets/{id}/undo", { body: { change: last!.change } })}
      >
        Undo {last && <b>{last.mark}</b>}
      </ActionButton>
    </span>
  );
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
  const sender = useBallSender(lane, play.show);
  const up = sheet.up.find((due) => due.lane === lane);
  const last = sheet.last.find((ball) => ball.lane === lane);
  const name = up && bowlerUp(sheet, up);
  const score = up && lineNamed(sheet, up.line)?.games[up.game - 1];
  const busy = sender.waiting !== null;

  return (
    <section class={active ? "lane-panel active" : "lane-panel"} aria-label={`Lane ${lane}`} onClick={onTouch}>
      <header>
        {sheet.lanes.length > 1 && <span class="lane-number">{lane}</span>}
        <div class="who-is-up" aria-live="polite">
          <h2>{name ?? NOBODY_UP[sheet.status]}</h2>
          <p>
            {up
              ? `Game ${up.game}, frame ${up.frame}, ball ${up.ball}`
              : sheet.status === "open" && sheet.up.length > 0 && "Waiting for the other lane"}
          </p>
        </div>
        <div class="buttons">
          <Undo play={play} last={last} disabled={busy} hearsKeys={active} />
          {sheet.lines.length > 1 && (
            <>
              <DialogButton label="Wrong bowler" disabled={busy || !last}>
                {(close) => last && <MoveBallForm play={play} last={last} onDone={close} />}
              </DialogButton>
              <ActionButton
                title={`Skip ${name ?? ""}`}
                disabled={busy || !up}
                onAct={() => play.change("POST /sheets/{id}/lines/{line}/skip", { line: up!.line })}
              >
                Skip
              </ActionButton>
            </>
          )}
        </div>
      </header>
      {up && score && <Frames game={score} discipline={sheet.discipline} name={`Up now: ${name}`} current={up.frame} />}
      <BallNotice sender={sender} />
      {sheet.status === "open" && (
        <Pad
          discipline={sheet.discipline}
          next={up ?? null}
          turn={`${up?.line} ${up?.game} ${up?.frame} ${up?.ball}`}
          busy={busy}
          hearsKeys={active}
          onBall={(ball, words) => up && sender.send(sheet, up, ball, `${words} for ${name}`)}
        />
      )}
    </section>
  );
}
