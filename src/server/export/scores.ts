import { numbersTo } from "../../competition/lists.js";
import { printScore } from "../../competition/score.js";
import type { Figures } from "../../league/results/figures.js";
import { fullLines } from "../../league/results/seating.js";
import { dateOfSide, ownDateOfLine } from "../../league/season/dates.js";
import { slotsOf } from "../../league/season/rules.js";
import { hasScores, type Adjustment, type Match, type ScoreLine, type Side } from "../../league/season/season.js";
import { slotIn } from "../../league/season/slots.js";
import { asCell } from "../../protocol/files/reserved.js";
import { giveWay } from "../platform/background/pace.js";
import { namesakesIn } from "./namesakes.js";
import { sheetOfRecords, type Cell, type Fields, type Spreadsheet } from "./spreadsheet.js";

/** A side's games as a secretary would type them, line by line. */
export function typedGamesOf(figures: Figures, week: number, side: Side): string[][] {
  // Only a game with credited frames needs the league to work out its total.
  const totalOf = (bowlerId: string | null, game: number): number | undefined =>
    figures
      .matches(week)
      .flatMap((match) => match.sides)
      .find(({ teamId }) => teamId === side.teamId)
      ?.lines.find((line) => line.bowlerId === bowlerId)?.games[game]?.total;
  return side.lines.map(({ bowlerId, games }) =>
    games.map((score, game) => printScore(score, score?.credited ? totalOf(bowlerId, game) : undefined)),
  );
}

export const gameCell = (typed: string): Cell => (/^\d+$/.test(typed) ? Number(typed) : typed || null);

/** A bowler who changed slots in the course of a night has a row for each. */
function rowForEachSlot(line: ScoreLine): ScoreLine[] {
  const slots = new Set([line.slot, ...line.games.map((_, game) => slotIn(line, game))]);
  return [...slots].map((slot) => {
    return { ...line, slot, games: line.games.map((score, game) => (slotIn(line, game) === slot ? score : null)) };
  });
}

const adjustmentsOf = ({ season }: Figures, match: Match, side: Side): Adjustment[] =>
  season.adjustments.filter(({ week, teamId }) => week === match.week && teamId === side.teamId);

function rowsOf(figures: Figures, match: Match, side: Side, whole: ScoreLine[]): Fields[] {
  const lines = whole.flatMap(rowForEachSlot);
  const { lookup, season } = figures;
  const opponent = lookup.sides(match).find((other) => other !== side);
  const typed = typedGamesOf(figures, match.week, { ...side, lines });
  const nameOf = (id: string | null): string => {
    const member = lookup.members.get(id ?? "");
    return member ? asCell(member.name) : "Vacant";
  };
  const adjustments = adjustmentsOf(figures, match, side);

  return lines.map((line, index) => {
    const override = lookup.override(match.week, line.bowlerId ?? "");
    const shared = line.games.findIndex((score) => score?.relief && !score.pending);
    const relief = line.games[shared]?.relief;
    return {
      week: match.week,
      date: ownDateOfLine(line) ?? dateOfSide(season, match, side),
      team: asCell(lookup.teamName(side.teamId)),
      opponent: opponent ? asCell(lookup.teamName(opponent.teamId)) : "Bye",
      lane: match.lanes[match.sides.indexOf(side)],
      slot: line.slot <= slotsOf(season) ? line.slot : null,
      bowler: nameOf(line.bowlerId),
      ...Object.fromEntries((typed[index] ?? []).map((game, at) => [`game ${at + 1}`, gameCell(game)])),
      "average override": override?.average,
      "handicap override": override?.handicap,
      "relief bowler": relief && nameOf(relief.bowlerId),
      "relief game": relief && shared + 1,
      "relief frames": relief?.frames,
      "forfeited games": side.forfeit?.games.join(" "),
      "forfeit reason": side.forfeit?.reason,
      "points adjustment": (index === 0 && adjustments.reduce((sum, { points }) => sum + points, 0)) || null,
      "adjustment reason": (index === 0 && adjustments.map(({ reason }) => reason).join("; ")) || null,
      "bowler id": namesakesIn(figures).has(line.bowlerId ?? "") ? line.bowlerId : null,
    };
  });
}

function sheetOf(figures: Figures, records: Fields[]): Spreadsheet {
  const games = numbersTo(figures.season.gamesPerMatch).map((game) => `game ${game}`);
  return sheetOfRecords("Scores", ["week", "date", "team", "opponent", "lane", "slot", "bowler", ...games], records);
}

/** `linesOf` gives none for a side that is left out. */
function weekRows(figures: Figures, week: number, linesOf: (match: Match, side: Side) => ScoreLine[]): Fields[] {
  const { lookup } = figures;
  return lookup
    .matches(week)
    .flatMap((match) => lookup.sides(match).flatMap((side) => rowsOf(figures, match, side, linesOf(match, side))));
}

/** Every score of a season, in the form that imports again. */
export async function scoresSheet(figures: Figures): Promise<Spreadsheet> {
  const records: Fields[] = [];
  function entered(match: Match, side: Side): ScoreLine[] {
    if (hasScores(side)) return side.lines;
    const isRuledOn = side.forfeit || adjustmentsOf(figures, match, side).length > 0;
    return isRuledOn ? fullLines(figures.lookup, match, side) : [];
  }
  for (const { number } of figures.season.weeks) {
    records.push(...weekRows(figures, number, entered));
    await giveWay();
  }
  return sheetOf(figures, records);
}

/** One week's matches and lineups, with blanks for the games still to be typed. */
export function scoresTemplate(figures: Figures, week: number): Spreadsheet {
  return sheetOf(
    figures,
    weekRows(figures, week, (match, side) => fullLines(figures.lookup, match, side)),
  );
}
