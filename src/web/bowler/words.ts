import type { Study } from "../../protocol/bowlers/study.js";

/** As "2026–27". */
export const seasonText = (season: number): string => `${season}–${String(season + 1).slice(-2)}`;

/** To one decimal, with the rest dropped as in a league's average. */
export const meanText = ({ pins, games }: { pins: number; games: number }): string =>
  games > 0 ? (Math.floor((10 * pins) / games) / 10).toFixed(1) : "–";

/** As "7.5 pins above", from two averages as they are shown. */
export function gapText(own: { pins: number; games: number }, other: { pins: number; games: number }): string {
  const gap = Number(meanText(own)) - Number(meanText(other));
  return gap === 0 ? "level with" : `${Math.abs(gap).toFixed(1)} pins ${gap > 0 ? "above" : "below"}`;
}

export const leagueName = ({ leagues }: Study, id: string | null): string =>
  leagues.find((league) => league.id === id)?.name ?? "Open play";

/** With its season once the bowler has more than one, for where no date stands beside it. */
export function leagueTitle(study: Study, id: string): string {
  const season = study.leagues.find((league) => league.id === id)?.season;
  const name = leagueName(study, id);
  // The joiner keeps the two years on one line.
  return season && study.seasons.length > 1 ? `${name}, ${seasonText(season).replace("–", "–\u2060")}` : name;
}

/** For a figure that rests on fewer than `enough` games or series. */
export const cautionText = (count: number, enough: number): string =>
  count < enough ? " That is a small sample." : "";
