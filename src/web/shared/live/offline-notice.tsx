import type { VNode } from "preact";
import { useInTouch } from "./hooks.js";

export function OfflineNotice(): VNode {
  const inTouch = useInTouch();
  return <div role="status">{!inTouch && <div class="offline">Offline. Scores may be behind. Reconnecting…</div>}</div>;
}
