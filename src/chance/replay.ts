// A match bowled again ball by ball, as its cards now stand: a ball that was undone or corrected leaves no trace.
import { marksOf } from "../play/score-card.js";
import { cardOf, lineOf, withCard, type Card, type RecordedBall, type Sheet } from "../play/sheet.js";
import { bowlerOf } from "../play/turn.js";
import { seriesChance } from "./match.js";

export interface BallPlace {
  line: string;
  game: number;
  frame: number;
  /** From 1, in its frame. */
  ball: number;
  recorded: RecordedBall;
}

/** The first side's chance in the series. There is one before the first ball, and one after each. */
export interface Replay {
  /** Everything but the balls, so that a replay can tell whether it still holds. */
  setting: string;
  balls: BallPlace[];
  series: number[];
}

/** A ball that a correction put in an empty frame has no time of its own, and follows its line's ball before. */
function ballsInOrder({ lines }: Sheet): BallPlace[] {
  const balls: (BallPlace & { at: number })[] = [];
  for (const { id: line, cards } of lines) {
    let at = 0;
    cards.forEach(({ kind, frames }, game) => {
      if (kind !== "bowled") return;
      frames.forEach((ofFrame, frame) =>
        ofFrame.forEach((recorded, ball) => {
          at = ball === 0 ? (recorded.at ?? at) : Math.max(at, recorded.at ?? 0);
          balls.push({ line, game: game + 1, frame: frame + 1, ball: ball + 1, recorded, at });
        }),
      );
    });
  }
  return balls.sort((a, b) => a.at - b.at);
}

/** The same object when it has all its balls, so that what is remembered of the card is found. */
function cardWith(card: Card, balls: BallPlace[]): Card {
  const frames = card.frames.map((all, index) => all.slice(0, balls.filter(({ frame }) => frame === index + 1).length));
  return card.kind !== "bowled" || balls.length === card.frames.flat().length ? card : { ...card, frames };
}

const onCard = (balls: BallPlace[], line: string, game: number): BallPlace[] =>
  balls.filter((ball) => ball.line === line && ball.game === game);

function sheetWith(sheet: Sheet, balls: BallPlace[]): Sheet {
  const lines = sheet.lines.map((line) => ({
    ...line,
    cards: line.cards.map((card, index) => cardWith(card, onCard(balls, line.id, index + 1))),
  }));
  return { ...sheet, closed: false, lines };
}

function settingOf({ lines, match }: Sheet): string {
  const sides = match!.sides.map(({ handicaps, forfeits, declared, targets, best }) => {
    return [handicaps, forfeits, declared?.games, targets, best];
  });
  const seats = lines.map(({ id, side, slot, figures, cards }) => {
    const games = cards.map(({ kind, score, credit, slot, relief }) => [kind, score, credit, slot, relief?.bowlerId]);
    return [id, side, slot, figures?.average, figures?.provisional, games];
  });
  return JSON.stringify([sides, seats, match!.provisional, match!.newcomers]);
}

function isSameBall(a: BallPlace, b: BallPlace | undefined): boolean {
  if (a.line !== b?.line || a.game !== b.game || a.frame !== b.frame) return false;
  return a.recorded === b.recorded || JSON.stringify(a.recorded) === JSON.stringify(b.recorded);
}

/**
 * Yields after each ball, since a whole night is long work. What still holds of an `earlier` replay is taken over.
 * The sheet must be one that has a chance.
 */
export function* replay(sheet: Sheet, earlier?: Replay): Generator<void, Replay> {
  const setting = settingOf(sheet);
  const balls = ballsInOrder(sheet);
  const known = earlier?.setting === setting ? earlier : undefined;
  let shared = 0;
  while (shared < balls.length && isSameBall(balls[shared]!, known?.balls[shared])) shared++;

  let soFar = sheetWith(sheet, balls.slice(0, shared));
  const series = known?.series.slice(0, shared + 1) ?? [seriesChance(soFar)];
  for (let count = shared + 1; count <= balls.length; count++) {
    const { line, game } = balls[count - 1]!;
    const card = cardWith(cardOf(lineOf(sheet, line), game), onCard(balls.slice(0, count), line, game));
    soFar = withCard(soFar, line, game, card);
    series.push(seriesChance(soFar));
    yield;
  }
  return { setting, balls, series };
}

export interface Turning extends Omit<BallPlace, "ball" | "recorded"> {
  /** Its place in the replay's `series`. */
  index: number;
  mark: string;
  bowler: string | undefined;
  /** Whom it favoured. */
  side: number;
}

/** A swing smaller than this turns nothing. */
const LEAST_SWING = 0.02;
/** Nor does one for a side that was already further ahead than this, unless it always was. */
const STILL_OPEN = 2 / 3;

/** The ball that did most for the side that has won the series, or is now the likelier to. */
export function turningBall(sheet: Sheet, { balls, series }: Replay): Turning | null {
  const towards = Math.sign(series.at(-1)! - 0.5);
  const swings = balls.map((_, index) => towards * (series[index + 1]! - series[index]!));
  const whileOpen = swings.map((swing, index) => (0.5 + towards * (series[index]! - 0.5) <= STILL_OPEN ? swing : 0));
  const turns = whileOpen.some((swing) => swing >= LEAST_SWING) ? whileOpen : swings;
  const index = turns.indexOf(Math.max(LEAST_SWING, ...turns));
  if (index < 0) return null;

  const { line, game, frame, ball } = balls[index]!;
  const mark = marksOf(sheet.discipline, cardOf(lineOf(sheet, line), game), frame)[ball - 1]!;
  const bowler = bowlerOf({ line: lineOf(sheetWith(sheet, balls.slice(0, index)), line), game, frame });
  return { index: index + 1, line, game, frame, mark, bowler, side: towards > 0 ? 1 : 2 };
}
