// The QR codes that lead a phone from a monitor.
import type { VNode } from "preact";
import { addressOf } from "../../protocol/request.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useInTouch } from "../shared/live/hooks.js";

/** It is fetched again after an outage, or when the server's address changes. */
function PhoneCode({ caption, image, path }: { caption: string; image: string; path: string }): VNode {
  const inTouch = useInTouch();
  const url = usePolled("GET /centre", {}, inTouch)?.url;
  return (
    <figure class="lane-code">
      <figcaption>{caption}</figcaption>
      {inTouch && url && <img key={url} src={image} alt={`QR code for ${url}${path}`} />}
    </figure>
  );
}

export function LaneCode({ lane }: { lane: number }): VNode {
  const image = addressOf("GET /lanes/{n}/qr.svg", { n: lane });
  return <PhoneCode caption="Follow on your phone" image={image} path={`/follow/${lane}`} />;
}

export function SheetCode({ id }: { id: string }): VNode {
  const image = addressOf("GET /sheets/{id}/qr.svg", { id });
  return <PhoneCode caption="Take your score sheet home" image={image} path={`/sheet/${id}`} />;
}
