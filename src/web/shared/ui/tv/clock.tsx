import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TIME_OF_DAY } from "../../sheet/reading.js";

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
    return now.toLocaleTimeString(undefined, { ...TIME_OF_DAY, timeZone });
  } catch {
    return ""; // An old TV may not know a zone that was named after it was made.
  }
}
