import type { VNode } from "preact";
import type { League } from "../../protocol/leagues/league.js";
import type { Match, MatchLine } from "../../protocol/leagues/match.js";
import { api } from "../shared/api/client.js";
import { dateText, lanesText } from "../shared/sheet/reading.js";
import { Letterhead } from "./parts.js";
import { isRated, Side } from "./recap-side.js";

function Recap({ league, match, blank }: { league: League; match: Match; blank: boolean }): VNode {
  const lines = match.sides.map((side) => side.lines);
  const rows = Math.max(...lines.map(({ length }) => length)) + (blank ? 1 : 0);
  const rated = (some: MatchLine[]): boolean => some.every((line) => isRated(line, blank));
  const dependsOnBoth = league.rules.handicap?.team === "difference";
  return (
    <section class={blank ? "match whole blank" : "match whole"}>
      <h2>
        {match.lanes.length > 0 ? lanesText(match.lanes) : "Match"}
        <small>
          <bdi>{league.name}</bdi> · week {match.week} · {dateText(match.date)}
          {!blank && match.provisional && " · provisional"}
          {match.sides.length === 1 && " · bye"}
        </small>
      </h2>
      <div class={league.gamesPerMatch > 4 ? "ones" : "twos"}>
        {match.sides.map((side, index) => (
          <Side
            side={side}
            lane={match.lanes[index]}
            blank={blank}
            rows={rows}
            handicapKnown={rated(dependsOnBoth ? lines.flat() : side.lines)}
          />
        ))}
      </div>
    </section>
  );
}

export async function recaps(league: League, week: number, blank: boolean): Promise<VNode> {
  const matches = await api("GET /leagues/{id}/matches", { id: league.id, query: { week } });
  return (
    <>
      <Letterhead league={league.name} title="Recap">
        <b>
          Week {week} of {league.weeks}
        </b>
      </Letterhead>
      {matches.map((match) => (
        <Recap league={league} match={match} blank={blank} />
      ))}
      {matches.length === 0 && <p>Week {week} has no matches yet.</p>}
    </>
  );
}
