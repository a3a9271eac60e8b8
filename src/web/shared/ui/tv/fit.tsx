import type { VNode } from "preact";
import { fits, useFitting } from "./use-fitting.js";

const SMALLEST = 0.25;
const BREAK_WORDS_BELOW = 0.55;

function shrinkToFit(box: HTMLElement, text: HTMLElement): void {
  for (let scale = 1; scale >= SMALLEST; scale *= 0.92) {
    text.style.fontSize = `${scale}em`;
    text.style.overflowWrap = scale < BREAK_WORDS_BELOW ? "break-word" : "normal";
    if (fits(box, text)) return;
  }
}

/** A name, wrapped and shrunk until all of it shows. The layout around it must give it its size. */
export function Fit({ text, class: className = "" }: { text: string; class?: string }): VNode {
  const { box, inner } = useFitting(text, shrinkToFit);
  return (
    <div class={`fit ${className}`} ref={box}>
      <bdi ref={inner}>{text}</bdi>
    </div>
  );
}
