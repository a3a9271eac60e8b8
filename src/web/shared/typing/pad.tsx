import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTapGuard } from "../ui/forms/tap-guard.js";

interface PadProps {
  /** Whom the keys are for. */
  prompt: string;
  problem?: string;
  /** False where there are no absent scores. */
  hasAbsence?: boolean;
  onKey: (key: string) => void;
}

/** More than any score has, so that a doubled digit makes a number that is refused, and not a believable one. */
export const MOST_DIGITS = 5;

type PadKey = [key: string, words: string, name?: string];

const digits = (row: string): PadKey[] => [...row].map((digit) => [digit, digit]);

const KEYS: PadKey[] = [
  ...digits("123"),
  ["Backspace", "⌫", "Delete"],
  ...digits("456"),
  ["a", "Absent"],
  ...digits("789"),
  ["Enter", "Enter"],
  ...digits("0"),
];

/** The phone's own keyboard would cover the team's total, and has no key for an absence. */
export function Pad({ prompt, problem, hasAbsence = true, onKey }: PadProps): JSX.Element {
  const keys = KEYS.filter(([key]) => hasAbsence || key !== "a");
  const latest = useRef(onKey);
  latest.current = onKey;
  // A digit may well come twice, but a double tap must not mark two bowlers absent.
  const { resting, guard } = useTapGuard();

  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!keys.some(([key]) => key === event.key)) return;
      if (event.key === "Enter" && target.closest("button, a")) return;
      event.preventDefault();
      // Or the Enter after these digits would press whichever button was pressed last.
      (document.activeElement as HTMLElement | null)?.blur();
      latest.current(event.key);
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);

  return (
    <section class={hasAbsence ? "score-pad" : "score-pad no-absence"} aria-label="Number pad">
      <p role="status" class={problem ? "problem" : undefined}>
        {problem ?? prompt}
      </p>
      {keys.map(([key, words, name]) => (
        <button
          key={key}
          type="button"
          class={key === "Enter" ? "primary key-Enter" : `key-${key}`}
          aria-label={name}
          aria-disabled={key === "a" && resting}
          onClick={key === "a" ? guard(() => onKey(key)) : () => onKey(key)}
        >
          {words}
        </button>
      ))}
    </section>
  );
}
