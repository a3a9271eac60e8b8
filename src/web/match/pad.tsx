import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTapGuard } from "../shared/ui/forms/tap-guard.js";

interface PadProps {
  /** Whom the keys are for. */
  prompt: string;
  problem?: string;
  onKey: (key: string) => void;
}

const KEYS: [key: string, words: string, name?: string][] = [
  ..."123".split("").map((digit): [string, string] => [digit, digit]),
  ["Backspace", "⌫", "Delete"],
  ..."456".split("").map((digit): [string, string] => [digit, digit]),
  ["a", "Absent"],
  ..."789".split("").map((digit): [string, string] => [digit, digit]),
  ["Enter", "Enter"],
  ["0", "0"],
];

/** The phone's own keyboard would cover the team's total, and has no key for an absence. */
export function Pad({ prompt, problem, onKey }: PadProps): JSX.Element {
  const latest = useRef(onKey);
  latest.current = onKey;
  // A digit may well come twice, but a double tap must not mark two bowlers absent.
  const { resting, guard } = useTapGuard();

  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!KEYS.some(([key]) => key === event.key)) return;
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
    <section class="score-pad" aria-label="Number pad">
      <p role="status" class={problem ? "problem" : undefined}>
        {problem ?? prompt}
      </p>
      {KEYS.map(([key, words, name]) => (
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
