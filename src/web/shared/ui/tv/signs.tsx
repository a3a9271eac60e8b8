// What the desk puts on the TVs.
import type { ComponentChildren, VNode } from "preact";
import { Fit } from "./fit.js";
import "./signs.css";

/** The height in rem that the strip takes from the screen above it. */
export const STRIP_HEIGHT = 4;

interface WithStripProps {
  message: string | null | undefined;
  /** Small notes at the strip's end. */
  notes?: string[];
  children: ComponentChildren;
}

/** A screen with the desk's message below it, so that no score is covered. */
export function WithStrip({ message, notes = [], children }: WithStripProps): VNode {
  return (
    <div class="with-strip">
      <div class="above-strip">{children}</div>
      {(message || notes.length > 0) && (
        <aside class={message ? "strip lit" : "strip"} style={{ height: `${STRIP_HEIGHT}rem` }} aria-live="polite">
          <Fit text={message ?? ""} />
          {notes.map((note) => (
            <span class="badge live">{note}</span>
          ))}
        </aside>
      )}
    </div>
  );
}

export function CentreLogo({ logo }: { logo: string }): VNode {
  return <img class="centre-logo" src={logo} alt="The centre's logo" />;
}
