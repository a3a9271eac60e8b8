import type { JSX } from "preact";
import { usePolled } from "../shared/api/use-polled.js";
import type { Viewing } from "./viewing.js";

export function RulesTab({ viewing: { league, version } }: { viewing: Viewing }): JSX.Element {
  const sections = usePolled("GET /leagues/{id}/rules", { id: league.id }, version) ?? [];
  return (
    <div class="plain-rules">
      <p class="muted">These rules are written from the league’s settings, so its figures follow them.</p>
      {sections.map(({ title, sentences }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul>
            {sentences.map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
