import type { VNode } from "preact";
import type { LeagueView, TeamStanding } from "../../protocol/leagues/standings.js";
import { pointsText } from "../shared/sheet/reading.js";
import { Cut } from "../shared/ui/tv/cut.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { PageNumber, usePaging } from "./paging.js";

interface StandingsBoardProps {
  league: LeagueView | undefined;
  rows: number;
  onEnd?: () => void;
}

function movement({ place, projectedPlace }: TeamStanding): string {
  return projectedPlace === place ? "level" : projectedPlace < place ? "rising" : "falling";
}

/** The teams in order. While balls are being bowled, the order is the one if the night ended now. */
export function StandingsBoard({ league, rows, onEnd }: StandingsBoardProps): VNode {
  const teams = league?.standings.teams ?? [];
  const live = teams.some((team) => team.projected !== team.won);
  const page = usePaging(live ? [...teams].sort((a, b) => a.projectedPlace - b.projectedPlace) : teams, rows, onEnd);
  return (
    <section class="ranking standings">
      <div class="ranking-title">
        <Fit text={league?.name ?? ""} />
        <PageNumber page={page} />
      </div>
      <div class="rank rank-head">
        <p>
          {live && <span class="badge live">If it ended now</span>} {league && `Week ${league.standings.week}`}
          {league?.standings.provisional && " · Provisional"}
        </p>
        <span>Won</span>
        <span>Lost</span>
        {live && <b>Now</b>}
      </div>
      {page.items.map((team) => (
        <div key={team.id} class="rank">
          <span class="place">{live ? team.projectedPlace : team.place}</span>
          {live && <i class={movement(team)} role="img" aria-label={movement(team)} />}
          <Cut text={team.name} />
          <span>{pointsText(team.won)}</span>
          <span>{pointsText(team.lost)}</span>
          {live && <b>{pointsText(team.projected)}</b>}
        </div>
      ))}
    </section>
  );
}
