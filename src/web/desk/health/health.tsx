import type { JSX } from "preact";
import type { HealthCheck } from "../../../protocol/health/routes.js";
import { Link } from "../../shared/ui/route.js";
import { useStored } from "../../shared/ui/use-stored.js";
import { useHealth } from "./use-health.js";
import "./health.css";

const WEEK_MS = 7 * 24 * 60 * 60_000;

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

/** The gravest warning, on every page of the desk. One that is put off comes back at once if its finding changes. */
export function HealthWarning(): JSX.Element | null {
  const [hiddenUntil, setHiddenUntil] = useStored<Record<string, number>>("pindeck.warnings-hidden", {});
  const isShown = ({ advice, finding }: HealthCheck): boolean =>
    Boolean(advice) && (hiddenUntil[finding] ?? 0) < Date.now();
  const [first, ...more] = useHealth().filter(isShown);
  if (!first) return null;
  const hide = (): void => setHiddenUntil((old) => ({ ...old, [first.finding]: Date.now() + WEEK_MS }));
  return (
    <aside class="health-warning" aria-label="Warning">
      {first.finding}{" "}
      <Link to="/desk/health">What to do{more.length > 0 && `, and ${more.length} more to see to`}</Link>{" "}
      <button type="button" class="quiet" onClick={hide}>
        Hide for a week
      </button>
    </aside>
  );
}
