import { holdsSlot, type Score } from "../../competition/score.js";
import { scoreCard } from "../../play/score-card.js";
import {
  bowlerIdsOf,
  hasBalls,
  peopleOn,
  slotOf,
  type Card,
  type Edit,
  type Line,
  type Sheet,
} from "../../play/sheet.js";
import { gameInPlay } from "../../play/turn.js";
import { disciplines, FRAMES } from "../../scoring/discipline.js";
import { scoreGame } from "../../scoring/game.js";
import { refuse } from "../../scoring/refusal.js";
import { matchOf, type Figures } from "../results/figures.js";
import { workOutMatch } from "../results/match.js";
import type { MatchResult } from "../results/results.js";
import { withLines, withMatch, withSide } from "../season/entry.js";
import { removeBowler } from "../season/removal.js";
import { isInMatch, withEntrants, withMembers } from "../season/roster.js";
import { slotsOf } from "../season/rules.js";
import type { Match, ScoreLine, Season, Side } from "../season/season.js";
import { slotIn, withPicks, withPlainSlots } from "../season/slots.js";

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

/** The season after an edit of a match's sheet, which may bring a newcomer into the league or take that back. */
export function recordEdit(season: Season, matchId: string, was: Sheet, { sheet, enrols, withdraws }: Edit): Season {
  const recorded = recordSheet(enrols ? withNewcomer(season, enrols) : season, matchId, sheet);
  if (!withdraws) return recorded;
  const isSpare = (id: string): boolean =>
    recorded.members.some((member) => member.id === id && member.spells.length === 0) &&
    !recorded.matches.some((match) => isInMatch(match, id));
  const onSheet = ({ lines }: Sheet): string[] => bowlerIdsOf(peopleOn({ lines, removed: [] }));
  const gone = onSheet(was).filter((id) => !onSheet(sheet).includes(id));
  return gone.filter(isSpare).reduce(removeBowler, recorded);
}

/** A lane's key can enter a newcomer, but a member's average is the secretary's to change. */
function withNewcomer(season: Season, { bowlerId: id, name, average }: NonNullable<Edit["enrols"]>): Season {
  if (season.members.some((member) => member.id === id)) {
    refuse(
      "has_average",
      `${name} is already in this league, so only the secretary can set their average. Leave it empty.`,
    );
  }
  const { best } = disciplines[season.discipline];
  if (average !== undefined && average > best) refuse("score_too_high", `An average cannot be over ${best}.`);
  return withEntrants(season, [{ id, name, enteringAverage: average ?? null }]);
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
    if (side.linedUp) {
      const picked = lines.map((line, at) => withPicks(line, (game) => pickOf(side.lines, at, game)));
      return withLines(
        side,
        picked.filter((line, at) => side.lines[at]!.games[0] ?? line.picks ?? line.games.some(Boolean)),
      );
    }
    // An absence stays with the games that the team has bowled. On its own it was only part of the false start.
    const hasPins = lines.some((line) => line.games.some((score) => score && score.pins !== null));
    return withLines(side, hasPins ? lines.filter((line) => line.date ?? line.games.some(Boolean)) : []);
  });
  return { ...match, sheetId: null, sides };
}

/** The slot that a line was to take over from another in a game that is on the lanes. */
function pickOf(lines: ScoreLine[], at: number, game: number): number | null {
  const line = lines[at]!;
  if (!line.games[game]?.pending) return null;
  const slot = slotIn(line, game);
  const hadIt =
    game === 0
      ? lines.find((one) => one.slot === slot) === line
      : line.games[game - 1] && slotIn(line, game - 1) === slot;
  return hadIt ? null : slot;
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
    const slotOfGame = (game: number): number => slotOf(line, game) || slotsOf(season) + 1;
    const games = line.cards.map((card, index) => {
      const score = scoreOf(sheet, card, old?.games[index] ?? null);
      // Nobody is going to finish a game that the team has forfeited.
      if (!score || (score.pending && side.forfeit?.games.includes(index + 1))) return null;
      return { ...score, slot: slotOfGame(index + 1) };
    });
    const slot = line.slot || slotsOf(season) + 1;
    return withPlainSlots({ bowlerId: line.bowlerId, slot, games, ...(old?.date && { date: old.date }) });
  }
}

/** `was` is the score that the league has. A sheet does not know all that was typed. */
function scoreOf(sheet: Sheet, card: Card, was: Score | null): Score | null {
  const { kind, credit, relief } = card;
  if (kind === "typed") return was;
  if (kind === "out") return was && !was.onLanes && !holdsSlot(was) ? was : null;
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
