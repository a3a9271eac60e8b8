// A lane whose game is over is free, but taking it closes the sheet that its party may still want.
import type { JSX } from "preact";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { partyText } from "./party.js";
import { lanesText } from "./reading.js";
import "../changes/changes.css";

type Seated = NonNullable<LaneSummary["sheet"]>;

/** Follows such a lane's name in a list. */
export const STILL_SHOWING = " (a finished game)";

/** The sheets on some lanes, a pair's once. */
export function sheetsOn(floor: LaneSummary[], numbers: number[]): Seated[] {
  const sheets = floor.flatMap(({ number, sheet }) => (sheet && numbers.includes(number) ? [sheet] : []));
  return [...new Map(sheets.map((sheet) => [sheet.id, sheet])).values()];
}

export function InTheWay({ sheets }: { sheets: Seated[] }): JSX.Element {
  return (
    <>
      {sheets.map((sheet) => (
        <p key={sheet.id} class="warning">
          This closes the finished sheet of {partyText(sheet)}, on {lanesText(sheet.lanes).toLowerCase()}.
        </p>
      ))}
    </>
  );
}
