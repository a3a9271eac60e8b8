// A centre that has no tournaments sees nothing of these.
import type { JSX } from "preact";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import type { TournamentSummary } from "../../protocol/tournaments/views.js";
import { dateText } from "../shared/sheet/reading.js";
import { isCurrent } from "../shared/tournament/current.js";

interface TournamentsProps {
  tournaments: TournamentSummary[];
}

/** At the top of the page, for those that are being bowled. */
export function TournamentLinks({
  tournaments,
  lanes,
}: TournamentsProps & { lanes: LaneSummary[] }): JSX.Element | null {
  const current = tournaments.filter(
    (one) => isCurrent(one) || lanes.some(({ sheet }) => sheet?.tournament?.id === one.id),
  );
  if (current.length === 0) return null;
  return (
    <nav class="row standings-links" aria-label="Leaderboards">
      {current.map(({ id, name }) => (
        <a key={id} class="button" href={`/tournaments/${id}`}>
          <span>
            Leaderboard: <bdi>{name}</bdi>
          </span>
        </a>
      ))}
    </nav>
  );
}

export function Tournaments({ tournaments }: TournamentsProps): JSX.Element | null {
  if (tournaments.length === 0) return null;
  return (
    <section>
      <h2>Tournaments</h2>
      <div class="lane-cards">
        {tournaments.map(({ id, name, date }) => (
          <section key={id} class="lane-card">
            <h3>
              <a href={`/tournaments/${id}`}>{name}</a>
            </h3>
            <p class="muted">{dateText(date)}</p>
          </section>
        ))}
      </div>
    </section>
  );
}
