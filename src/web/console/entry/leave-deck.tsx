import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DisciplineName } from "../../../protocol/sport.js";
import { PinDeck } from "../../shared/sheet/pin-deck.js";

interface DeckProps {
  discipline: DisciplineName;
  /** The pins that the ball faces. Null when only their count is known. */
  standing: number[] | null;
  onLeave: (standing: number[]) => void;
}

/** Takes a ball as the pins that it left, which is what splits and statistics are made from. */
export function LeaveDeck({ discipline, standing, onLeave }: DeckProps): JSX.Element {
  const [left, setLeft] = useState<number[]>([]);

  const toggle = (pin: number): void =>
    setLeft(left.includes(pin) ? left.filter((other) => other !== pin) : [...left, pin].sort((a, b) => a - b));

  return (
    <div class="leave-deck">
      <PinDeck discipline={discipline} standing={left} tappable={standing ?? []} onPin={toggle} />
      {left.length > 0 ? (
        <button type="button" class="primary" onClick={() => onLeave(left)}>
          Enter: {left.length} standing
        </button>
      ) : (
        <p class="hint">{standing ? "Or tap the pins left standing" : "Enter this ball as a count"}</p>
      )}
    </div>
  );
}
