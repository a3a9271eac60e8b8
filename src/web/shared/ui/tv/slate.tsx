import type { ComponentChildren, VNode } from "preact";
import { Logo } from "../masthead.js";

/** A whole screen with one thing to say. */
export function Slate({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="slate">
      <Logo />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
