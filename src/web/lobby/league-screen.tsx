import type { VNode } from "preact";
import type { CentreView } from "../../protocol/centre/centre.js";
import type { Match } from "../../protocol/leagues/match.js";
import { dotted } from "../../protocol/sharing/words.js";
import { useTopic } from "../shared/live/hooks.js";
import { dateText, roundText } from "../shared/sheet/reading.js";
import { hasBegun } from "../shared/sheet/typed-match.js";
import { STATUS_WORDS } from "../shared/ui/league-words.js";
import { WithStrip } from "../shared/ui/tv/signs.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { usePaging } from "./paging.js";
import { StandingsBoard } from "./standings-board.js";
import { Tile } from "./tile.js";
import { TitleBand } from "./title-band.js";
import { TypedTile } from "./typed-tile.js";
import "./lobby.css";

/** One league on a TV: its standings, and the week's matches beside them. */
export function LeagueScreen({ leagueId }: { leagueId: string }): VNode {
  const { view, error } = useTopic(`league:${leagueId}`);
  const centre = useTopic("centre").view;
  const page = usePaging(view?.matches ?? [], 4);
  if (!view) return <Slate title={error?.message ?? "Connecting…"} />;
  const occasion = (view.matches.find(({ kind }) => kind !== "fun") ?? view.matches[0])?.occasion;
  const { week, date } = view.standings;
  const title = dotted(roundText({ week, occasion }), dateText(date));
  return (
    <WithStrip message={centre?.message}>
      <div class="lobby league-screen">
        <TitleBand logo={centre?.logo} title={title} page={page} />
        <div class="tiles">
          {page.items.map((match) => (
            <MatchTile key={match.id} match={match} centre={centre} />
          ))}
        </div>
        <div class="lobby-side">
          <StandingsBoard league={view} rows={10} />
        </div>
      </div>
    </WithStrip>
  );
}

function MatchTile({ match, centre }: { match: Match; centre: CentreView | undefined }): VNode {
  if (!match.sheetId && match.status !== "finished") {
    if (match.status === "partial" && hasBegun(match)) return <TypedTile match={match} lanes={match.lanes} />;
    const status = STATUS_WORDS[match.status === "postponed" ? "postponed" : "upcoming"];
    return <Tile lanes={match.lanes} status={status} rows={match.sides.map(({ team }) => ({ name: team }))} />;
  }
  const rows = match.sides.map(({ team, totals, points }) => ({
    name: team,
    total: totals.reduce((series, total) => series + total, 0),
    points,
  }));
  const isBegun = ["upcoming", "partial"].includes(match.status) && rows.some(({ total }) => total > 0);
  const onLanes = centre?.lanes.find(({ sheet }) => sheet?.id === match.sheetId)?.sheet?.match;
  const chance = isBegun && onLanes?.sides.length === rows.length ? onLanes.chance?.series : undefined;
  const status = isBegun ? "Series so far" : STATUS_WORDS[match.status];
  return (
    <Tile lanes={match.lanes} status={status} rows={rows} chance={chance} alone={onLanes?.chance?.aloneInSeries} />
  );
}
