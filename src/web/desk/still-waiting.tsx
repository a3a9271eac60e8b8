import type { JSX } from "preact";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import type { Started } from "../../protocol/leagues/league.js";
import { lanesText } from "../shared/sheet/reading.js";
import { isFree } from "../shared/sheet/sheet-controls.js";

interface WaitingProps extends Pick<Started, "waiting"> {
  floor: LaneSummary[];
}

/** The matches that a start left out, each with its reason for as long as that holds. */
export function StillWaiting({ waiting, floor }: WaitingProps): JSX.Element | null {
  const free = floor.filter(isFree).map(({ number }) => number);
  if (waiting.length === 0) return null;
  return (
    <div class="panel flag still-waiting" role="alert">
      {waiting.map(({ matchId, title, lanes, reason }) => (
        <p key={matchId}>
          <b>
            Not started: <bdi>{title}</bdi>, {lanesText(lanes).toLowerCase()}.
          </b>{" "}
          {lanes.every((lane) => free.includes(lane)) ? "Its lanes are free now, so start again." : reason}
        </p>
      ))}
    </div>
  );
}
