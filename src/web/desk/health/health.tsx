import type { JSX } from "preact";
import type { HealthCheck } from "../../../protocol/health/routes.js";
import { Link } from "../../shared/ui/route.js";
import { useHealth } from "./use-health.js";
import "./health.css";

export function HealthPage(): JSX.Element {
  const checks = [...useHealth()].sort((a, b) => Number(!a.advice) - Number(!b.advice));
  return (
    <>
      <h1>Health</h1>
      <ul class="panel health">
        {checks.map(({ subject, title, finding, advice }) => (
          <li key={subject} class={advice ? "ailing" : undefined}>
            <h2>{title}</h2>
            <b>{advice ? "Needs you" : "Fine"}</b>
            <div>
              <p>{finding}</p>
              {advice && <p class="advice">{advice}</p>}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The gravest warning, on every page of the desk. */
export function HealthWarning(): JSX.Element | null {
  const [first, ...more]: HealthCheck[] = useHealth().filter(({ advice }) => advice);
  if (!first) return null;
  return (
    <aside class="health-warning" aria-label="Warning">
      {first.finding}{" "}
      <Link to="/desk/health">What to do{more.length > 0 && `, and ${more.length} more to see to`}</Link>
    </aside>
  );
}
