// A league's week, as the field of its pots.
import { isEmptySlot } from "../competition/score.js";
import type { Figures } from "../league/results/figures.js";
import type { LineResult, MatchResult, SideResult } from "../league/results/results.js";
import { spellIn, type Member } from "../league/season/season.js";
import { scoreCard } from "../play/score-card.js";
import { hasBalls, type Sheet } from "../play/sheet.js";
import { MISSED, NOT_BOWLED, type Field, type FieldBowler, type FieldGame } from "./field.js";

interface Seat {
  match: MatchResult;
  side: SideResult;
  line?: LineResult;
}

/** The day on which most of the week is bowled, which is its own unless the whole night was moved. */
function dateOf(own: string, matches: MatchResult[]): string {
  const dates = matches.filter(({ status }) => status !== "postponed").map(({ date }) => date);
  const times = (date: string): number => dates.filter((one) => one === date).length;
  return dates.reduce((most, date) => (times(date) > times(most) ? date : most), own);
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
  const isOverForAll = games.map((game) => sides.length > 0 && sides.every((seat) => isOver(seat, game)));

  function gameOf(seat: Seat | undefined, game: number): FieldGame {
    const result = seat?.line?.games[game];
    if (result)
      return isEmptySlot(result.kind) || !isTonight(result.date)
        ? MISSED
        : { scratch: result.total, finished: true, frames: 0 };
    const sheet = seat?.line && sheetOf(seat);
    const card = sheet?.lines.find(({ bowlerId }) => bowlerId === seat!.line!.bowlerId)?.cards[game];
    if (card && hasBalls(card)) {
      const frames = card.frames.filter((balls) => balls.length > 0).length;
      return { scratch: scoreCard(sheet!.discipline, card).total, finished: false, frames };
    }
    return (seat ? isOver(seat, game) : isOverForAll[game]) ? MISSED : NOT_BOWLED;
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
    const { handicap = 0, provisional = false } = seat?.line ?? {};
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
  const bowlers = new Map([...new Set(inOrder)].map((member) => [member.id, bowlerOf(member)]));
  for (const [id, name] of others) {
    const gone = { bar: "is no longer in the league", expected: false, handicap: 0, provisional: false };
    bowlers.set(id, { id, name, heading: "Others", group: null, ...gone, games: games.map(() => MISSED) });
  }
  const hasBegun = [...bowlers.values()].some((bowler) =>
    bowler.games.some(({ finished, missed, frames }) => (finished && !missed) || frames > 0),
  );
  return { games: season.gamesPerMatch, bowlers, hasBegun, date, startTime: season.startTime };
}
