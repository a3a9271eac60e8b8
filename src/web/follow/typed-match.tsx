import type { VNode } from "preact";
import type { Match, MatchLine, MatchSide } from "../../protocol/leagues/match.js";
import { dotted } from "../../protocol/sharing/words.js";
import { ShareGame, ShareMatch } from "../shared/share/buttons.js";
import { pointsInWords } from "../../protocol/sport.js";
import { lanesText, roundText } from "../shared/sheet/reading.js";
import type { RecapRow, RecapSide } from "../shared/sheet/recap-rows.js";
import { RecapTable } from "../shared/sheet/recap-table.js";
import { recapText, progressText, seriesSoFar, totalOf } from "../shared/sheet/typed-match.js";

function bowlerRow({ name, games, series }: MatchLine): RecapRow {
  const texts = games.map(recapText);
  return { kind: "bowler", name, cells: [...texts, games.some(Boolean) ? `${series}` : ""].map((text) => ({ text })) };
}

function recapOf(side: MatchSide): RecapSide {
  const cells = side.games.map(({ points }, index) => ({ text: `${totalOf(side, index + 1) ?? "–"}`, won: !!points }));
  const series = { text: `${seriesSoFar(side) || "–"}`, won: !!side.series.points };
  const name = side.games.some(({ handicap }) => handicap) ? "With handicap" : "Total";
  return {
    team: side.team,
    points: pointsInWords(side.points),
    rows: [...side.lines.map(bowlerRow), { kind: "total", name, cells: [...cells, series] }],
  };
}

interface TypedMatchProps {
  match: Match;
  league: string;
  leagueId: string;
  /** Who is being followed. */
  bowlerId?: string;
}

/** A match that is bowled on somebody else's scorer, as far as its totals have been typed. */
export function TypedMatch({ match, league, leagueId, bowlerId }: TypedMatchProps): VNode {
  return (
    <section class="panel outcome" aria-label="The match">
      <div class="heading">
        <p class="eyebrow">
          {league} · {roundText(match)}
        </p>
        <a href={`/leagues/${leagueId}`}>Standings</a>
      </div>
      <h2>{dotted(match.lanes.length > 0 && lanesText(match.lanes), progressText(match))}</h2>
      <div class="recap-tables">
        {match.sides.map((side, index) => (
          <RecapTable key={side.teamId} side={recapOf(side)} number={index + 1} />
        ))}
      </div>
      <div class="row">
        <ShareGame on={match.id} who={bowlerId} />
        <ShareMatch matchId={match.id} />
      </div>
    </section>
  );
}
