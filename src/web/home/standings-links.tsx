import type { JSX } from "preact";
import type { LeagueSummary } from "../../protocol/leagues/league.js";

const MOST_LINKS = 3;

interface StandingsLinksProps {
  leagues: LeagueSummary[];
  /** The ids of those that bowl today, which go first. */
  bowling: string[];
}

/** The way to standings from the top of the page, since a phone's list of lanes is several screens long. */
export function StandingsLinks({ leagues, bowling }: StandingsLinksProps): JSX.Element | null {
  if (leagues.length === 0) return null;
  const today = leagues.filter(({ id }) => bowling.includes(id));
  const others = leagues.filter(({ id, locked }) => !locked && !bowling.includes(id));
  const linked = [...today, ...others].slice(0, Math.max(MOST_LINKS, today.length));
  return (
    <nav class="row standings-links" aria-label="Standings">
      {linked.map(({ id, name }) => (
        <a key={id} class="button" href={`/leagues/${id}`}>
          <span>
            Standings: <bdi>{name}</bdi>
          </span>
        </a>
      ))}
      {linked.length < leagues.length && (
        <a class="button quiet" href="#leagues">
          All leagues
        </a>
      )}
    </nav>
  );
}
