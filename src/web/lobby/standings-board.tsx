import type { VNode } from "preact";
import type { LeagueView, TeamStanding } from "../../protocol/leagues/standings.js";
import { pointsText } from "../shared/sheet/reading.js";
import { tablesOf } from "../shared/ui/divisions.js";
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
  const all = league?.standings.teams ?? [];
  const live = all.some((team) => team.projected !== team.won);
  const pages = tablesOf(all).flatMap(({ division, teams }) => {
    const ordered = live ? [...teams].sort((a, b) => a.projectedPlace - b.projectedPlace) : teams;
    return Array.from({ length: Math.ceil(ordered.length / rows) }, (_, index) => ({
      division,
      teams: ordered.slice(index * rows, (index + 1) * rows),
    }));
  });
  const page = usePaging(pages, 1, onEnd);
  const { division, teams = [] } = page.items[0] ?? {};
  const title = league?.champion ? `Champions: ${league.champion.team}` : (league?.name ?? "");
  return (
    <section class="ranking standings">
      <div class="ranking-title">
        <Fit text={title} />
        <PageNumber page={page} />
      </div>
      <div class="rank rank-head">
        <p>
          {live && <span class="badge live">If it ended now</span>}{" "}
          {league && (division ?? `Week ${league.standings.week}`)}
          {league?.standings.provisional && " · Provisional"}
        </p>
        <span>Won</span>
        <span>Lost</span>
        {live && <b>Now</b>}
      </div>
      {teams.map((team) => (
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
