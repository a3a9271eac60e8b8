import { useEffect, useState } from "preact/hooks";
import { api, ApiError } from "./api.js";

const REFRESH_MS = 60_000;
const RETRY_MS = 3000;

/**
 * A route's answer for a page that nobody reloads. It is read again every minute, when a phone wakes and when `cause`
 * changes, and the last answer stands while the server is away.
 */
export function usePolled<Answer>(path: string | null, cause?: unknown): Answer | undefined {
  const [read, setRead] = useState<{ path: string; answer: Answer }>();
  useEffect(() => {
    if (!path) return;
    let latest = 0;
    let timer: ReturnType<typeof setTimeout>;
    async function poll(path: string): Promise<void> {
      const attempt = ++latest;
      clearTimeout(timer);
      let wait = REFRESH_MS;
      try {
        const answer = await api.get<Answer>(path);
        if (attempt === latest) setRead({ path, answer });
      } catch (error) {
        if (error instanceof ApiError && error.passing) wait = RETRY_MS;
      }
      if (attempt === latest) timer = setTimeout(() => poll(path), wait);
    }
    const wake = (): unknown => document.hidden || poll(path);
    void poll(path);
    document.addEventListener("visibilitychange", wake);
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [path, cause]);
  return read?.path === path ? read.answer : undefined;
}
