import type { JSX } from "preact";
import { go } from "./route.js";

/** The week that the address asks for, as in ?week=3. */
export function askedWeek(): number | undefined {
  return Number(new URLSearchParams(location.search).get("week")) || undefined;
}

export function WeekPicker({ week, first, last }: { week: number; first: number; last: number }): JSX.Element {
  const show = (wanted: number): void => go(`${location.pathname}?week=${wanted}`);
  return (
    <div class="row">
      <button type="button" aria-label="Week before" disabled={week <= first} onClick={() => show(week - 1)}>
        ‹
      </button>
      <select aria-label="Week" value={week} onChange={(event) => show(Number(event.currentTarget.value))}>
        {Array.from({ length: last - first + 1 }, (_, index) => (
          <option key={index} value={first + index}>
            Week {first + index}
          </option>
        ))}
      </select>
      <button type="button" aria-label="Week after" disabled={week >= last} onClick={() => show(week + 1)}>
        ›
      </button>
    </div>
  );
}
