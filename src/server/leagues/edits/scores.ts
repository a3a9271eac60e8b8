import { keepLaterHandicaps } from "../../../league/results/effects.js";
import { Figures, matchOf } from "../../../league/results/figures.js";
import { dateOfSide } from "../../../league/season/dates.js";
import { sideOf, typeScores, withMatch, withSide } from "../../../league/season/entry.js";
import { withMembers } from "../../../league/season/roster.js";
import type { Season, Side } from "../../../league/season/season.js";
import type { TypedSide, TypedWeek } from "../../../protocol/leagues/requests.js";
import { refuse } from "../../../scoring/refusal.js";
import type { Reader } from "../../platform/database/database.js";
import { reject } from "../../platform/http/rejection.js";
import { editSide, rescheduleMatch } from "./matches.js";
import { entrantsOf } from "./roster.js";

/** Types one side or several. They must all be of one week. */
export async function enterScores(db: Reader, before: Figures, week: number, typed: TypedWeek): Promise<Season> {
  let figures = before;
  for (const { matchId, side, ...scores } of typed.sides) {
    if (matchOf(before.season, matchId).week !== week)
      refuse("unknown_match", `There is no such match in week ${week}.`);
    if (scores.date) figures = new Figures(bowledOn(figures, matchId, side, scores.date), figures);
    figures = new Figures(await enterSide(db, figures, matchId, side, scores), figures);
  }
  return typed.keepLaterHandicaps ? keepLaterHandicaps(before, figures, week) : figures.season;
}

function bowledOn(figures: Figures, matchId: string, number: number, date: string): Season {
  const { season, lookup } = figures;
  const match = matchOf(season, matchId);
  if (match.postponed) return rescheduleMatch(figures, matchId, { date });
  if (dateOfSide(season, match, sideOf(lookup, match, number)) === date) return season;
  return editSide(figures, matchId, number, { date });
}

async function enterSide(
  db: Reader,
  figures: Figures,
  matchId: string,
  number: number,
  typed: TypedSide,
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
  return withMatch(withMembers(figures.season, entrants), scored);
}

/** A recap that is sent twice must not make its new bowler twice. */
function alreadyOn({ lookup }: Figures, side: Side, name: string | undefined): string | undefined {
  const line = side.lines.find(({ bowlerId }) => bowlerId !== null && lookup.members.get(bowlerId)?.name === name);
  return name === undefined ? undefined : (line?.bowlerId ?? undefined);
}
