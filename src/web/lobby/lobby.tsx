import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LaneSummary } from "../../protocol/lanes/lane.js";
import type { LeagueSummary } from "../../protocol/leagues/league.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { useTonight, type Fixture } from "../shared/sheet/tonight.js";
import { useCurrentTournaments } from "../shared/tournament/current.js";
import { Clock } from "../shared/ui/tv/clock.js";
import { WithStrip } from "../shared/ui/tv/signs.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { HighScores } from "./high-scores.js";
import { laneTiles } from "./lane-tiles.js";
import { Leaders } from "./leaders.js";
import { usePaging } from "./paging.js";
import { StandingsBoard } from "./standings-board.js";
import { TitleBand } from "./title-band.js";
import "./lobby.css";

const TILES_A_PAGE = 12;
const TILES_IN_TWO_COLUMNS = 8;

/** The leagues that bowl today, or else, on a day with no tournament, every running one. */
function leaguesToShow(leagues: LeagueSummary[], lanes: LaneSummary[], tonight: Fixture[]): string[] {
  const onLanes = lanes.flatMap(({ sheet }) => (sheet?.matchId && sheet.match?.leagueId) || []);
  const bowling = [...new Set([...onLanes, ...tonight.map(({ leagueId }) => leagueId)])];
  return bowling.length > 0 ? bowling : leagues.filter(({ locked }) => !locked).map(({ id }) => id);
}

export function Lobby(): VNode {
  const { view, error } = useTopic("centre");
  const centre = usePolled("GET /centre", {});
  const leagues = usePolled("GET /leagues", {}) ?? [];
  const lanes = view?.lanes ?? [];
  const tonight = useTonight(leagues, lanes.flatMap(({ sheet }) => sheet?.matchId ?? []).join());
  const tiles = laneTiles(lanes, tonight);
  const page = usePaging(tiles, TILES_A_PAGE);

  const tournamentIds = useCurrentTournaments(lanes.flatMap(({ sheet }) => sheet?.tournament?.id ?? []));
  const leagueIds = leaguesToShow(tournamentIds.length > 0 ? [] : leagues, lanes, tonight);
  const [turn, setTurn] = useState(0);
  const onShow = turn % (leagueIds.length + tournamentIds.length);
  const [leagueId, tournamentId] = [leagueIds[onShow], tournamentIds[onShow - leagueIds.length]];
  const nextTurn = (): void => setTurn((turns) => turns + 1);
  const league = useTopic(leagueId ? `league:${leagueId}` : null).view;

  if (!view) return <Slate title={error?.message ?? "Connecting…"} />;
  return (
    <WithStrip message={view.message}>
      <div class="lobby">
        <TitleBand logo={view.logo} title={view.name === "Pindeck" ? "" : view.name} page={page}>
          {centre && <Clock timeZone={centre.timeZone} />}
        </TitleBand>
        <div class={tiles.length > TILES_IN_TWO_COLUMNS ? "tiles dense" : "tiles"}>{page.items}</div>
        <div class="lobby-side">
          {leagueId && <StandingsBoard key={leagueId} league={league} rows={8} onEnd={nextTurn} />}
          {tournamentId && <Leaders key={tournamentId} tournamentId={tournamentId} onEnd={nextTurn} />}
          <HighScores lanes={lanes} tonight={tonight} rows={leagueId || tournamentId ? 5 : 10} />
        </div>
      </div>
    </WithStrip>
  );
}
