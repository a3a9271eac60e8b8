// What a sheet hands its tournament, and the terms that it is given back.
import { numbersTo, sum } from "../../competition/lists.js";
import { reachOf } from "../../play/race.js";
import { scoreCard } from "../../play/score-card.js";
import { hasBalls, takesTurns, type Card, type Line, type Sheet } from "../../play/sheet.js";
import { gameInPlay } from "../../play/turn.js";
import { withScores } from "../edits/scores.js";
import { rollOffHandicaps } from "../results/ties.js";
import {
  handicapsOf,
  rulingsOf,
  scoreKey,
  stageOf,
  withRulings,
  type Score,
  type StageOf,
  type Tournament,
} from "../tournament.js";

function stageOfSheet(tournament: Tournament, { owner }: Sheet): StageOf {
  const [eventId, number] = owner!.contestId.split(".");
  return stageOf(tournament, eventId!, Number(number));
}

function seatOf({ id }: Line): { entryId: string; seat: number } {
  const [entryId, seat] = id.split(".");
  return { entryId: entryId!, seat: Number(seat) };
}

/** For one who left, or on a sheet that was closed early, missed frames score 0, and a game with no ball was not bowled. */
function scoreOf(sheet: Sheet, card: Card): Score | undefined {
  const hasLeft = card.kind === "out" && hasBalls(card);
  if (!takesTurns(card) && !hasLeft) return undefined;
  const { total, complete } = scoreCard(sheet.discipline, hasLeft ? { ...card, kind: "bowled" } : card);
  if (complete || hasLeft || (sheet.closed && hasBalls(card))) return { pins: total, sheetId: sheet.id };
  return sheet.closed ? undefined : { pins: null, sheetId: sheet.id };
}

/** A game that has since been typed over, or bowled again on another sheet, is no longer this one's to change. */
export function recordSheet(tournament: Tournament, sheet: Sheet): Tournament {
  const at = stageOfSheet(tournament, sheet);
  const { rollOffId, firstGames } = sheet.billing!;
  if (rollOffId) {
    const scores = Object.fromEntries(
      sheet.lines.flatMap(({ id, cards }) => {
        const score = scoreOf(sheet, cards[0]!);
        return score ? [[id, score]] : [];
      }),
    );
    const rollOffs = rulingsOf(tournament, at).rollOffs?.map((one) =>
      one.id === rollOffId ? { ...one, scores } : one,
    );
    return withRulings(tournament, at, { rollOffs });
  }
  const scores = sheet.lines.flatMap((line) => {
    const { entryId, seat } = seatOf(line);
    const entry = tournament.entries[entryId];
    return line.cards.flatMap((card, index) => {
      const game = index + (firstGames[entryId] ?? 1);
      const known = entry?.scores[scoreKey(at.number, game, seat)];
      return !entry || (known && known.sheetId !== sheet.id)
        ? []
        : { entryId, seat, game, score: scoreOf(sheet, card) };
    });
  });
  return withScores(tournament, at, scores);
}

const same = <Value>(old: Value, now: Value): Value => (JSON.stringify(old) === JSON.stringify(now) ? old : now);

/** Its screens say where to move, though the next game has been typed for all who were to bowl it. */
function isLeftBehind({ entries }: Tournament, { number }: StageOf, { billing, lines, games }: Sheet): boolean {
  if (!billing!.nextLanes) return false;
  const seats = lines.map(seatOf).filter(({ entryId }) => entries[entryId]?.withdrawn === false);
  return seats.every(({ entryId, seat }) => entries[entryId]!.scores[scoreKey(number, games + 1, seat)]);
}

/** The sheet with the tournament's handicaps and earlier totals as they now are. It is the same object if nothing differs. */
export function withTerms(tournament: Tournament, sheet: Sheet): Sheet {
  const at = stageOfSheet(tournament, sheet);
  const { rollOffId, firstGames } = sheet.billing!;
  const rollOff = rulingsOf(tournament, at).rollOffs?.find(({ id }) => id === rollOffId);
  function handicapsFor(entryId: string): number[] {
    const entry = tournament.entries[entryId];
    if (!entry) return [];
    return rollOff ? rollOffHandicaps(tournament, at, rollOff, entry) : handicapsOf(tournament, at.event, entry);
  }

  const lines = sheet.lines.map((line) => {
    const { entryId, seat } = seatOf(line);
    const entry = tournament.entries[entryId];
    const cards = line.cards.map((card, index) => {
      const pins = entry?.scores[scoreKey(at.number, index + (firstGames[entryId] ?? 1), seat)]?.pins ?? 0;
      return card.kind === "typed" && card.score !== pins ? { ...card, score: pins } : card;
    });
    const average = at.event.baker ? line.figures?.average : entry?.bowlers[seat]?.average;
    const figures = same(
      line.figures,
      typeof average === "number" ? { average, handicap: handicapsFor(entryId)[seat]!, provisional: false } : undefined,
    );
    return figures === line.figures && cards.every((card, index) => card === line.cards[index])
      ? line
      : { ...line, figures, cards };
  });
  const relined = lines.every((line, index) => line === sheet.lines[index]) ? sheet : { ...sheet, lines };
  const revised = isLeftBehind(tournament, at, sheet)
    ? { ...relined, billing: { ...sheet.billing!, nextLanes: undefined } }
    : relined;
  if (!sheet.match) return revised;

  const sides = sheet.match.sides.map((side) => ({
    ...side,
    handicaps: side.handicaps.map(() => sum(handicapsFor(side.teamId))),
  }));
  const totals = [1, 2].map((side) =>
    sum(numbersTo(sheet.games).map((game) => reachOf(revised, { ...sheet.match!, sides }, side, game).total)),
  );
  // The screens name the winner by points.
  function pointsOf(own: number, other: number): number {
    if (gameInPlay(revised)) return 0;
    if (own === other) return 0.5;
    return own > other ? 1 : 0;
  }
  const match = same(sheet.match, {
    ...sheet.match,
    sides: sides.map((side, index) => ({ ...side, points: pointsOf(totals[index]!, totals[1 - index]!) })),
  });
  return match === sheet.match ? revised : { ...revised, match };
}
