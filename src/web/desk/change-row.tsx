import type { ComponentChildren, JSX } from "preact";
import type { LeagueChange } from "../../protocol/history/routes.js";
import { instantText } from "../shared/sheet/reading.js";

interface ChangeProps {
  change: Pick<LeagueChange, "at" | "by" | "summary" | "undoneBy">;
  details?: ComponentChildren;
  /** The button that undoes it. */
  children: ComponentChildren;
}

/** An item of a league's or a tournament's history. */
export function ChangeRow({ change: { at, by, summary, undoneBy }, details, children }: ChangeProps): JSX.Element {
  return (
    <li class={undoneBy ? "undone" : undefined}>
      <div class="deed">
        <span class="summary">{summary}</span> {undoneBy && <span class="badge">Undone</span>}
        <small>
          {instantText(at)} · <bdi>{by}</bdi>
        </small>
        {details}
      </div>
      {children}
    </li>
  );
}
