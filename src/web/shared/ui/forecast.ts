import type { TeamStanding } from "../../../protocol/leagues/standings.js";
import { printPoints } from "../../../protocol/sport.js";

/** Where a table is heading while its week is bowled: to the expected points, or without those, as if it ended now. */
export function forecastOf(teams: TeamStanding[]): "expected" | "projected" | undefined {
  if (teams.some(({ expected }) => expected !== undefined)) return "expected";
  return teams.some(({ won, projected }) => projected !== won) ? "projected" : undefined;
}

export const placeToCome = (team: TeamStanding): number => team.expectedPlace ?? team.projectedPlace;

export const pointsToCome = (team: TeamStanding): string => team.expected?.toFixed(1) ?? printPoints(team.projected);
