import { useEffect, useState } from "preact/hooks";

const TYPING_PAUSE_MS = 150;

/** The text as it stood at the last pause in typing. */
export function usePausedText(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}
