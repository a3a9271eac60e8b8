import type { JSX } from "preact";

export type Printable = [title: string, address: string];

/** The sheets of a league or a tournament. Each address is under `base`. */
export function PrintPanel({ base, sheets }: { base: string; sheets: Printable[] }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>Print</h2>
      <div class="buttons">
        {sheets.map(([title, address]) => (
          <a key={address} class="button" href={`${base}/${address}`}>
            {title}
          </a>
        ))}
      </div>
    </section>
  );
}
