import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export const fits = (box: HTMLElement, inner: HTMLElement): boolean =>
  inner.offsetHeight <= box.clientHeight && inner.scrollWidth <= box.clientWidth;

/** Calls `refit` whenever the text, its box or the typeface changes. */
export function useFitting(
  text: string,
  refit: (box: HTMLElement, inner: HTMLElement) => void,
): { box: RefObject<HTMLDivElement | null>; inner: RefObject<HTMLElement | null> } {
  const box = useRef<HTMLDivElement>(null);
  const inner = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const again = (): void => refit(box.current!, inner.current!);
    const resizes = new ResizeObserver(again);
    resizes.observe(box.current!);
    document.fonts.addEventListener("loadingdone", again);
    return () => {
      resizes.disconnect();
      document.fonts.removeEventListener("loadingdone", again);
    };
  }, [text]);
  return { box, inner };
}
