import type { VNode } from "preact";
import { fits, useFitting } from "./use-fitting.js";

function cutToFit(box: HTMLElement, inner: HTMLElement, text: string): void {
  const letters = [...text];
  inner.textContent = text;
  while (letters.length > 1 && !fits(box, inner)) {
    letters.pop();
    inner.textContent = `${letters.join("").trim()}…`;
  }
}

/**
 * A name in a list, where all must be one size. It takes as many lines as its box has room for, and is cut short there.
 * CSS can do that only for a number of lines that it knows.
 */
export function Cut({ text, class: className = "" }: { text: string; class?: string }): VNode {
  const { box, inner } = useFitting(text, (...elements) => cutToFit(...elements, text));
  return (
    <div class={`fit ${className}`} ref={box}>
      <bdi ref={inner} />
    </div>
  );
}
