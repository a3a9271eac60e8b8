// Who has clinched first place, and who cannot catch up. It is arithmetic on points, and silent wherever that is unsure.
import { matchOf, type Figures } from "../results/figures.js";
import type { FirstPlace, Standings, TeamStanding } from "../results/results.js";
import { lastCountingWeek } from "../season/occasions.js";
import { pointsOnOffer } from "../season/rules.js";
import { bowlsIn, hasWithdrawn, type Team } from "../season/season.js";

/** The fewest and the most points that a team can end on. */
interface Range {
  id: string;
  least: number;
  most: number;
}

/** The weeks that a table covers. */
interface Span {
  fromWeek: number;
  toWeek: number;
}

/** What one week can still do to a team's points. */
function leftIn(figures: Figures, team: Team, week: number, isAhead: boolean): { loss: number; gain: number } {
  const { season } = figures;
  const { perPins, allPlayAll } = season.rules.points;
  const others = season.teams.filter((other) => other !== team && bowlsIn(other, week)).length;
  const offer = pointsOnOffer(season.rules, season) + allPlayAll * season.gamesPerMatch * others;
  // Points for pins have no useful limit.
  const whole = { loss: 0, gain: perPins === null ? offer : Infinity };
  const matches = isAhead ? [] : figures.matches(week);
  if (matches.length === 0) return bowlsIn(team, week) ? whole : { loss: 0, gain: 0 };

  const match = matches.find(({ sides }) => sides.some(({ teamId }) => teamId === team.id));
  const side = match?.sides.find(({ teamId }) => teamId === team.id);
  const reaching = allPlayAll > 0 ? matches : [match];
  if (!side || reaching.every((one) => one?.status === "finished")) return { loss: 0, gain: 0 };
  // A newcomer's handicap is still moving, and the games already won may change hands with it.
  if (reaching.some((one) => one?.provisional)) return { loss: side.points, gain: whole.gain - side.points };
  return { loss: 0, gain: whole.gain - side.points - side.lost - side.unearned };
}

function rangeOf(figures: Figures, row: TeamStanding, week: number, span: Span): Range {
  const { season } = figures;
  const team = figures.lookup.teams.get(row.id)!;
  const weeks = season.weeks
    .slice(Math.max(span.fromWeek, season.firstWeek) - 1, span.toWeek)
    .filter(({ kind }) => !kind);
  const left = weeks.map(({ number }) => leftIn(figures, team, number, number > week));
  const rulings = season.adjustments.flatMap(({ teamId, points, week: dated }) => {
    const counted = lastCountingWeek(season, dated);
    return teamId === row.id && counted >= span.fromWeek && counted <= span.toWeek ? { points, counted } : [];
  });
  const range = { id: row.id, least: row.won, most: row.won };
  for (const { loss, gain } of left) {
    range.least -= loss;
    range.most += gain;
  }
  // A ruling is cut to the points that a team has won or lost, so one may grow as an open week is bowled.
  const firstOpen = weeks[left.findIndex(({ gain, loss }) => gain + loss > 0)]?.number;
  for (const { points, counted } of rulings) {
    if (counted > week || counted >= (firstOpen ?? Infinity)) range[points < 0 ? "least" : "most"] += points;
  }
  return range;
}

/** Scores of an earlier week that are only not entered yet will move averages, and so the points of the weeks since. */
function awaitsOldScores(figures: Figures, { unfinished, week }: Standings): boolean {
  const old = unfinished.filter((match) => match.week < week);
  if (old.length === 0) return false;
  const begun = figures.season.weeks
    .slice(0, week)
    .flatMap(({ number }) => figures.matches(number))
    .filter(({ status }) => status === "finished" || status === "partial");
  return old.some(({ matchId, postponed }) => {
    const { date } = matchOf(figures.season, matchId);
    return date === undefined ? !postponed : begun.some((match) => match.id !== matchId && match.date > date);
  });
}

/** By team, among the rows of one table or one division of it. Level points are neither, since they are rolled off. */
export function firstPlaces(
  figures: Figures,
  standings: Standings,
  rows: TeamStanding[],
  span: Span,
): Map<string, FirstPlace> {
  const { week } = standings;
  const verdicts = new Map<string, FirstPlace>();
  const isToJoin = ({ fromWeek }: Team): boolean => fromWeek > week && fromWeek <= span.toWeek;
  if (figures.season.teams.some(isToJoin) || awaitsOldScores(figures, standings)) return verdicts;

  const staying = rows.filter(({ id }) => !hasWithdrawn(figures.lookup.teams.get(id)!, Math.max(week, span.toWeek)));
  const ranges = staying.map((row) => rangeOf(figures, row, week, span));
  // Once all is bowled, the places say it.
  if (ranges.length < 2 || ranges.every(({ least, most }) => least === most)) return verdicts;
  for (const own of ranges) {
    const rivals = ranges.filter((other) => other !== own);
    if (rivals.every(({ most }) => own.least > most)) verdicts.set(own.id, "clinched");
    if (rivals.some(({ least }) => least > own.most)) verdicts.set(own.id, "eliminated");
  }
  return verdicts;
}
