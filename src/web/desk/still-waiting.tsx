import type { JSX } from "preact";
import type { Started } from "../../protocol/leagues/league.js";
import { lanesText } from "../shared/sheet/reading.js";

/** The matches that a start left out, each with its reason. */
export function StillWaiting({ waiting }: Pick<Started, "waiting">): JSX.Element | null {
  if (waiting.length === 0) return null;
  return (
    <div class="panel still-waiting" role="alert">
      {waiting.map(({ matchId, title, lanes, reason }) => (
        <p key={matchId}>
          <b>
            Not started: <bdi>{title}</bdi>, {lanesText(lanes).toLowerCase()}.
          </b>{" "}
          {reason}
        </p>
      ))}
    </div>
  );
}
