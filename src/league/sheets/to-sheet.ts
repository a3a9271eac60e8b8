import { percentRatio, type HandicapRules } from "../../competition/handicap.js";
import { holdsSlot, type Score } from "../../competition/score.js";
import { scoreCard } from "../../play/score-card.js";
import {
  blankCard,
  hasBalls,
  takesTurns,
  type Card,
  type CardKind,
  type Line,
  type MatchTerms,
  type Sheet,
} from "../../play/sheet.js";
import { isSame } from "../history/patch.js";
import { matchOf, type Figures } from "../results/figures.js";
import { rateLineup, type Lineup } from "../results/lineup.js";
import { absentScore } from "../results/rating.js";
import type { LineResult, MatchResult } from "../results/results.js";
import type { NewId } from "../schedule/pairing.js";
import { disciplineIn } from "../season/occasions.js";
import { slotsOf } from "../season/rules.js";
import type { ScoreLine, Side } from "../season/season.js";
import { isGuest, isSameLine } from "./from-sheet.js";
import { goalsOf } from "./goals.js";

/** A match's sheet for these teams, in roster order. Games that the league already has go on it as typed. */
export function matchSheet(figures: Figures, matchId: string, teamIds: string[], newId: NewId): Sheet {
  const { gamesPerMatch, rules } = figures.season;
  const { week, lanes } = matchOf(figures.season, matchId);
  const blank: Sheet = {
    id: newId(),
    version: 0,
    discipline: disciplineIn(figures.season, week),
    lanes,
    games: gamesPerMatch,
    pattern: rules.lanes,
    framesPerTurn: rules.framesPerTurn,
    closed: false,
    lines: [],
    removed: [],
    owner: { kind: "league", id: figures.season.id, contestId: matchId },
    match: termsOf(figures, figures.match(matchId), teamIds),
  };
  return withTerms(figures, withLeagueLines(figures, matchId, blank, newId));
}

/** Makes a sheet's lines and cards agree with the league's, after scores were typed for its match. */
export function withLeagueLines({ season, lookup }: Figures, matchId: string, sheet: Sheet, newId: NewId): Sheet {
  const match = matchOf(season, matchId);
  const lines = teamsOn(sheet).flatMap((teamId, index): Line[] => {
    const entered = match.sides.find((one) => one.teamId === teamId)!;
    const side = index === 0 ? 1 : 2;
    const asTyped = rateLineup(lookup, match, entered);
    const lineup = sheet.closed ? asTyped : rateLineup(lookup, match, withVacanciesForPacers(asTyped));
    const own = sheet.lines.filter((line) => line.side === side);
    const fitted = lineup.lines.map(({ entered: { bowlerId, slot, games } }, at): Line => {
      const old = own.find((line) => isSameLine(line, { bowlerId, slot }));
      const vacancy = sheet.closed ? "out" : "vacant";
      const due = bowlerId === null ? vacancy : "bowled";
      const cards = games.map((score, game) => {
        const held = slotHeld(lineup, at, game);
        const card = cardFor(sheet, score, old?.cards[game], held ? due : "out");
        return inSlot(card, held === slot ? undefined : held);
      });
      const name = old?.name ?? (bowlerId === null ? "Vacant" : (lookup.members.get(bowlerId)?.name ?? ""));
      return { ...old, id: old?.id ?? newId(), name, bowlerId, side, slot: slot > slotsOf(season) ? 0 : slot, cards };
    });
    return [...fitted, ...own.filter(isGuest)];
  });
  const gone = sheet.lines.filter((line) => !lines.some(({ id }) => id === line.id));
  return {
    ...sheet,
    lines,
    removed: [...sheet.removed, ...gone.map(({ id, name, bowlerId }) => ({ id, name, bowlerId }))],
  };
}

/** Nobody can bowl in a slot whose line has a pacer's total for that game, and the match would wait for it for ever. */
function withVacanciesForPacers({ side, lines: rated, seats }: Lineup): Side {
  const lines = rated.map(({ entered }) => entered);
  seats.forEach((row, game) =>
    row.forEach((seat, index) => {
      const { games } = rated[seat.line]!.entered;
      if (games[game]?.kind !== "pacer" || games[game].onLanes) return;
      const blank: ScoreLine = { bowlerId: null, slot: index + 1, games: games.map(() => null) };
      if (!lines.some((line) => isSameLine(line, blank))) lines.push(blank);
      const at = lines.findIndex((line) => isSameLine(line, blank));
      lines[at] = { ...lines[at]!, games: lines[at]!.games.with(game, { kind: "vacant", pins: null }) };
    }),
  );
  return { ...side, lines };
}

const teamsOn = (sheet: Sheet): string[] => sheet.match!.sides.map(({ teamId }) => teamId);

function slotHeld(lineup: Lineup, line: number, game: number): number | undefined {
  const index = lineup.seats[game]!.findIndex((seat) => seat.line === line);
  return index < 0 ? undefined : index + 1;
}

function inSlot(card: Card, slot: number | undefined): Card {
  if (card.slot === slot) return card;
  const { slot: _, ...plain } = card;
  return slot ? { ...plain, slot } : plain;
}

/** `due` is what the line does in this game while it has no score. Balls that a total replaces stay on the card. */
function cardFor(sheet: Sheet, score: Score | null, old: Card | undefined, due: CardKind): Card {
  const as = (kind: CardKind): Card =>
    old?.kind === kind ? old : { ...(old && hasBalls(old) ? old : blankCard()), kind, owed: [] };
  if (score?.onLanes && old) return !takesTurns(old) && (score.pending || hasBalls(old)) ? asBowled(old, score) : old;
  if (score?.kind === "absent" || score?.kind === "vacant") return as(score.kind);
  if (score && !score.pending) return as(holdsSlot(score) ? "typed" : "out");
  const goesOn = old && takesTurns(old) && !scoreCard(sheet.discipline, old).complete;
  if (goesOn && (old.kind === due || old.kind === "pacer")) return old;
  return due === "out" ? as("out") : blankCard(due);
}

/** The balls count again, as when a total or an absence that took their place is undone. */
function asBowled({ score: _, ...card }: Card, { kind }: Score): Card {
  return { ...card, kind: kind === "pacer" ? "pacer" : "bowled" };
}

/** A sheet with what the league now says of its match. What has not moved stays the same object. */
export function withTerms(figures: Figures, sheet: Sheet): Sheet {
  const result = figures.match(sheet.owner!.contestId);
  const teamIds = teamsOn(sheet);
  const match = termsOf(figures, result, teamIds);
  const lines = sheet.lines.map((line) => {
    const side = result.sides.find(({ teamId }) => teamId === teamIds[line.side - 1]);
    const rated = side?.lines.find((other) => isSameLine(other, line));
    return rated ? withCrew(figures, withFigures(figures, result, line, rated), rated) : line;
  });
  const same = isSame(sheet.match, match) && lines.every((line, index) => line === sheet.lines[index]);
  return same ? sheet : { ...sheet, lines, match };
}

/** Past the highest game of any discipline. */
const ANY_AVERAGE = 1000;

function newcomerTermsOf({ percent, basis, max, negative, team }: HandicapRules): MatchTerms["newcomers"] {
  const [over, under] = percentRatio(percent);
  const share = Math.min(1, over / under);
  // Otherwise the limits are on the team's handicap, and not on the bowler's.
  const hasLimits = team === "sum" && over > 0;
  const from = hasLimits && max !== null ? basis - (max * under) / over : 0;
  return { share, from, to: hasLimits && !negative ? basis : ANY_AVERAGE };
}

function termsOf({ season, lookup }: Figures, result: MatchResult, teamIds: string[]): MatchTerms {
  const { id, week, occasion, provisional, sides } = result;
  const { bestScores, lateUntilFrame, handicap, chances } = season.rules;
  function handicapsBySlot(teamId: string): number[][] {
    const match = matchOf(season, id);
    const { seats } = rateLineup(
      lookup,
      match,
      match.sides.find((side) => side.teamId === teamId)!,
    );
    return seats.map((row) => row.map(({ handicap }) => handicap));
  }
  const away = sides.find(({ teamId }) => !teamIds.includes(teamId));
  return {
    title: season.name,
    round: week,
    ...(occasion && { occasion }),
    ...(lateUntilFrame && { lateUntilFrame }),
    provisional,
    ...(provisional && handicap && { newcomers: newcomerTermsOf(handicap) }),
    ...(!chances && { hidesChances: true }),
    ...(away && { opponent: away.team }),
    sides: sides
      .filter((side) => side !== away)
      .map(({ teamId, team, games, points, forfeit }) => ({
        teamId,
        team,
        handicaps: games.map((game) => game.handicap),
        forfeits: games.map((game) => game.forfeited),
        ...(forfeit && { declared: forfeit }),
        targets: games.map((game) => game.target),
        ...(bestScores && { best: { count: bestScores, handicaps: handicapsBySlot(teamId) } }),
        points,
      })),
  };
}

function withCrew({ season }: Figures, line: Line, { crew }: LineResult): Line {
  const baker = crew?.flatMap(({ bowlerId, name }) => (bowlerId === null ? [] : { bowlerId, name }));
  if (!baker || line.bowlerId === null || line.slot === 0 || isSame(baker, line.baker)) return line;
  return { ...line, baker, ...(season.rules.format === "scotch" && { scotch: true }) };
}

function withFigures(figures: Figures, match: MatchResult, line: Line, rated: LineResult): Line {
  const { season, lookup } = figures;
  const { average, handicap, provisional } = rated;
  const group = rated.crew ? null : (lookup.members.get(rated.bowlerId ?? "")?.group ?? null);
  const absent = absentScore(season.rules, average, rated.averageSource, group);
  const cards = line.cards.map((card, game): Card => {
    if (takesTurns(card)) {
      return card.credit && card.credit.score !== absent
        ? { ...card, credit: { ...card.credit, score: absent } }
        : card;
    }
    const score = card.kind === "out" ? card.score : rated.games[game]?.total;
    return score === card.score ? card : { ...card, score };
  });
  const goals = goalsOf(figures, match, rated);
  const given = { average, handicap, provisional, ...(goals.length > 0 && { goals }) };
  if (isSame(line.figures, given) && cards.every((card, game) => card === line.cards[game])) return line;
  return { ...line, cards, figures: given };
}
