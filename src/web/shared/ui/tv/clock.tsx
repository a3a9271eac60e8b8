import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The centre's time, since a TV stick's own time zone is seldom set. */
export function Clock({ timeZone }: { timeZone: string }): VNode {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 5000);
    return () => clearInterval(timer);
  }, []);
  return <time class="clock">{timeIn(timeZone, now)}</time>;
}

function timeIn(timeZone: string, now: Date): string {
  try {
    return now.toLocaleTimeString(undefined, { timeZone, hour: "numeric", minute: "2-digit" });
  } catch {
    return ""; // An old TV may not know a zone that was named after it was made.
  }
}
