import { useEffect } from "preact/hooks";
import type { AnswerOf } from "../../../protocol/api.js";
import type { Given, ReadName } from "../../../protocol/request.js";
import type { ApiError } from "./client.js";
import { useAnswer } from "./use-answer.js";

const REFRESH_MS = 60_000;
const RETRY_MS = 3000;

/** A route's answer for a page that nobody reloads. It is also read every minute, on waking, and after a failure. */
export function usePolled<Name extends ReadName>(
  name: Name,
  given: Given<Name> | null,
  cause?: unknown,
): AnswerOf<Name> | undefined {
  const { answer, error, reload } = useAnswer(name, given, cause);
  useReloads(reload, error);
  return answer;
}

export function useReloads(reload: () => void, error: ApiError | undefined): void {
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
}
