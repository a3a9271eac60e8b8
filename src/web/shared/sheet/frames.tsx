import type { VNode } from "preact";
import type { Frame, Game, ScoredBall } from "../../../protocol/sheets/game.js";
import { disciplines, type DisciplineName } from "../../../protocol/sport.js";
import "./frames.css";

const MARK_NAMES: Record<string, string> = { X: "strike", "/": "spare", F: "foul", "-": "miss" };
const KIND_NAMES: Record<string, string> = {
  absent: "Absent",
  vacant: "Vacant",
  typed: "Bowled elsewhere",
  out: "Not in this game",
};

interface FramesProps {
  game: Game;
  discipline: DisciplineName;
  /** The frame being bowled. */
  current?: number;
  /** Whose frames these are, for a screen reader. */
  name: string;
  /** Makes each frame a button. */
  onFrame?: (frame: number) => void;
}

/** The ten frames of one game. It fills its parent's width, and its size follows the font's. */
export function Frames({ game, discipline, current, name, onFrame }: FramesProps): VNode {
  const unbowled = KIND_NAMES[game.kind ?? ""];
  if (unbowled) return <div class="frames unbowled">{unbowled}</div>;

  const { ballsPerFrame, bonus } = disciplines[discipline];
  return (
    <div class={`frames balls-${ballsPerFrame}`}>
      {game.frames.map((frame, index) => {
        const number = index + 1;
        const boxes = number === 10 && bonus === "next-balls" ? 3 : ballsPerFrame;
        const shared = {
          class: `frame${number === current ? " current" : ""}${frame.owed ? " owed" : ""}`,
          "aria-label": `${name}, frame ${number}: ${spoken(frame)}`,
        };
        const face = <FrameFace frame={frame} boxes={boxes} />;
        return onFrame ? (
          <button type="button" {...shared} onClick={() => onFrame(number)}>
            {face}
          </button>
        ) : (
          <div role="img" {...shared}>
            {face}
          </div>
        );
      })}
    </div>
  );
}

function FrameFace({ frame, boxes }: { frame: Frame; boxes: number }): VNode {
  return (
    <>
      <span class="marks">
        {Array.from({ length: boxes }, (_, box) => (
          <Mark ball={frame.balls[box]} />
        ))}
      </span>
      {/* A roll-off's first eight frames are credited with nothing, which would read as gutter balls. */}
      <span class={frame.credited ? "running muted" : "running"}>
        {frame.credited ? frame.total || null : frame.total}
      </span>
    </>
  );
}

function Mark({ ball }: { ball: ScoredBall | undefined }): VNode {
  if (!ball) return <span class="mark" />;
  return (
    <span class={`mark ${MARK_NAMES[ball.mark] ?? (ball.mark.length > 1 ? "wide" : "")}${ball.free ? " free" : ""}`}>
      {ball.split ? <span class="split">{ball.mark}</span> : ball.mark}
    </span>
  );
}

function spoken(frame: Frame): string {
  const words = frame.balls.map((ball) => `${MARK_NAMES[ball.mark] ?? ball.mark}${ball.split ? " split" : ""}`);
  if (frame.owed) words.push("owed");
  if (frame.credited) words.push("credited");
  if (frame.total !== null) words.push(`total ${frame.total}`);
  return words.join(", ") || "not bowled";
}

export function FrameNumbers({ discipline }: { discipline: DisciplineName }): VNode {
  return (
    <div class={`frames frame-numbers balls-${disciplines[discipline].ballsPerFrame}`} aria-hidden="true">
      {Array.from({ length: 10 }, (_, index) => (
        <span>{index + 1}</span>
      ))}
    </div>
  );
}
