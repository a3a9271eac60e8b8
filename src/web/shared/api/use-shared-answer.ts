import { useEffect } from "preact/hooks";
import type { AnswerOf } from "../../../protocol/api.js";
import type { Given, ReadName } from "../../../protocol/request.js";
import { useAnswer, type Asked } from "./use-answer.js";

const REFRESH_MS = 5000;

/** For what another device may be changing, and is too private for a topic. It is read again while it is in view. */
export function useSharedAnswer<Name extends ReadName>(
  name: Name,
  given: Given<Name>,
  version: unknown,
): Asked<AnswerOf<Name>> {
  const asked = useAnswer(name, given, version);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || asked.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return asked;
}
