import type { VNode } from "preact";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { mayBowl, mayStartOn } from "../shared/api/key.js";
import { useKeys } from "../shared/api/use-keys.js";

/** Leads to the console, on a phone that holds a key to it. */
export function ConsoleLink({ lanes, sheet }: { lanes: number[]; sheet: Sheet | null }): VNode | null {
  const { held } = useKeys();
  const lane = lanes.find((lane) =>
    held.some(({ about }) => (sheet ? mayBowl(about, sheet) : mayStartOn(about, lane))),
  );
  return lane ? (
    <a class="button primary" href={`/console/${lane}`}>
      Enter balls
    </a>
  ) : null;
}
