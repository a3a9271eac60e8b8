import type { ComponentChildren, VNode } from "preact";
import type { League } from "../../protocol/leagues/league.js";
import { partName } from "../../protocol/sharing/words.js";
import type { Standings } from "../../protocol/leagues/standings.js";

export function Letterhead({
  league,
  title,
  centre,
  children,
}: {
  /** Or a tournament. */
  league: Pick<League, "name"> & Partial<Pick<League, "officers" | "certification">>;
  title: string;
  /** With it, the line under the heading has the centre, the officers and the certification number. */
  centre?: string;
  children: ComponentChildren;
}): VNode {
  // A centre that has not been given a name has the product's.
  const about = [
    centre !== "Pindeck" && centre,
    league.officers,
    league.certification && `Certification ${league.certification}`,
  ];
  return (
    <>
      <header class="letterhead">
        <div>
          <p>{title}</p>
          <h1>
            <bdi>{league.name}</bdi>
          </h1>
        </div>
        <p>{children}</p>
      </header>
      {centre && <p class="aside">{about.filter(Boolean).join(" · ")}</p>}
    </>
  );
}

/** As "Second half, weeks 4 to 7". */
export function partText(
  { number, fromWeek, toWeek }: { number: number; fromWeek: number; toWeek: number },
  { rules }: League,
): string {
  return `${partName(number, rules)}, weeks ${fromWeek} to ${toWeek}`;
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
