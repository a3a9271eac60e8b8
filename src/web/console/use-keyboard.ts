import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Hears the keys meant for `owner`: not those typed into a field, held down, or pressed in a dialog over it. */
export function useKeyboard(owner: RefObject<HTMLElement | null>, onKey: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent): void {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).matches("input, select, textarea")) return;
      if (document.querySelector("dialog[open]") !== owner.current?.closest("dialog")) return;
      if (onKey(event.key.toLowerCase())) event.preventDefault();
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
