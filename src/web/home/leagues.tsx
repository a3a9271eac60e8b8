import type { JSX } from "preact";
import type { LeagueSummary } from "../../protocol/leagues/league.js";
import { useTopic } from "../shared/live/hooks.js";
import { printPoints } from "../../protocol/sport.js";
import { placeText } from "../shared/sheet/reading.js";
import { leagueText } from "../shared/ui/league-words.js";

const MOST_WATCHED = 12;
const LEADERS = 3;

function LeagueCard({ league, watched }: { league: LeagueSummary; watched: boolean }): JSX.Element {
  const standings = useTopic(watched ? `league:${league.id}` : null).view?.standings;
  const leaders = standings?.teams.filter(({ won }) => won > 0).slice(0, LEADERS) ?? [];
  return (
    <section class="lane-card">
      <h3>
        <a href={`/leagues/${league.id}`}>{league.name}</a>
      </h3>
      <p class="muted">{leagueText({ ...league, week: standings?.week ?? league.week })}</p>
      <ul>
        {leaders.map((team) => (
          <li key={team.id}>
            <bdi>
              <span class="muted">{placeText(team)}</span> {team.name}
            </bdi>{" "}
            <b>{printPoints(team.won)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Leagues({ leagues, canSetUp }: { leagues: LeagueSummary[]; canSetUp: boolean }): JSX.Element {
  return (
    <section id="leagues">
      <h2>Leagues</h2>
      {leagues.length === 0 && (
        <p class="muted">No leagues yet. {canSetUp && <a href="/desk/leagues">Set one up at the desk.</a>}</p>
      )}
      <div class="lane-cards">
        {leagues.map((league, index) => (
          <LeagueCard key={league.id} league={league} watched={!league.locked && index < MOST_WATCHED} />
        ))}
      </div>
    </section>
  );
}
