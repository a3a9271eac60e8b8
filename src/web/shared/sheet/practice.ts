import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "../../../protocol/sheets/sheet.js";
import { request } from "../api/client.js";

const TICK_MS = 250;

/** How far the server's clock is ahead of this device's, since a TV's own is often wrong. */
async function clockGap(): Promise<number> {
  const response = await request("GET /centre", {}).catch(() => undefined);
  // The header is rounded down to a second, so the countdown ends after practice does, and never before.
  return Date.parse(response?.headers.get("Date") ?? "") - Date.now() || 0;
}

/** What is left of a sheet's practice, as `4:05`. Nothing once it is over. */
export function usePracticeLeft(sheet: Pick<Sheet, "practiceUntil"> | null | undefined): string | undefined {
  const until = sheet?.practiceUntil;
  const [seconds, setSeconds] = useState(0);

  useEffect(() => {
    if (!until) return;
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    function tick(gap: number): void {
      if (!wanted) return;
      const left = Math.ceil((Date.parse(until!) - Date.now() - gap) / 1000);
      setSeconds(left);
      if (left > 0) timer = setTimeout(tick, TICK_MS, gap);
    }
    void clockGap().then(tick);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [until]);

  if (!until || seconds <= 0) return undefined;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
