import type { VNode } from "preact";
import type { LeagueView, TeamStanding } from "../../protocol/leagues/standings.js";
import { printPoints } from "../../protocol/sport.js";
import { placeText } from "../shared/sheet/reading.js";
import { tablesOf } from "../shared/ui/divisions.js";
import { forecastOf, placeToCome, pointsToCome } from "../shared/ui/forecast.js";
import { Cut } from "../shared/ui/tv/cut.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { chunksOf, PageNumber, usePaging } from "./paging.js";

interface StandingsBoardProps {
  league: LeagueView | undefined;
  rows: number;
  onEnd?: () => void;
}

const HEADINGS = { expected: ["Expected points", "Exp"], projected: ["If it ended now", "Now"] };

function movement(team: TeamStanding): string {
  const places = team.place - placeToCome(team);
  return places === 0 ? "level" : places > 0 ? "rising" : "falling";
}

/** The teams in order. While balls are being bowled, the order is the one that the night is heading for. */
export function StandingsBoard({ league, rows, onEnd }: StandingsBoardProps): VNode {
  const all = league?.standings.teams ?? [];
  const live = forecastOf(all);
  const pages = tablesOf(all).flatMap(({ division, teams }) => {
    const ordered = live ? [...teams].sort((a, b) => placeToCome(a) - placeToCome(b)) : teams;
    return chunksOf(ordered, rows).map((some) => ({ division, teams: some }));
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
          {live && <span class="badge live">{HEADINGS[live][0]}</span>}{" "}
          {league && (division ?? `Week ${league.standings.week}`)}
          {league?.standings.provisional && " · Provisional"}
        </p>
        <span>Won</span>
        <span>Lost</span>
        {live && <b>{HEADINGS[live][1]}</b>}
      </div>
      {teams.map((team) => (
        <div key={team.id} class={team.firstPlace === "eliminated" ? "rank eliminated" : "rank"}>
          <span class="place">{live ? placeToCome(team) : placeText(team)}</span>
          {live && <i class={movement(team)} role="img" aria-label={movement(team)} />}
          <Cut text={team.name} />
          {team.firstPlace === "clinched" && <em class="badge clinched">Clinched</em>}
          <span>{printPoints(team.won)}</span>
          <span>{printPoints(team.lost)}</span>
          {live && <b>{pointsToCome(team)}</b>}
        </div>
      ))}
      {teams.some(({ firstPlace }) => firstPlace === "eliminated") && (
        <p class="rank-note">Teams in grey cannot catch first place</p>
      )}
    </section>
  );
}
