import type { VNode } from "preact";
import type { Lane } from "../../protocol/lanes/lane.js";
import { usePolled } from "../shared/api/use-polled.js";
import { timeText } from "../shared/sheet/reading.js";
import { fixtureOn, useTonight } from "../shared/sheet/tonight.js";
import { TypedMatch } from "./typed-match.js";

/** A lane with no sheet may still have a league's match: one that is to come, or one whose totals are being typed. */
export function EmptyLane({ lane: { number, inService } }: { lane: Lane }): VNode {
  const fixture = fixtureOn(number, useTonight(usePolled("GET /leagues", {}) ?? []));
  if (!inService) return <p class="panel">This lane is out of service.</p>;
  if (!fixture) return <p class="panel">Nobody is bowling here. Scores will appear as soon as a game starts.</p>;

  const { match, league, leagueId, time, teams } = fixture;
  if (match) return <TypedMatch match={match} league={league} leagueId={leagueId} />;
  return (
    <section class="panel next-night">
      <div class="heading">
        <h2 class="eyebrow">{league}</h2>
        <a href={`/leagues/${leagueId}`}>Standings</a>
      </div>
      <p class="turn-name">{time ? `Today at ${timeText(time)}` : "Today"}</p>
      <p>{teams.join(" v ")}</p>
    </section>
  );
}
