import type { ComponentChildren, VNode } from "preact";

/** On the screen only, above a sheet that is opened from the desk: the way `back` there, and a button to print. */
export function DeskToolbar({ back, children }: { back: string; children?: ComponentChildren }): VNode {
  return (
    <nav class="toolbar" aria-label="Sheets">
      <a href={back}>‹ Desk</a>
      <button type="button" onClick={() => print()}>
        Print
      </button>
      {children}
    </nav>
  );
}
