import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ball, NextBall } from "../../protocol/sheets/game.js";
import { disciplines, type DisciplineName } from "../../protocol/sport.js";
import { useTapGuard } from "../shared/ui/forms/tap-guard.js";
import { LeaveDeck } from "./leave-deck.js";
import { useKeyboard } from "./use-keyboard.js";
import "./pad.css";

const CLEARING = { X: "Strike", "/": "Spare" };

interface PadProps {
  discipline: DisciplineName;
  /** Null when no ball is due. */
  next: NextBall | null;
  /** Changes with each ball that is due, which clears what was half entered for the one before. */
  turn: string;
  busy: boolean;
  hearsKeys: boolean;
  onBall: (ball: Ball, words: string) => void;
}

/** Every count between a miss and a whole rack that some pins add up to. */
function countsOf(pinValues: readonly number[]): number[] {
  const least = Math.min(...pinValues);
  const rack = pinValues.reduce((sum, value) => sum + value);
  return Array.from({ length: rack - 2 * least + 1 }, (_, index) => least + index);
}

/** Takes one ball. What is legal comes from the server, in `next`. */
export function Pad({ discipline, next, turn, busy, hearsKeys, onBall }: PadProps): JSX.Element {
  const rules = disciplines[discipline];
  const [foul, setFoul] = useState(false);
  const [split, setSplit] = useState(false);
  const [tens, setTens] = useState(false);
  const { resting, guard } = useTapGuard();
  const pad = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => [setFoul, setSplit, setTens].forEach((set) => set(false)), [turn]);

  const counts = countsOf(rules.pinValues);
  const legal = next?.legal ?? [];
  const all = Math.max(0, ...legal);
  const clearing = next?.clears ? CLEARING[next.clears] : next ? `All ${all}` : "Strike";
  const canSplit = rules.splits && next?.newRack === true;
  // Where a foul's pins count, or stay down for another ball, the count is needed too.
  const foulNeedsCount = rules.foulPenalty > 0 || (rules.ballsPerFrame === 3 && !next?.newRack);

  function enter(ball: Ball, words: string): void {
    if (busy || !next) return;
    onBall(foul ? { ...ball, foul } : ball, foul ? `${words} with a foul` : words);
  }

  function count(pins: number): void {
    setTens(false);
    if (legal.includes(pins)) enter(split ? { pins, split } : { pins }, pins === all ? clearing : String(pins));
  }

  const callFoul = (): void => (foulNeedsCount ? setFoul(!foul) : enter({ foul: true }, "Foul"));

  useKeyboard(pad, (key) => {
    if (!hearsKeys) return false;
    if (key === "1" && !tens && !counts.includes(1)) setTens(true);
    else if (/^\d$/.test(key)) count(Number(key) + (tens ? 10 : 0));
    else if (key === "-") count(0);
    else if (key === "x" || (key === "/" && next?.clears !== "X")) count(all);
    else if (key === "f") callFoul();
    else if (key === "s") setSplit(canSplit && !split);
    else return false;
    return true;
  });

  const paused = busy || resting;
  const button = (pins: number, label: string, kind = ""): JSX.Element => (
    <button
      key={kind || pins}
      type="button"
      class={`key ${kind}`}
      disabled={!legal.includes(pins)}
      aria-disabled={paused}
      onClick={guard(() => count(pins))}
    >
      {label}
    </button>
  );

  return (
    <div class="pad" ref={pad}>
      <div class={counts.length > 9 ? "counts many" : "counts"} role="group" aria-label="Pins felled">
        {counts.map((pins) => button(pins, String(pins)))}
      </div>
      <div class="calls">
        {button(all, clearing, "clearing")}
        {button(0, "Miss", "word")}
        <button
          type="button"
          class="key word"
          disabled={!next}
          aria-disabled={paused}
          aria-pressed={foulNeedsCount ? foul : undefined}
          onClick={guard(callFoul)}
        >
          Foul
        </button>
        {rules.splits && (
          <button
            type="button"
            class="key word"
            disabled={!canSplit}
            aria-pressed={split}
            onClick={() => setSplit(!split)}
          >
            Split
          </button>
        )}
      </div>
      <LeaveDeck
        key={turn}
        discipline={discipline}
        standing={next ? next.standing : []}
        paused={paused}
        onLeave={(standing) => guard(() => enter({ standing }, `${standing.join("-")} left`))()}
      />
      <p class="prompt" role="status">
        {tens
          ? "1… type the second digit."
          : (foul || split) && `${foul ? "Foul" : "Split"}: now enter the pins that fell.`}
      </p>
    </div>
  );
}
