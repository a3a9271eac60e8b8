// A league's week, as the field of its pots.
import { isEmptySlot } from "../competition/score.js";
import type { Figures } from "../league/results/figures.js";
import type { LineResult, MatchResult, SideResult } from "../league/results/results.js";
import { spellIn, type Member } from "../league/season/season.js";
import { scoreCard } from "../play/score-card.js";
import { hasBalls, type Sheet } from "../play/sheet.js";
import { fieldOf, goneBowlers, MISSED, NOT_BOWLED, type Field, type FieldBowler, type FieldGame } from "./field.js";

interface Seat {
  match: MatchResult;
  side: SideResult;
  line?: LineResult;
}

/** The week's own night, unless every match has left it. Then it is the day that most of them have. */
function dateOf(own: string, matches: MatchResult[]): string {
  const dates = matches
    .filter(({ status }) => status !== "postponed")
    .map(({ date }) => date)
    .sort();
  if (dates.includes(own)) return own;
  const times = (date: string): number => dates.filter((one) => one === date).length;
  return dates.reduce((most, date) => (times(date) > times(most) ? date : most), own);
}

/** The pins of a game that are the bowler's own. A game that a substitute finished is nobody's. */
function ownPinsOf({ lookup }: Figures, { match, line }: Seat, game: number): number | null {
  const result = line!.games[game]!;
  if (result.kind !== "incomplete") return isEmptySlot(result.kind) ? null : result.total;
  const lines = lookup
    .matches(match.week)
    .find(({ id }) => id === match.id)!
    .sides.flatMap((side) => side.lines);
  const score = lines.find(({ bowlerId }) => bowlerId === line!.bowlerId)?.games[game];
  return !score || score.relief ? null : score.pins;
}

/** `sheets` are the league's that are on the lanes. `others` names those who have left the league. */
export function fieldOfWeek(figures: Figures, week: number, sheets: Sheet[], others: Map<string, string>): Field {
  const { season } = figures;
  const own = season.weeks[week - 1]?.date ?? "";
  const matches = own ? figures.matches(week) : [];
  const date = dateOf(own, matches);
  const isTonight = (day: string): boolean => day === date || day === own;
  const bowlsTonight = ({ match, side, line }: Seat): boolean =>
    match.status !== "postponed" && isTonight(line?.date ?? side.date ?? match.date);
  const sides = matches.flatMap((match) => match.sides.map((side): Seat => ({ match, side })));
  const seats = sides.flatMap((seat) => seat.side.lines.map((line) => ({ ...seat, line })));
  const sheetOf = ({ match }: Seat): Sheet | undefined => sheets.find(({ id }) => id === match.sheetId);
  const isOver = (seat: Seat, game: number): boolean =>
    !bowlsTonight(seat) || seat.side.games[game]!.finished || seat.side.games[game]!.forfeited;
  const games = Array.from({ length: season.gamesPerMatch }, (_, game) => game);
  // A team may stay at home on its bye, so nobody waits for one that has not begun.
  const bowling = sides.filter(({ match }) => match.sides.length > 1 || match.status !== "upcoming");
  const isOverForAll = games.map((game) => bowling.every((seat) => isOver(seat, game)));
  // Until somebody has bowled a game it may yet be put off for all, so missing it is not final.
  const wasBowled = games.map((game) =>
    seats.some(({ line }) => {
      const result = line.games[game];
      return result && !isEmptySlot(result.kind) && isTonight(result.date);
    }),
  );

  function gameOf(seat: Seat | undefined, game: number): FieldGame {
    const missed = { ...MISSED, finished: wasBowled[game]! };
    const result = seat?.line?.games[game];
    if (result) {
      const scratch = isTonight(result.date) ? ownPinsOf(figures, seat, game) : null;
      return scratch === null ? missed : { scratch, finished: true, frames: 0 };
    }
    const sheet = seat?.line && bowlsTonight(seat) ? sheetOf(seat) : undefined;
    const card = sheet?.lines.find(({ bowlerId }) => bowlerId === seat!.line!.bowlerId)?.cards[game];
    if (card && hasBalls(card)) {
      const frames = card.frames.filter((balls) => balls.length > 0).length;
      return card.relief ? missed : { scratch: scoreCard(sheet!.discipline, card).total, finished: false, frames };
    }
    return wasBowled[game] && (seat ? isOver(seat, game) : isOverForAll[game]) ? missed : NOT_BOWLED;
  }

  function barOf(seat: Seat | undefined, teamId: string | null): string | null {
    if (!seat) return teamId || sides.length === 0 ? "has no match tonight" : null;
    const results = seat.line?.games.filter((result) => result !== null) ?? [];
    if (results.some(({ kind, date: day }) => !isEmptySlot(kind) && !isTonight(day))) return "has pre-bowled";
    if (results.some(({ kind }) => isEmptySlot(kind))) return "is absent";
    if (!bowlsTonight(seat)) return "bowls on another day";
    if (seat.side.games.every(({ forfeited }) => forfeited)) return "is on a team that has forfeited";
    const isReplaced = !seat.line && seat.side.lines.some(({ substitute }) => substitute);
    return isReplaced ? "is absent" : null;
  }

  function bowlerOf(member: Member): FieldBowler {
    const { id, name, group } = member;
    const teamId = spellIn(member, week)?.teamId ?? null;
    const lines = seats.filter(({ line }) => line.bowlerId === id);
    const seat: Seat | undefined =
      lines.find(bowlsTonight) ?? lines[0] ?? sides.find(({ side }) => side.teamId === teamId);
    const handicap = seat?.line?.handicap ?? 0;
    const provisional =
      !!seat?.line?.provisional && games.some((game) => !seat.line!.games[game] && !isOver(seat, game));
    const heading = seat?.side.team ?? "Substitutes";
    const bar = barOf(seat, teamId);
    return {
      id,
      name,
      heading,
      group,
      bar,
      expected: seat !== undefined,
      handicap,
      provisional,
      games: games.map((game) => gameOf(seat, game)),
    };
  }

  const inOrder = [
    ...sides.flatMap(({ side }) => [
      ...side.lines.flatMap(({ bowlerId }) => figures.lookup.members.get(bowlerId ?? "") ?? []),
      ...figures.lookup.roster(week, side.teamId),
    ]),
    ...season.members,
  ];
  return fieldOf({ kind: "night", games: games.length, date, startTime: season.startTime }, [
    ...[...new Set(inOrder)].map(bowlerOf),
    ...goneBowlers(others, games.length, "is no longer in the league"),
  ]);
}
