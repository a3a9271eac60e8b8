import type { JSX } from "preact";

/** Breaches of the league's rules on who may bowl. They stop nothing. */
export function Warnings({ warnings }: { warnings: string[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <div role="status">
      {warnings.map((warning) => (
        <p class="caution" key={warning}>
          {warning}
        </p>
      ))}
    </div>
  );
}
