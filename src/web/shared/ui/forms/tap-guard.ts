import { useRef, useState } from "preact/hooks";

export const DOUBLE_TAP_MS = 400;

export interface TapGuard {
  resting: boolean;
  guard: (act: () => void) => () => void;
}

/** On a good network a button is ready again before a finger can bounce, so it rests a moment after each tap. */
export function useTapGuard(): TapGuard {
  const [resting, setResting] = useState(false);
  const blocked = useRef(false);

  const guard = (act: () => void) => (): void => {
    if (blocked.current) return;
    blocked.current = true;
    setResting(true);
    setTimeout(() => {
      blocked.current = false;
      setResting(false);
    }, DOUBLE_TAP_MS);
    act();
  };

  return { resting, guard };
}
