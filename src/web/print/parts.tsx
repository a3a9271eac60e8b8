import type { ComponentChildren, VNode } from "preact";
import type { Standings } from "../../protocol/leagues/standings.js";

export function Letterhead({
  league,
  title,
  children,
}: {
  league: string;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <header class="letterhead">
      <div>
        <p>{title}</p>
        <h1>
          <bdi>{league}</bdi>
        </h1>
      </div>
      <p>{children}</p>
    </header>
  );
}

export const withCommas = (pins: number): string => pins.toLocaleString("en");

/** Adjustments, forfeits and roll-offs, each with its reason. */
export function Notes({ notes }: Pick<Standings, "notes">): VNode | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map(({ week, text }) => (
        <li>
          Week {week}: {text}
        </li>
      ))}
    </ul>
  );
}
