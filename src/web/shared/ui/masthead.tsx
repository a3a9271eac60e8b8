import type { ComponentChildren, VNode } from "preact";
import mark from "./logo.svg";

export function Logo(): VNode {
  return (
    <span class="logo">
      <img src={mark} alt="" />
      Pindeck
    </span>
  );
}

/** The bar across the top of every page that is held in the hand or used at a desk. */
export function Masthead({ children }: { children?: ComponentChildren }): VNode {
  return (
    <header class="masthead">
      <a href="/">
        <Logo />
      </a>
      {children}
    </header>
  );
}

/** The masthead of a page that needs no key. Its children are more links. */
export function PublicMasthead({ children }: { children?: ComponentChildren }): VNode {
  return (
    <Masthead>
      <nav class="buttons" aria-label="Pages">
        <a class="button quiet" href="/follow">
          Find a bowler
        </a>
        {children}
      </nav>
    </Masthead>
  );
}
