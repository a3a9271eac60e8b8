import { entersAverage, type Score } from "../competition/score.js";
import { dateOfGame } from "../league/season/dates.js";
import { entersAverages, kindOfMatch } from "../league/season/occasions.js";
import type { Match, Season, Side } from "../league/season/season.js";
import { seasonOfDate, type GameBeside, type LaneSide, type OwnGame } from "./games.js";
import { sidesOfFrames } from "./lanes.js";

/** It needs only the matches in which the bowler has a line. */
export type PartOfSeason = Pick<Season, "id" | "discipline" | "weeks" | "rules" | "matches">;

export interface LeagueGame extends OwnGame {
  league: NonNullable<OwnGame["league"]>;
  /** Its balls are on a sheet. */
  onLanes: boolean;
}

/** That of its middle week, so that a summer league is not cut in two. */
const seasonOfLeague = ({ weeks }: Pick<Season, "weeks">): number =>
  seasonOfDate(weeks[Math.floor((weeks.length - 1) / 2)]!.date);

/** Exactly the games that enter the bowler's average in a league. */
export function leagueGamesOf(season: PartOfSeason, bowlerId: string): LeagueGame[] {
  return season.matches
    .filter((match) => entersAverages(season, match))
    .flatMap((match) => match.sides.flatMap((side) => gamesForSide(season, match, side, bowlerId)));
}

function gamesForSide(season: PartOfSeason, match: Match, side: Side, bowlerId: string): LeagueGame[] {
  const line = side.lines.find((one) => one.bowlerId === bowlerId);
  if (!line) return [];
  const isForTeam = (score: Score): boolean => score.kind === "bowled";
  return line.games.flatMap((score, index) => {
    if (!entersAverage(score)) return [];
    return {
      discipline: season.discipline,
      date: dateOfGame(season, match, side, line, index),
      season: seasonOfLeague(season),
      contestId: match.id,
      game: index + 1,
      total: score.pins,
      league: { id: season.id, week: match.week, winsPrizes: isForTeam(score) && !kindOfMatch(season, match) },
      seriesOf: isForTeam(score) ? line.games.length : null,
      // Games that are bowled on another day than their match may have been on any lane.
      startedOn: (score.date ?? line.date ?? side.date) ? null : startingLane(season, match, side, index + 1),
      beside: gamesBeside(match, side, bowlerId, index),
      balls: null,
      onLanes: !!score.onLanes,
    };
  });
}

function startingLane({ rules }: PartOfSeason, match: Match, side: Side, game: number): LaneSide | null {
  const pair = { lanes: match.lanes, pattern: rules.lanes };
  return sidesOfFrames(pair, match.sides[0] === side ? 1 : 2, game)?.[0] ?? null;
}

function gamesBeside(match: Match, own: Side, ownId: string, index: number): GameBeside[] {
  return match.sides.flatMap((side) =>
    side.lines.flatMap(({ bowlerId, games }) => {
      const score = games[index];
      if (bowlerId === null || bowlerId === ownId || !entersAverage(score)) return [];
      return { bowlerId, total: score.pins, teammate: side === own };
    }),
  );
}
