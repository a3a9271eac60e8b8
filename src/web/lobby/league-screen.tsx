import type { VNode } from "preact";
import type { Match } from "../../protocol/leagues/match.js";
import { useTopic } from "../shared/live/hooks.js";
import { dateText } from "../shared/sheet/reading.js";
import { STATUS_WORDS } from "../shared/ui/league-words.js";
import { Logo } from "../shared/ui/masthead.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { Tile } from "./lane-tile.js";
import { PageNumber, usePaging } from "./paging.js";
import { StandingsBoard } from "./standings-board.js";
import "./lobby.css";

/** One league on a TV: its standings, and the week's matches beside them. */
export function LeagueScreen({ leagueId }: { leagueId: string }): VNode {
  const { view, error } = useTopic(`league:${leagueId}`);
  const page = usePaging(view?.matches ?? [], 4);
  if (!view) return <Slate title={error?.message ?? "Connecting…"} />;
  return (
    <div class="lobby league-screen">
      <div class="band">
        <h1>
          <Logo />
        </h1>
        <Fit class="band-title" text={`Week ${view.standings.week} · ${dateText(view.standings.date)}`} />
        <PageNumber page={page} />
      </div>
      <div class="tiles">
        {page.items.map((match) => (
          <MatchTile key={match.id} match={match} />
        ))}
      </div>
      <div class="lobby-side">
        <StandingsBoard league={view} rows={10} />
      </div>
    </div>
  );
}

function MatchTile({ match }: { match: Match }): VNode {
  const rows = match.sides.map(({ team, totals, points }) => ({
    name: team,
    total: totals.reduce((series, total) => series + total, 0),
    points,
  }));
  const isBegun = ["upcoming", "partial"].includes(match.status) && rows.some(({ total }) => total > 0);
  return <Tile lanes={match.lanes} status={isBegun ? "Series so far" : STATUS_WORDS[match.status]} rows={rows} />;
}
