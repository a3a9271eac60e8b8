import { useEffect } from "preact/hooks";
import { useAnswer } from "./use-answer.js";

const REFRESH_MS = 60_000;
const RETRY_MS = 3000;

/** A route's answer for a page that nobody reloads. It is also read every minute, on waking, and after a failure. */
export function usePolled<Answer>(path: string | null, cause?: unknown): Answer | undefined {
  const { answer, error, reload } = useAnswer<Answer>(path, cause);

  useEffect(() => {
    const timer = setInterval(reload, REFRESH_MS);
    const wake = (): unknown => document.hidden || reload();
    document.addEventListener("visibilitychange", wake);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, []);

  useEffect(() => {
    if (!error?.retryable) return;
    const timer = setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);

  return answer;
}
