// What a bowler's next night says, on My page and to those who follow them.
import type { VNode } from "preact";
import { lanesText } from "../shared/sheet/reading.js";

interface PairingProps {
  week: number;
  lanes: number[];
  team: string | null;
  /** Null on a bye. */
  opponent: string | null;
}

export function Pairing({ week, lanes, team, opponent }: PairingProps): VNode {
  return (
    <p>
      {lanes.length > 0 && <b>{lanesText(lanes)}, </b>}
      {lanes.length > 0 ? "week" : "Week"} {week}
      <br />
      <bdi>{team}</bdi> {opponent ? "v " : "on a bye"}
      {opponent && <bdi>{opponent}</bdi>}
    </p>
  );
}

/** Figures side by side. One that is null is left out. */
export function Facts({ facts }: { facts: Record<string, string | number | null> }): VNode {
  return (
    <dl>
      {Object.entries(facts).map(
        ([label, value]) =>
          value !== null && (
            <div>
              <dt class="eyebrow">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
