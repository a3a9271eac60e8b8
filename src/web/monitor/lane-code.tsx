import type { VNode } from "preact";
import { addressOf } from "../../protocol/request.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useInTouch } from "../shared/live/hooks.js";

/** The QR code that leads a phone to this lane. It is fetched again after an outage, or when the address changes. */
export function LaneCode({ lane }: { lane: number }): VNode {
  const inTouch = useInTouch();
  const url = usePolled("GET /centre", {}, inTouch)?.url;
  return (
    <figure class="lane-code">
      <figcaption>Follow on your phone</figcaption>
      {inTouch && url && (
        <img
          key={url}
          src={addressOf("GET /lanes/{n}/qr.svg", { n: lane })}
          alt={`QR code for ${url}/follow/${lane}`}
        />
      )}
    </figure>
  );
}
