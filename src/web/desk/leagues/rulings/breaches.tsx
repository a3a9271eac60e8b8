import type { JSX } from "preact";
import type { ListedBreach } from "../../../../protocol/leagues/reports.js";
import { hasEligibilityRules } from "../../../../protocol/sport.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Link } from "../../../shared/ui/route.js";
import type { Office } from "../office.js";

/** Undefined in a league that has no such rules. */
export function useBreaches({ league, id, version }: Office): ListedBreach[] | undefined {
  return useAnswer("GET /leagues/{id}/eligibility", hasEligibilityRules(league.rules) ? { id } : null, version).answer;
}

export function Breaches({ office }: { office: Office }): JSX.Element | null {
  const breaches = useBreaches(office);
  if (!breaches) return null;
  return (
    <section class="panel stack">
      <h2>Who may bowl</h2>
      <p class="hint">
        {breaches.length === 0
          ? "No roster or lineup breaks a rule."
          : "These have cost no team a point. If a protest is upheld, declare the forfeit in that week."}
      </p>
      <ul class="records">
        {breaches.map(({ week, team, matchId, text }, index) => (
          <li key={index}>
            <span>
              <Link to={matchId ? `${office.home}?week=${week}` : `${office.home}/teams`}>
                {matchId ? `Week ${week}, ${team}` : team}
              </Link>
              : {text}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
