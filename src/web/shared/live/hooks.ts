import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RollEvent } from "../../../protocol/events.js";
import { isInTouch, onChange, onRoll, stateOf, watch } from "./connection.js";
import type { Topic, ViewOf } from "./topics.js";
import type { Watched } from "./watcher.js";

/** A blip shorter than this is not worth a red bar. */
const GRACE_MS = 2000;

/** The live view of a topic, such as `lane:3`. Null watches nothing. */
export function useTopic<Name extends Topic>(topic: Name | null): Watched<ViewOf<Name>> {
  const [, redraw] = useState(stateOf(topic));
  useLayoutEffect(() => {
    if (!topic) return;
    const stopListening = onChange(() => redraw(stateOf(topic)));
    const stopWatching = watch(topic);
    return () => {
      stopListening();
      stopWatching();
    };
  }, [topic]);
  return stateOf(topic) as Watched<ViewOf<Name>>;
}

/** False once the page has been unsure of its views for a moment. */
export function useInTouch(): boolean {
  const [now, setNow] = useState(isInTouch);
  const [lost, setLost] = useState(false);
  useLayoutEffect(() => onChange(() => setNow(isInTouch())), []);
  useEffect(() => {
    if (now) return setLost(false);
    const timer = setTimeout(() => setLost(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, [now]);
  return now || !lost;
}

/** Hears each ball of the watched topics as it is bowled, with its cue. A ball learnt of by catching up is not heard. */
export function useRolls(listener: (roll: RollEvent) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => onRoll((roll) => latest.current(roll)), []);
}
