import type { Ball } from "../scoring/ball.js";
import { refuse } from "../scoring/refusal.js";
import { addBall, withFrame } from "./bowl.js";
import { framesLeft, judgeCard, marksOf, rememberedByCard } from "./score-card.js";
import {
  cardOf,
  lineOf,
  takesTurns,
  withCard,
  type Card,
  type Edit,
  type Line,
  type RecordedBall,
  type Sheet,
} from "./sheet.js";
import { spentSteps } from "./steps.js";
import { laneOf } from "./turn.js";

/** A ball that can still be taken back: its line has not bowled since. */
export interface LastBall {
  line: Line;
  game: number;
  frame: number;
  /** The version of the sheet that bowled it. */
  at: number;
}

const latestOnCard = rememberedByCard((_, card) => {
  let latest = { at: 0, frame: 0, corrected: true };
  for (const [index, balls] of card.frames.entries()) {
    const { at = 0, corrected = false } = balls.at(-1) ?? {};
    if (at > latest.at) latest = { at, frame: index + 1, corrected };
  }
  return latest;
});

function lastBallOf(sheet: Sheet, line: Line): LastBall | undefined {
  const ofGames = line.cards.map((card) => latestOnCard(sheet.discipline, card));
  const latest = ofGames.reduce((a, b) => (b.at > a.at ? b : a));
  const index = ofGames.indexOf(latest);
  if (latest.corrected || !takesTurns(line.cards[index]!)) return undefined;
  return { line, game: index + 1, frame: latest.frame, at: latest.at };
}

/** The latest ball that can be taken back on each lane, the latest first. */
export function lastBalls(sheet: Sheet): (LastBall & { lane: number })[] {
  if (sheet.closed) return [];
  const balls = sheet.lines
    .flatMap((line) => lastBallOf(sheet, line) ?? [])
    .map((ball) => ({ ...ball, lane: laneOf(sheet, ball.line, ball.game, ball.frame) }))
    .sort((a, b) => b.at - a.at);
  return balls.filter((ball) => balls.find(({ lane }) => lane === ball.lane) === ball);
}

/** Takes back the ball that was bowled at a version of the sheet. */
export function undo(sheet: Sheet, at: number): Edit {
  const { line, game, frame } = findBall(sheet, at);
  const before = marksOf(sheet.discipline, cardOf(line, game), frame).at(-1);
  const undone = takeBack(sheet, line, game, frame, 1);
  // Undoing a later step could bring this ball back.
  const isOutOfTurn = sheet.steps?.some((step) => step.at >= at);
  return {
    sheet: isOutOfTurn ? { ...undone, steps: spentSteps(sheet.steps) } : undone,
    entry: { kind: "undo", line: line.id, game, frame, before },
  };
}

/** Gives a ball, or its whole frame, to the next frame of the line that really bowled it. */
export function moveBall(sheet: Sheet, at: number, toLine: string, wholeFrame: boolean): Edit {
  const { line, game, frame } = findBall(sheet, at);
  if (line.id === toLine) refuse("same_line", "That ball is already on this line.");
  const card = cardOf(line, game);
  const balls = card.frames[frame - 1]!.slice(wholeFrame ? 0 : -1);

  const target = cardOf(lineOf(sheet, toLine), game);
  const left = framesLeft(sheet.discipline, target);
  const due = left.filter((number) => !target.owed.includes(number));
  const toFrame =
    due.find((number) => target.frames[number - 1]!.length > 0) ??
    due[0] ??
    left[0] ??
    refuse("no_frame_left", `That bowler has no frame left in game ${game}.`);

  let moved = takeBack(sheet, line, game, frame, balls.length);
  const hasNewRack = (lineId: string, number: number): boolean =>
    judgeCard(sheet.discipline, cardOf(lineOf(moved, lineId), game))[number - 1]!.next!.newRack;
  const facesSamePins = hasNewRack(line.id, frame) && hasNewRack(toLine, toFrame);
  for (const ball of facesSamePins ? balls : asCounts(sheet, card, frame).slice(-balls.length)) {
    moved = withCard(moved, toLine, game, addBall(moved, { line: toLine, game, frame: toFrame }, ball));
  }
  const marks = marksOf(sheet.discipline, card, frame).slice(-balls.length).join(" ");
  const after = `line ${sheet.lines.findIndex(({ id }) => id === toLine) + 1}, frame ${toFrame}`;
  return {
    sheet: moved,
    entry: { kind: "move-ball", line: line.id, game, frame, before: marks, after, others: [toLine] },
  };
}

/** A frame's balls as what each felled. The pins that one left would mean another count at another rack. */
function asCounts({ discipline }: Sheet, card: Card, frame: number): Ball[] {
  const { deliveries } = judgeCard(discipline, card)[frame - 1]!;
  return card.frames[frame - 1]!.map((ball, index) =>
    ball.standing ? { pins: deliveries[index]!.shown.pins, foul: ball.foul } : ball,
  );
}

function findBall(sheet: Sheet, at: number): LastBall {
  const last = sheet.lines.map((line) => lastBallOf(sheet, line)).find((ball) => ball?.at === at);
  if (last) return last;
  const isIt = (ball: RecordedBall): boolean => ball.at === at && !ball.corrected;
  if (sheet.lines.some((line) => line.cards.some((card) => card.frames.flat().some(isIt)))) {
    refuse("bowled_since", "That bowler has bowled since. Correct the frame instead.");
  }
  return refuse(
    "ball_gone",
    "That change is not a ball on this sheet. It may have been taken back or corrected already.",
  );
}

function takeBack(sheet: Sheet, line: Line, game: number, frame: number, count: number): Sheet {
  const card = cardOf(line, game);
  const balls = card.frames[frame - 1]!;
  const owed = balls.at(-count)!.wasOwed === true || card.owed.includes(frame);
  return withCard(sheet, line.id, game, withFrame(card, frame, balls.slice(0, -count), owed));
}
