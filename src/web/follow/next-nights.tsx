import type { VNode } from "preact";
import type { BowlerLeague } from "../../protocol/leagues/match.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { usePolled } from "../shared/api/use-polled.js";
import { nightText } from "../shared/sheet/reading.js";
import { useTonight } from "../shared/sheet/tonight.js";
import { Facts, Pairing } from "./night.js";
import { TypedMatch } from "./typed-match.js";

/** What a bowler with no game in play wants to know: today's typed scores, and what is next in each league. */
export function NextNights({ bowlerId, sheet }: { bowlerId: string; sheet: Sheet | null }): VNode {
  const tonight = useTonight(usePolled("GET /leagues", {}) ?? []);
  const typed = tonight.flatMap(({ match, ...fixture }) => {
    const isTheirs = match?.sides.some(({ lines }) => lines.some((line) => line.bowlerId === bowlerId));
    return match && isTheirs && match.id !== sheet?.matchId ? { ...fixture, match } : [];
  });
  const cause = [sheet?.version, ...typed.map(({ match }) => match.status)].join();
  const leagues = usePolled("GET /bowlers/{id}/leagues", { id: bowlerId }, cause) ?? [];
  const toCome = leagues.filter(({ next }) => !typed.some(({ matchId }) => matchId === next?.matchId));
  return (
    <>
      {typed.map(({ match, league, leagueId }) => (
        <TypedMatch key={match.id} match={match} league={league} leagueId={leagueId} bowlerId={bowlerId} />
      ))}
      {toCome.map((league) => (
        <NextNight key={league.leagueId} league={league} />
      ))}
      {!sheet && typed.length === 0 && (
        <p class="muted">Not bowling just now. Scores appear here, on whichever lane is next.</p>
      )}
    </>
  );
}

function NextNight({ league }: { league: BowlerLeague }): VNode {
  const { next, team, place } = league;
  const { average, handicap } = next ?? league;
  const facts = { Average: average, Handicap: handicap, "Team place": place };
  return (
    <section class="panel next-night">
      <div class="heading">
        <h2 class="eyebrow">{league.league}</h2>
        <a href={`/leagues/${league.leagueId}`}>Standings</a>
      </div>
      <p class="turn-name">{next ? nightText(next) : team ? "No match scheduled" : "Substitute"}</p>
      {next && <Pairing {...next} team={team} />}
      <Facts facts={facts} />
    </section>
  );
}
