import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { Logo } from "../shared/ui/masthead.js";
import { Clock } from "../shared/ui/tv/clock.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { HighScores } from "./high-scores.js";
import { LaneTile } from "./lane-tile.js";
import { PageNumber, usePaging } from "./paging.js";
import { StandingsBoard } from "./standings-board.js";
import "./lobby.css";

const TILES_A_PAGE = 12;
const TILES_IN_TWO_COLUMNS = 8;

/** The leagues on the lanes now, or else every running one. */
function useLeagueIds(lanes: LaneSummary[]): string[] {
  const all = usePolled("GET /leagues", {}) ?? [];
  const bowling = [...new Set(lanes.flatMap(({ sheet }) => sheet?.match?.leagueId ?? []))];
  return bowling.length > 0 ? bowling : all.filter(({ locked }) => !locked).map(({ id }) => id);
}

export function Lobby(): VNode {
  const { view, error } = useTopic("centre");
  const centre = usePolled("GET /centre", {});
  const lanes = view?.lanes ?? [];
  const tiles = lanes.filter(({ number, sheet }) => !sheet || sheet.lanes[0] === number);
  const page = usePaging(tiles, TILES_A_PAGE);

  const leagueIds = useLeagueIds(lanes);
  const [turn, setTurn] = useState(0);
  const leagueId = leagueIds[turn % leagueIds.length];
  const league = useTopic(leagueId ? `league:${leagueId}` : null).view;

  if (!view) return <Slate title={error?.message ?? "Connecting…"} />;
  return (
    <div class="lobby">
      <div class="band">
        <h1>
          <Logo />
        </h1>
        <Fit class="band-title" text={view.name === "Pindeck" ? "" : view.name} />
        <PageNumber page={page} />
        {centre && <Clock timeZone={centre.timeZone} />}
      </div>
      <div class={tiles.length > TILES_IN_TWO_COLUMNS ? "tiles dense" : "tiles"}>
        {page.items.map((lane) => (
          <LaneTile key={lane.number} lane={lane} />
        ))}
      </div>
      <div class="lobby-side">
        {leagueId && (
          <StandingsBoard key={leagueId} league={league} rows={8} onEnd={() => setTurn((turns) => turns + 1)} />
        )}
        <HighScores lanes={lanes} rows={leagueId ? 5 : 10} />
      </div>
    </div>
  );
}
