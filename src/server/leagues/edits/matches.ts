import { numbersTo } from "../../../competition/lists.js";
import { matchOf, type Figures } from "../../../league/results/figures.js";
import { dateOfMatch } from "../../../league/season/dates.js";
import { sideOf, withMatch, withSide } from "../../../league/season/entry.js";
import { resumedLater } from "../../../league/season/resume.js";
import { isOnLanes, type Match, type Season } from "../../../league/season/season.js";
import type { MatchEdit, SideEdit } from "../../../protocol/leagues/requests.js";
import { refuse } from "../../../scoring/refusal.js";
import { checkUnchanged } from "./unchanged.js";

/** Sets a field that a season leaves out while it is empty. Undefined leaves it as it is. */
function withField<Part extends object, Key extends keyof Part>(
  part: Part,
  key: Key,
  value: Part[Key] | null | undefined,
): Part {
  if (value === undefined) return part;
  const { [key]: old, ...rest } = part;
  return (value ? { ...rest, [key]: value } : rest) as Part;
}

/** The new date of a match that was broken off is for the games left. Any other match's is for all of it. */
function withDates(figures: Figures, match: Match, moved: Match): Season {
  const { season } = figures;
  const brokenOff =
    (match.postponed || match.sheetId !== null) && !isOnLanes(match) && figures.match(match.id).status !== "finished";
  return withMatch(season, brokenOff ? resumedLater(season, match, moved) : moved);
}

export function rescheduleMatch(figures: Figures, matchId: string, edit: MatchEdit): Season {
  const { date, lanes, postponed, sideDates = [], was } = edit;
  const match = matchOf(figures.season, matchId);
  const sides = figures.lookup.sides(match);
  const now = { date: dateOfMatch(figures.season, match), lanes: match.lanes, postponed: match.postponed ?? false };
  checkUnchanged(was, { ...now, sideDates: sides.map((side) => side.date ?? null) });

  let moved = withField(withField(match, "lanes", lanes), "date", date);
  // A new date ends the wait for one.
  moved = withField(moved, "postponed", postponed ?? (date ? false : undefined));
  for (const [index, day] of sideDates.entries()) {
    moved = withSide(moved, withField(sideOf(figures.lookup, match, index + 1), "date", day));
  }
  return withDates(figures, match, moved);
}

export function editSide(figures: Figures, matchId: string, number: number, { date, forfeit }: SideEdit): Season {
  const { season, lookup } = figures;
  const match = matchOf(season, matchId);
  const all = numbersTo(season.gamesPerMatch);
  const stray = forfeit?.games?.find((game) => !all.includes(game));
  if (stray) refuse("wrong_game_count", `A match has ${all.length} games, so game ${stray} cannot be forfeited.`);
  const declared = forfeit && { ...forfeit, games: all.filter((game) => forfeit.games?.includes(game) ?? true) };
  const side = withField(withField(sideOf(lookup, match, number), "date", date), "forfeit", declared);
  return withDates(figures, match, withSide(match, side));
}
