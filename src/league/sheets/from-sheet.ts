import type { Score } from "../../competition/score.js";
import { scoreCard } from "../../play/score-card.js";
import { hasBalls, slotOf, type Card, type Line, type Sheet } from "../../play/sheet.js";
import { gameInPlay } from "../../play/turn.js";
import { disciplines, FRAMES } from "../../scoring/discipline.js";
import { scoreGame } from "../../scoring/game.js";
import { matchOf, type Figures } from "../results/figures.js";
import { workOutMatch } from "../results/match.js";
import type { MatchResult } from "../results/results.js";
import { withLines, withMatch, withSide } from "../season/entry.js";
import { withMembers } from "../season/roster.js";
import type { Match, ScoreLine, Season, Side } from "../season/season.js";
import { withPlainSlots } from "../season/slots.js";

/** Whether a line of a sheet and a line of the league are the same one. Vacancies go by their slot. */
export const isSameLine = (a: Pick<ScoreLine, "bowlerId" | "slot">, b: Pick<ScoreLine, "bowlerId" | "slot">): boolean =>
  a.bowlerId === b.bowlerId && (a.bowlerId !== null || a.slot === b.slot);

/** A guest who bowls along for company is no concern of the league's. */
export const isGuest = (line: Line): boolean => line.slot === 0 && line.bowlerId === null;

/** The season with a match's games as its sheet has them. A bowler new to the league joins as a substitute. */
export function recordSheet(season: Season, matchId: string, sheet: Sheet): Season {
  const match = matchOf(season, matchId);
  if (wasAbandoned(sheet)) return withMatch(season, unstarted(match));
  const people = sheet.lines.flatMap((line) => [line, ...line.cards.flatMap((card) => card.relief ?? [])]);
  const bowlers = people.flatMap(({ bowlerId, name }) => (bowlerId === null ? [] : { id: bowlerId, name }));
  return withMatch(withMembers(season, bowlers), matchOnSheet(season, match, sheet));
}

/** A match as it stands after the latest ball, on the lanes where its sheet is now. It reads the averages that are already worked out. */
export function liveMatch({ season, lookup }: Figures, matchId: string, sheet: Sheet): MatchResult {
  return workOutMatch(lookup, { ...matchOnSheet(season, matchOf(season, matchId), sheet), lanes: sheet.lanes });
}

/** Closed before its first ball, as when a week is started by mistake. */
function wasAbandoned(sheet: Sheet): boolean {
  return sheet.closed && gameInPlay(sheet) !== undefined && !sheet.lines.some((line) => line.cards.some(hasBalls));
}

function unstarted(match: Match): Match {
  const typed = (line: ScoreLine): ScoreLine => ({ ...line, games: line.games.map((s) => (s?.pending ? null : s)) });
  const sides = match.sides.map((side) => {
    const lines = side.lines.map(typed);
    // An absence stays with the games that the team has bowled. On its own it was only part of the false start.
    const hasPins = lines.some((line) => line.games.some((score) => score && score.pins !== null));
    return withLines(side, hasPins ? lines.filter((line) => line.date ?? line.games.some(Boolean)) : []);
  });
  return { ...match, sheetId: null, sides };
}

function matchOnSheet(season: Season, match: Match, sheet: Sheet): Match {
  let recorded = match;
  sheet.match?.sides.forEach(({ teamId }, index) => {
    const side = match.sides.find((one) => one.teamId === teamId);
    const lines = sheet.lines.filter((line) => line.side === index + 1 && !isGuest(line));
    if (!side) return;
    const scored = lines.map((line) => lineOf(side, line));
    recorded = withSide(recorded, withLines(side, scored));
  });
  return recorded;

  function lineOf(side: Side, line: Line): ScoreLine {
    const old = side.lines.find((other) => isSameLine(other, line));
    const slotOfGame = (game: number): number => slotOf(line, game) || season.teamSize + 1;
    const games = line.cards.map((card, index) => {
      const score = scoreOf(sheet, card, old?.games[index] ?? null);
      // Nobody is going to finish a game that the team has forfeited.
      if (!score || (score.pending && side.forfeit?.games.includes(index + 1))) return null;
      return { ...score, slot: slotOfGame(index + 1) };
    });
    const slot = line.slot || season.teamSize + 1;
    return withPlainSlots({ bowlerId: line.bowlerId, slot, games, ...(old?.date && { date: old.date }) });
  }
}

/** `was` is the score that the league has. A sheet does not know all that was typed. */
function scoreOf(sheet: Sheet, card: Card, was: Score | null): Score | null {
  const { kind, credit, relief } = card;
  if (kind === "typed") return was;
  if (kind === "out") return was?.kind === "pacer" && !was.onLanes ? was : null;
  if (kind === "absent" || kind === "vacant") return was?.kind === kind ? was : { kind, pins: null };
  const { complete, total } = scoreCard(sheet.discipline, card);
  if (!complete && (sheet.closed || kind === "pacer")) return null;
  const credited = credit?.frames.length ?? 0;
  const pins = credit ? scoreGame(disciplines[sheet.discipline], card.frames, { ...credit, score: 0 }).total : total;
  return {
    kind: kind === "bowled" && (credited > 0 || relief) ? "incomplete" : kind,
    pins,
    onLanes: true,
    ...(!complete && { pending: true }),
    ...(credited > 0 && { credited }),
    ...(relief && { relief: { bowlerId: relief.bowlerId, frames: FRAMES - relief.fromFrame + 1 } }),
  };
}
