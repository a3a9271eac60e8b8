import type { Facing } from "../scoring/frame.js";
import { framesLeft, judgeCard } from "./score-card.js";
import { hasBalls, sitsOut, slotOf, takesTurns, type Line, type Sheet } from "./sheet.js";

/** The ball that a lane is waiting for. */
export interface Turn {
  lane: number;
  line: Line;
  game: number;
  frame: number;
  ball: number;
  facing: Facing;
}

/** A frame that still needs a ball. */
interface Pending {
  line: Line;
  game: number;
  frame: number;
  lane: number;
  owed: boolean;
  started: boolean;
}

export function laneOf(
  { lanes, pattern }: Pick<Sheet, "lanes" | "pattern">,
  line: Pick<Line, "side">,
  game: number,
  frame: number,
): number {
  const laneChanges = { cross: game + frame, stay: game - 1, fixed: 0 }[pattern];
  return lanes[(laneChanges + line.side - 1) % lanes.length]!;
}

/** Which of a bowler's turns a frame falls in. In candlepin, boxes 1 and 2 are one turn. */
export const turnOf = (sheet: Sheet, frame: number): number => Math.ceil(frame / sheet.framesPerTurn);

export function statusOf(sheet: Sheet): "open" | "finished" | "closed" {
  if (sheet.closed) return "closed";
  return gameInPlay(sheet) ? "open" : "finished";
}

/** The earliest game that somebody has yet to finish. */
export function gameInPlay(sheet: Sheet): number | undefined {
  for (let game = 1; game <= sheet.games; game++) {
    const hasFramesLeft = (line: Line): boolean => framesLeft(sheet.discipline, line.cards[game - 1]!).length > 0;
    if (linesInTurn(sheet, game).some(hasFramesLeft)) return game;
  }
  return undefined;
}

/** The lines that may bowl in a game, in their order. That is the sheet's own, unless somebody has changed slots. */
export function linesInTurn(sheet: Sheet, game: number): Line[] {
  const lines = sheet.lines.filter((line) => !sitsOut(sheet, line, game));
  if (!lines.some(({ cards }) => cards[game - 1]!.slot)) return lines;
  const pacersLast = (line: Line): number => slotOf(line, game) || sheet.lines.length + 1;
  return lines.sort((a, b) => a.side - b.side || pacersLast(a) - pacersLast(b));
}

const remembered = new WeakMap<Sheet, Turn[]>();

/** Who is up on each lane. A lane is left out while it waits for the other, and when all is bowled. */
export function whoIsUp(sheet: Sheet): Turn[] {
  if (!remembered.has(sheet)) remembered.set(sheet, sheet.closed ? [] : findTurns(sheet));
  return remembered.get(sheet)!;
}

function findTurns(sheet: Sheet): Turn[] {
  const pending = pendingFrames(sheet);
  const turns: Turn[] = [];
  for (const lane of sheet.lanes) {
    const next = nextOnLane(pending, lane);
    if (!next || turns.some(({ line }) => line === next.line)) continue;
    const { line, game, frame } = next;
    const { deliveries, next: facing } = judgeCard(sheet.discipline, line.cards[game - 1]!)[frame - 1]!;
    turns.push({ lane, line, game, frame, ball: deliveries.length + 1, facing: facing! });
  }
  return turns;
}

/** In bowling order. It stops once every lane has a frame and no later game has begun, so a long night costs no more. */
function pendingFrames(sheet: Sheet): Pending[] {
  const pending: Pending[] = [];
  for (let game = 1; game <= sheet.games; game++) {
    const everyLaneHasOne = sheet.lanes.every((lane) => pending.some((frame) => frame.lane === lane));
    const ofGame: Pending[] = [];
    for (const line of linesInTurn(sheet, game)) {
      const card = line.cards[game - 1]!;
      if (everyLaneHasOne && !hasBalls(card)) continue;
      for (const frame of framesLeft(sheet.discipline, card)) {
        const owed = card.owed.includes(frame);
        const started = !owed && card.frames[frame - 1]!.length > 0;
        ofGame.push({ line, game, frame, lane: laneOf(sheet, line, game, frame), owed, started });
      }
    }
    pending.push(...ofGame.sort((a, b) => turnOf(sheet, a.frame) - turnOf(sheet, b.frame)));
  }
  return pending;
}

function nextOnLane(pending: Pending[], lane: number): Pending | undefined {
  const here = pending.filter((frame) => frame.lane === lane);
  // An undo can leave two frames started. The pins on the deck belong to the later one.
  const started = here.findLast((frame) => frame.started);
  if (started) return started;

  const next = here.find(({ game, owed }) => game === here[0]!.game && !owed) ?? here[0];
  const dueElsewhere = pending.some(
    (other) => other.line === next?.line && other.lane !== lane && comesBefore(other, next),
  );
  return dueElsewhere ? undefined : next;
}

/** The order of one bowler's own frames: owed ones come at the end of their game. */
function comesBefore(a: Pending, b: Pending): boolean {
  if (a.started) return true;
  if (a.game !== b.game) return a.game < b.game;
  return a.owed === b.owed ? a.frame < b.frame : b.owed;
}

/** The frames of a line whose turn the rest of its side has already gone past. */
export function framesPassed(sheet: Sheet, line: Line, game: number): number[] {
  const others = sheet.lines
    .filter(({ id, side }) => id !== line.id && side === line.side)
    .map(({ cards }) => cards[game - 1]!)
    .filter(takesTurns);
  if (!others.some(hasBalls)) return [];
  const due = others.flatMap((card) =>
    framesLeft(sheet.discipline, card).filter((frame) => !card.owed.includes(frame)),
  );
  const turn = turnOf(sheet, Math.min(...due));
  return framesLeft(sheet.discipline, line.cards[game - 1]!).filter((frame) => turnOf(sheet, frame) < turn);
}

/** Who bowls a ball, where that is not the line's own bowler. */
export function bowlerOf({ line, game, frame }: Pick<Turn, "line" | "game" | "frame">): string | undefined {
  const { relief, frames } = line.cards[game - 1]!;
  if (relief && frame >= relief.fromFrame) return relief.name;
  const turn = line.scotch ? frames.flat().length : frame - 1;
  return line.baker?.[turn % line.baker.length]?.name;
}
