import { refuse } from "../scoring/refusal.js";
import { checkExpectation, type Expectation } from "./bowl.js";
import { framesLeft } from "./score-card.js";
import {
  cardOf,
  hasBalls,
  lineOf,
  nameOfLine,
  withCard,
  type Card,
  type Edit,
  type Line,
  type Sheet,
} from "./sheet.js";
import { framesPassed, turnOf, whoIsUp } from "./turn.js";

/** Passes over a bowler who has stepped away, for one turn or for the rest of the game. */
export function skip(sheet: Sheet, lineId: string, untilBack: boolean, expect?: Expectation): Edit {
  const line = lineOf(sheet, lineId);
  const up = whoIsUp(sheet).find((turn) => turn.line === line);
  if (expect)
    checkExpectation(sheet, up ?? refuse("unexpected_ball", `${nameOfLine(sheet, line)} is no longer up.`), expect);
  const game = up?.game ?? firstGame(line, (card) => framesLeft(sheet.discipline, card).length > 0);
  if (!game) refuse("no_frame_left", "That bowler has nothing left to bowl.");
  const card = cardOf(line, game);
  const due = framesLeft(sheet.discipline, card).filter((frame) => !card.owed.includes(frame));
  const frame = up && due.includes(up.frame) ? up.frame : due[0];
  if (!frame) {
    const instead = sheet.match ? "credit them" : "take the bowler out of this game";
    refuse("already_skipped", `Only owed frames are left for that bowler in game ${game}. Bowl them, or ${instead}.`);
  }
  const skipped = due.filter((other) => untilBack || turnOf(sheet, other) === turnOf(sheet, frame));
  const owed = [...card.owed, ...skipped].sort((a, b) => a - b);
  return {
    sheet: withCard(sheet, lineId, game, { ...card, owed }),
    entry: { kind: "skip", line: lineId, game, frame },
  };
}

/** Calls up a line's owed frames, or one of them. They come as soon as no frame is in progress. */
export function catchUp(sheet: Sheet, lineId: string, chosen: { game?: number; frame?: number }): Edit {
  const { game, card } = owingCard(lineOf(sheet, lineId), chosen.game);
  const { frame } = chosen;
  if (isTooLate(sheet, card, framesPassed(sheet, lineOf(sheet, lineId), game))) {
    const rule = `A late bowler may catch up only until frame ${sheet.match!.lateUntilFrame} is over.`;
    refuse("too_late", `${rule} Put them back in turn, and the frames that they missed are credited.`);
  }
  if (frame && !card.owed.includes(frame)) refuse("not_owed", `Frame ${frame} of game ${game} is not owed.`);
  const owed = frame ? card.owed.filter((other) => other !== frame) : [];
  return {
    sheet: withCard(sheet, lineId, game, { ...card, owed }),
    entry: { kind: "catch-up", line: lineId, game, frame },
  };
}

/** Puts a bowler who is back into turn from here. The frames that they missed stay owed. */
export function rejoin(sheet: Sheet, lineId: string): Edit {
  const line = lineOf(sheet, lineId);
  const { game, card } = owingCard(line);
  const passed = framesPassed(sheet, line, game);
  const owed = card.owed.filter((frame) => passed.includes(frame));
  return {
    sheet: withCard(sheet, lineId, game, arriving(sheet, card, owed)),
    entry: { kind: "rejoin", line: lineId, game },
  };
}

/** Gives a late or leaving bowler a tenth of the absent score for each of these frames, and for no others. */
export function credit(sheet: Sheet, lineId: string, game: number, chosen: number[]): Edit {
  const line = lineOf(sheet, lineId);
  const card = cardOf(line, game);
  if (!sheet.match) refuse("not_a_match", "Only a league match has an absent score to credit.");
  if (card.kind !== "bowled") refuse("not_bowling", `Game ${game} of this line is marked ${card.kind}.`);
  const frames = [...new Set(chosen)].sort((a, b) => a - b);
  const bowled = frames.find((frame) => card.frames[frame - 1]!.length > 0);
  if (bowled) refuse("has_balls", `Frame ${bowled} has been bowled. Correct it to no balls first.`);
  if (frames.length === card.frames.length)
    refuse("all_credited", "That is the whole game. Mark the bowler absent instead.");

  const before = card.credit?.frames ?? [];
  const owed = [...card.owed, ...before].filter((frame) => !frames.includes(frame));
  const credited: Card = {
    ...card,
    credit: frames.length > 0 ? { frames, score: card.credit?.score ?? 0 } : undefined,
  };
  credited.owed = framesLeft(sheet.discipline, { ...credited }).filter((frame) => owed.includes(frame));
  return {
    sheet: withCard(sheet, lineId, game, credited),
    entry: { kind: "credit", line: lineId, game, before: before.join(" "), after: frames.join(" ") },
  };
}

/** The sheet with a line joining a game, owing whatever its side has already bowled. */
export function joinGame(sheet: Sheet, lineId: string, game: number, card: Card): Sheet {
  const joined = withCard(sheet, lineId, game, card);
  return withCard(joined, lineId, game, arriving(sheet, card, framesPassed(joined, lineOf(joined, lineId), game)));
}

/** A game that has been missed altogether is an absence, and is the captain's to mark. */
function isTooLate({ match }: Sheet, card: Card, missed: number[]): boolean {
  const last = match?.lateUntilFrame;
  const isLate = card.kind === "bowled" && card.frames[0]!.length === 0 && missed.length < card.frames.length;
  // One who has begun since was late by the frames before their first.
  const before = hasBalls(card) ? card.frames.findIndex((balls) => balls.length > 0) : Math.max(0, ...missed);
  return last !== undefined && isLate && missed.length > 0 && before >= last;
}

/** The frames that a bowler has missed are owed, or credited once it is too late to catch up. */
function arriving(sheet: Sheet, card: Card, missed: number[]): Card {
  if (!isTooLate(sheet, card, missed)) return { ...card, owed: missed };
  const frames = [...(card.credit?.frames ?? []), ...missed].sort((a, b) => a - b);
  return { ...card, owed: [], credit: { frames, score: card.credit?.score ?? 0 } };
}

function owingCard(line: Line, chosen?: number): { game: number; card: Card } {
  const game = chosen ?? firstGame(line, ({ owed }) => owed.length > 0);
  if (!game || cardOf(line, game).owed.length === 0) refuse("not_owed", "That bowler owes no frames.");
  return { game, card: cardOf(line, game) };
}

function firstGame(line: Line, test: (card: Card) => boolean): number | undefined {
  return line.cards.findIndex(test) + 1 || undefined;
}
