import type { VNode } from "preact";
import type { Key } from "../../protocol/keys.js";
import type { Sheet } from "../../protocol/sheet.js";
import { useKeys } from "../shared/use-keys.js";

function mayBowl(key: Key, lane: number, sheet: Sheet | null): boolean {
  if (key.role === "lane") return key.lanes.includes(lane);
  if (key.role === "sheet") return key.sheetId === sheet?.id;
  return key.role === "admin" || key.leagueId === sheet?.match?.leagueId;
}

/** Leads to the console, on a phone that holds a key to it. */
export function ConsoleLink({ lanes, sheet }: { lanes: number[]; sheet: Sheet | null }): VNode | null {
  const { held } = useKeys();
  const lane = lanes.find((lane) => held.some(({ about }) => mayBowl(about, lane, sheet)));
  return lane ? (
    <a class="button primary" href={`/console/${lane}`}>
      Enter balls
    </a>
  ) : null;
}
