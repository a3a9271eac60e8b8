import type { JSX } from "preact";
import { Problem } from "./form.js";

/** Says how to get a key, on a device that has none that fits. */
export function NoKey({ purpose, refused }: { purpose: string; refused: boolean }): JSX.Element {
  return (
    <section class="panel">
      <h2>This device needs a key to {purpose}</h2>
      {refused && <Problem message="The key that it had is no longer valid." />}
      <p>Ask the desk for a link or a QR code, and open it on this device.</p>
      <p>
        If you run this centre, open the link that the server printed when it first started. For a new one, run{" "}
        <code>pindeck link</code> on the server’s machine.
      </p>
    </section>
  );
}
