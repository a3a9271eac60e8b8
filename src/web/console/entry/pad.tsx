import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { NextBall } from "../../../protocol/sheets/game.js";
import { disciplines, type DisciplineName } from "../../../protocol/sport.js";
import { useKeyboard } from "../use-keyboard.js";
import { LeaveDeck } from "./leave-deck.js";
import { clearingWords, foulNeedsCount, keyWords, typedKey, type Begun, type PadKey } from "./pad-keys.js";
import { TapButton } from "./tap-button.js";
import "./pad.css";

interface PadProps {
  discipline: DisciplineName;
  /** Null when no ball is due, and "unknown" until the server has answered for the one before. */
  next: NextBall | null | "unknown";
  /** Changes with each ball that is due, which clears the pins that were tapped for the one before. */
  turn: string;
  begun: Begun;
  /** The words of the latest key that is still on its way. */
  waitingKey?: string;
  hearsKeys: boolean;
  onTap: (key: PadKey) => void;
  onType: (key: PadKey) => void;
}

/** Every count between a miss and a whole rack that some pins add up to. */
function countsOf(pinValues: readonly number[]): number[] {
  const least = Math.min(...pinValues);
  const rack = pinValues.reduce((sum, value) => sum + value);
  return Array.from({ length: rack - 2 * least + 1 }, (_, index) => least + index);
}

function promptFor({ foul, split, tens }: Begun): string {
  if (tens) return "1… type the second digit.";
  return foul || split ? `${foul ? "Foul" : "Split"}: now enter the pins that fell.` : "";
}

/** The keys for one ball. What is legal comes from the server, so until it has answered every key can be pressed. */
export function Pad({ discipline, next, turn, begun, waitingKey, hearsKeys, onTap, onType }: PadProps): JSX.Element {
  const rules = disciplines[discipline];
  const pad = useRef<HTMLDivElement>(null);
  const isUnknown = next === "unknown";
  const due = isUnknown ? null : next;
  const counts = countsOf(rules.pinValues);

  useKeyboard(pad, (typed) => {
    const key = hearsKeys ? typedKey(typed) : undefined;
    if (key) onType(key);
    return key !== undefined;
  });

  function button(key: PadKey, label: string, kind = "", pressed?: boolean): JSX.Element {
    const isLegal = due !== null && (key.kind !== "count" || due.legal.includes(key.pins));
    return (
      <TapButton
        key={keyWords(key)}
        class={`key ${kind}`}
        disabled={!isUnknown && !isLegal}
        waiting={waitingKey === keyWords(key)}
        pressed={pressed}
        onTap={() => onTap(key)}
      >
        {label}
      </TapButton>
    );
  }

  const foulIsSet = due && foulNeedsCount(discipline, due) ? begun.foul === true : undefined;
  return (
    <div class="pad" ref={pad}>
      <div class={counts.length > 9 ? "counts many" : "counts"} role="group" aria-label="Pins felled">
        {counts.map((pins) => button({ kind: "count", pins }, String(pins)))}
      </div>
      <div class="calls">
        {button({ kind: "all" }, due ? clearingWords(due) : isUnknown ? "X or /" : "Strike", "clearing")}
        {button({ kind: "count", pins: 0 }, "Miss", "word")}
        {button({ kind: "foul" }, "Foul", "word", foulIsSet)}
        {rules.splits && (
          <button
            type="button"
            class="key word"
            disabled={!isUnknown && !due?.newRack}
            aria-pressed={begun.split === true}
            onClick={() => onTap({ kind: "split" })}
          >
            Split
          </button>
        )}
      </div>
      <LeaveDeck
        key={`${turn} ${isUnknown}`}
        discipline={discipline}
        standing={due ? due.standing : []}
        onLeave={(standing) => onTap({ kind: "leave", standing })}
      />
      <p class="prompt" role="status">
        {promptFor(begun)}
      </p>
    </div>
  );
}
