import type { VNode } from "preact";
import { rateText } from "./percent.js";

/** A percentage over the count that it comes from. */
export function RateCell({ rate }: { rate: { made: number; chances: number } | null }): VNode {
  if (!rate?.chances) return <td class="number">–</td>;
  return (
    <td class="number">
      <b>{rateText(rate)}</b>{" "}
      <small>
        {rate.made} of {rate.chances}
      </small>
    </td>
  );
}
