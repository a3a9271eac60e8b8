import { keepLaterHandicaps } from "../../../league/results/effects.js";
import { Figures, matchOf } from "../../../league/results/figures.js";
import { sideOf, typeScores, withMatch, withSide } from "../../../league/season/entry.js";
import { resumedLater } from "../../../league/season/resume.js";
import { withMembers } from "../../../league/season/roster.js";
import { isOnLanes, type Match, type Season, type Side } from "../../../league/season/season.js";
import type { MatchEdit, SideEdit, TypedScores } from "../../../protocol/leagues/requests.js";
import { refuse } from "../../../scoring/refusal.js";
import type { Reader } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import { entrantsOf } from "./roster.js";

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

export function rescheduleMatch(figures: Figures, matchId: string, { date, lanes, postponed }: MatchEdit): Season {
  const match = matchOf(figures.season, matchId);
  const moved = withField(withField(match, "lanes", lanes), "date", date);
  // A new date ends the wait for one.
  return withDates(figures, match, withField(moved, "postponed", postponed ?? (date ? false : undefined)));
}

export function editSide(figures: Figures, matchId: string, number: number, { date, forfeit }: SideEdit): Season {
  const { season, lookup } = figures;
  const match = matchOf(season, matchId);
  const all = Array.from({ length: season.gamesPerMatch }, (_, index) => index + 1);
  const stray = forfeit?.games?.find((game) => !all.includes(game));
  if (stray) refuse("wrong_game_count", `A match has ${all.length} games, so game ${stray} cannot be forfeited.`);
  const declared = forfeit && { ...forfeit, games: all.filter((game) => forfeit.games?.includes(game) ?? true) };
  const side = withField(withField(sideOf(lookup, match, number), "date", date), "forfeit", declared);
  return withDates(figures, match, withSide(match, side));
}

export async function enterScores(
  db: Reader,
  figures: Figures,
  matchId: string,
  number: number,
  typed: TypedScores,
): Promise<Season> {
  const { lookup } = figures;
  const match = matchOf(figures.season, matchId);
  const side = sideOf(lookup, match, number);
  if (typed.version !== undefined && typed.version !== side.version) {
    const message = `The scores of ${lookup.teamName(side.teamId)} have changed since you read them. Look at them again.`;
    reject(409, "scores_changed", message);
  }
  const people = typed.lines.map(({ bowlerId, name }) => ({
    name,
    bowlerId: bowlerId ?? alreadyOn(figures, side, name),
  }));
  const strangers = people.filter(({ bowlerId, name }) => (bowlerId ? !lookup.members.has(bowlerId) : name));
  const entrants = await entrantsOf(db, strangers);
  const lines = typed.lines.map((line, index) => {
    const person = people[index]!;
    return { ...line, bowlerId: entrants[strangers.indexOf(person)]?.id ?? person.bowlerId ?? null };
  });
  const scored = withSide(match, typeScores(figures, match, side, lines));
  const season = withMatch(withMembers(figures.season, entrants), scored);
  return typed.keepLaterHandicaps ? keepLaterHandicaps(figures, new Figures(season, figures), match.week) : season;
}

/** A recap that is sent twice must not make its new bowler twice. */
function alreadyOn({ lookup }: Figures, side: Side, name: string | undefined): string | undefined {
  const line = side.lines.find(({ bowlerId }) => bowlerId !== null && lookup.members.get(bowlerId)?.name === name);
  return name === undefined ? undefined : (line?.bowlerId ?? undefined);
}
