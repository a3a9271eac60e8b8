import type { VNode } from "preact";
import { disciplines, type DisciplineName } from "../../../protocol/sport.js";
import "./pin-deck.css";

type Spot = [column: number, rowsFromFront: number];

// prettier-ignore
const TEN_PINS: Spot[] = [[0, 0], [-1, 1], [1, 1], [-2, 2], [0, 2], [2, 2], [-3, 3], [-1, 3], [1, 3], [3, 3]];
// prettier-ignore
const FIVE_PINS: Spot[] = [[-3, 2.7], [-1.5, 1.5], [0, 0.3], [1.5, 1.5], [3, 2.7]];

interface PinDeckProps {
  discipline: DisciplineName;
  /** The pins that are up. Null when only a count is known. */
  standing: number[] | null;
  /** Makes each pin a button, pressed while it stands. */
  onPin?: (pin: number) => void;
  /** The pins that can be tapped. All of them by default. */
  tappable?: number[];
}

/** The rack as the bowler sees it. It is 8em wide, so set a font size on it or its parent. */
export function PinDeck({ discipline, standing, onPin, tappable }: PinDeckProps): VNode {
  const { pinValues } = disciplines[discipline];
  const valued = pinValues.length === FIVE_PINS.length;
  const summary = standing ? `Standing pins: ${standing.join(", ") || "none"}` : "Standing pins not known";
  return (
    <div
      class={standing ? "pin-deck" : "pin-deck unknown"}
      role={onPin ? "group" : "img"}
      aria-label={onPin ? "Pins left standing" : summary}
    >
      {(valued ? FIVE_PINS : TEN_PINS).map(([column, row], index) => {
        const pin = index + 1;
        const stands = standing?.includes(pin) ?? false;
        const shared = {
          class: stands ? "pin stands" : "pin",
          style: { left: `${39 + column * 13}%`, bottom: `${row * 25}%` },
          "data-face": valued ? pinValues[index] : pin,
        };
        return onPin ? (
          <button
            type="button"
            {...shared}
            aria-label={valued ? `Pin ${pin}, worth ${pinValues[index]}` : `Pin ${pin}`}
            aria-pressed={stands}
            disabled={tappable && !tappable.includes(pin)}
            onClick={() => onPin(pin)}
          />
        ) : (
          <span {...shared} />
        );
      })}
    </div>
  );
}
