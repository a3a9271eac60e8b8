// A league as it stands after the latest ball. Only the matches on the lanes are worked out again.
import type { Figures } from "../../../league/results/figures.js";
import type { MatchResult } from "../../../league/results/results.js";
import { liveMatch } from "../../../league/sheets/from-sheet.js";
import type { Sheet } from "../../../play/sheet.js";
import type { House } from "../../platform/house.js";
import { sheetsAt, sheetsOnLanes } from "../../sheets/load.js";

const remembered = new WeakMap<Sheet, { figures: Figures; match: MatchResult }>();

export async function sheetsInPlay(house: House, leagueId: string): Promise<Sheet[]> {
  return [...(await sheetsAt(house, await sheetsOnLanes(house.db, [leagueId]))).values()];
}

/** The matches of these sheets. A sheet that is newer than the figures, and unknown to them, is left out. */
export function liveMatches(figures: Figures, sheets: Sheet[]): MatchResult[] {
  return sheets.flatMap((sheet) => {
    const known = remembered.get(sheet);
    if (known?.figures === figures) return known.match;
    const id = figures.season.matches.find((match) => match.sheetId === sheet.id)?.id;
    if (id === undefined) return [];
    const match = liveMatch(figures, id, sheet);
    remembered.set(sheet, { figures, match });
    return match;
  });
}

/** The same matches, with what the balls on the lanes have made of them. */
export function overlaid(figures: Figures, matches: MatchResult[], live: MatchResult[]): MatchResult[] {
  const now = [...new Set(live.map(({ week }) => week))].flatMap((week) => figures.matchesWith(week, live));
  return matches.map((match) => now.find(({ id }) => id === match.id) ?? match);
}

const mayBeInPlay = (match: MatchResult): boolean => match.sheetId !== null && match.status !== "finished";

/** The sheets on the lanes, with no query when these matches cannot be among them. */
export async function sheetsBehind(house: House, figures: Figures, matches: MatchResult[]): Promise<Sheet[]> {
  return matches.some(mayBeInPlay) ? sheetsInPlay(house, figures.season.id) : [];
}

/** A match with the games that are in play. */
export async function matchNow(house: House, figures: Figures, id: string): Promise<MatchResult> {
  const match = figures.match(id);
  const live = liveMatches(figures, await sheetsBehind(house, figures, [match]));
  return overlaid(figures, [match], live)[0]!;
}
