import type { Ball } from "../scoring/ball.js";
import { disciplines, FRAMES } from "../scoring/discipline.js";
import { judgeFrame } from "../scoring/frame.js";
import { refuse } from "../scoring/refusal.js";
import { framesLeft, marksOf } from "./score-card.js";
import {
  cardOf,
  lineOf,
  nameOfLine,
  takesTurns,
  withCard,
  type Card,
  type Edit,
  type RecordedBall,
  type Sheet,
} from "./sheet.js";
import { statusOf, whoIsUp, type Turn } from "./turn.js";

export interface Expectation {
  sheetId?: string;
  line?: string;
  game?: number;
  frame?: number;
  ball?: number;
}

export interface FramePlace {
  line: string;
  game: number;
  frame: number;
}

/** Gives a ball to whoever is up on the lane. */
export function bowl(sheet: Sheet, lane: number, ball: Ball, expect: Expectation = {}): Edit {
  const turn = whoIsUp(sheet).find((up) => up.lane === lane) ?? nobodyUp(sheet, lane);
  checkExpectation(sheet, turn, expect);
  const place = { line: turn.line.id, game: turn.game, frame: turn.frame };
  const card = addBall(sheet, place, ball);
  const after = marksOf(sheet.discipline, card, place.frame).at(-1);
  return { sheet: withCard(sheet, place.line, place.game, card), entry: { kind: "roll", ...place, after } };
}

export function addBall(sheet: Sheet, { line, game, frame }: FramePlace, ball: Ball): Card {
  const card = cardOf(lineOf(sheet, line), game);
  const wasOwed = card.owed.includes(frame);
  const recorded: RecordedBall = { ...asReported(ball), at: sheet.version + 1, ...(wasOwed && { wasOwed }) };
  const balls = [...card.frames[frame - 1]!, recorded];
  judgeFrame(disciplines[sheet.discipline], frame, balls);
  return withFrame(card, frame, balls, false);
}

/** Enters one frame again. No other frame is touched. */
export function correct(sheet: Sheet, place: FramePlace, balls: Ball[], was?: string[]): Edit {
  const { line, game, frame } = place;
  const card = cardOf(lineOf(sheet, line), game);
  if (frame > FRAMES) refuse("unknown_frame", `A game has no frame ${frame}.`);
  if (!takesTurns(card))
    refuse("not_bowling", `Game ${game} of this line is marked ${card.kind}, so it has no frames.`);
  const before = marksOf(sheet.discipline, card, frame).join(" ");
  if (was && was.join(" ").toUpperCase() !== before) {
    refuse(
      "frame_changed",
      `Frame ${frame} has changed, and is now ${before || "empty"}. Look again before correcting it.`,
    );
  }

  const short = judgeFrame(disciplines[sheet.discipline], frame, balls).next !== null;
  const wasFinished = !framesLeft(sheet.discipline, card).includes(frame);
  if (short && wasFinished && sheet.closed) {
    refuse("short_frame", `The sheet is closed, so enter all of frame ${frame}: it needs another ball.`);
  }
  const isUp = whoIsUp(sheet).some((up) => up.line.id === line && up.game === game && up.frame === frame);
  const owed = short && (wasFinished || card.owed.includes(frame) || (balls.length > 0 && !isUp));

  const at = card.frames[frame - 1]!.at(-1)?.at;
  const recorded = balls.map((ball) => ({ ...asReported(ball), ...(at && { at }), corrected: true }));
  const corrected = withFrame(card, frame, recorded, owed);
  if (card.credit) corrected.credit = { ...card.credit, frames: card.credit.frames.filter((other) => other !== frame) };
  const after = marksOf(sheet.discipline, corrected, frame).join(" ");
  return { sheet: withCard(sheet, line, game, corrected), entry: { kind: "correction", ...place, before, after } };
}

export function withFrame(card: Card, frame: number, balls: RecordedBall[], owed: boolean): Card {
  const others = card.owed.filter((other) => other !== frame);
  return {
    ...card,
    frames: card.frames.with(frame - 1, balls),
    owed: owed ? [...others, frame].sort((a, b) => a - b) : others,
  };
}

function asReported({ pins, standing, foul, split }: Ball): Ball {
  return {
    ...(pins !== undefined && { pins }),
    ...(standing && { standing }),
    ...(foul && { foul }),
    ...(split && { split }),
  };
}

function nobodyUp(sheet: Sheet, lane: number): never {
  if (statusOf(sheet) !== "open")
    refuse("game_over", `The game on lane ${lane} is over. Add a game, or start a new sheet.`);
  const other = sheet.lanes.find((number) => number !== lane);
  return refuse("nobody_up", `Nobody is up on lane ${lane}. The next ball is on lane ${other}.`);
}

export function checkExpectation(sheet: Sheet, { lane, line, game, frame, ball }: Turn, expect: Expectation): void {
  const actual: Expectation = { sheetId: sheet.id, line: line.id, game, frame, ball };
  const fields = Object.keys(actual) as (keyof Expectation)[];
  if (fields.some((field) => expect[field] !== undefined && expect[field] !== actual[field])) {
    const up = `${nameOfLine(sheet, line)} is up in game ${game}, frame ${frame}, ball ${ball}`;
    refuse("unexpected_ball", `Lane ${lane} has moved on: ${up}.`);
  }
}
