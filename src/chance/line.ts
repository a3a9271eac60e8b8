// What one line of a sheet is likely to score.
import { framesLeft, judgeCard, scoreCard } from "../play/score-card.js";
import { hasBalls, type Card, type Line, type Sheet } from "../play/sheet.js";
import { FRAMES } from "../scoring/discipline.js";
import { forecaster } from "./bowler.js";
import { exactly, pinByPin, roughly, sumOf, worth, type Estimate } from "./estimate.js";
import { FITTED } from "./fitted.js";
import { NO_PINS, shifted, type Spread } from "./spread.js";

/** These three are not fitted. The last is how far one bowler's games differ from each other, in pins. */
const UNKNOWN_AVERAGE = 150;
const NEWCOMER_DOUBT = 30;
const GAME_DEVIATION = 25;

const forecast = forecaster(FITTED);
const forecasts = new WeakMap<Card, { average: number; doubt: number; spread: Spread }>();

const isOver = (card: Card): boolean => framesLeft("tenpin", card).length === 0;

const doubtOf = ({ figures }: Line): number => (figures?.provisional ? NEWCOMER_DOUBT : FITTED.form.doubt);

/** A substitute who has taken over has an average here only if they have a line for a later game. */
function averageOf({ lines }: Sheet, line: Line, { relief }: Card): number {
  const reliever = relief?.bowlerId ? lines.find(({ bowlerId }) => bowlerId === relief.bowlerId) : undefined;
  return (reliever?.figures ?? line.figures)?.average ?? UNKNOWN_AVERAGE;
}

/** Of the game's scratch total. */
export function spreadOfCard(sheet: Sheet, line: Line, card: Card): Spread {
  if (isOver(card)) return shifted(NO_PINS, scoreCard("tenpin", card).total);
  const [average, doubt] = [averageOf(sheet, line, card), doubtOf(line)];
  const known = forecasts.get(card);
  if (known?.average === average && known.doubt === doubt) return known.spread;

  const { frames: credited, score } = card.credit ?? { frames: [] as number[], score: 0 };
  const counts = judgeCard("tenpin", card).map(({ deliveries }, index) =>
    credited.includes(index + 1) ? null : deliveries.map(({ value }) => value),
  );
  const spread = shifted(forecast(counts, average, doubt), Math.floor((score * credited.length) / FRAMES));
  forecasts.set(card, { average, doubt, spread });
  return spread;
}

function scratchOf(sheet: Sheet, line: Line, card: Card): Estimate {
  if (isOver(card)) return exactly(scoreCard("tenpin", card).total);
  const estimate = pinByPin(spreadOfCard(sheet, line, card));
  return hasBalls(card) ? estimate : roughly(estimate);
}

const isOwnGame = ({ kind }: Card): boolean => kind === "bowled" || kind === "typed";

/**
 * A line's pins in one game, to go with its handicap as that now stands. A newcomer's handicap will give back most of
 * what they bowl over their present average, so that is taken off here: over the night, or as this one game feels it.
 */
export function estimateOfLine(sheet: Sheet, line: Line, game: number, inSeries: boolean): Estimate {
  const card = line.cards[game - 1]!;
  const pins = scratchOf(sheet, line, card);
  const terms = sheet.match?.newcomers;
  if (!line.figures?.provisional || !terms || !isOwnGame(card)) return pins;

  const { share, from, to } = terms;
  const within = (average: number): number => Math.min(Math.max(average, from), to);
  const pinsOf = (cards: Card[]): number => roughly(sumOf(cards.map((one) => scratchOf(sheet, line, one)))).mean;
  const present = exactly(share * within(line.figures.average));
  const night = line.cards.filter(isOwnGame);
  const others = night.filter((other) => other !== card);

  if (inSeries) {
    // Pins past the handicap's limits are kept whole. They are counted once, with the game that is being bowled.
    const isCurrent = card === (night.find((one) => !isOver(one)) ?? night.at(-1));
    const otherPins = pinsOf(others);
    const past = (series: number): number => (isCurrent ? series - night.length * within(series / night.length) : 0);
    return sumOf([worth(pins, (own) => (1 - share) * own + share * past(own + otherPins), 1 - share), present]);
  }
  const begun = others.filter((other) => hasBalls(other) || isOver(other));
  const [seen, otherPins] = [begun.length + 1, pinsOf(begun)];
  const kept = worth(pins, (own) => own - share * within((own + otherPins) / seen), 1 - share / seen);
  const variance = (share * GAME_DEVIATION) ** 2 * (1 / seen - 1 / night.length);
  return sumOf([kept, present, { ...exactly(0), variance }]);
}

/** A bowler who is better than their average is so in every game, which widens a series beyond its games' own spread. */
export function sharedDoubt(sheet: Sheet, line: Line, games: number[]): Estimate {
  const isToCome = (card: Card): boolean => card.kind === "bowled" && !hasBalls(card) && !isOver(card);
  const count = games.filter((game) => isToCome(line.cards[game - 1]!)).length;
  const kept = line.figures?.provisional ? 1 - (sheet.match?.newcomers?.share ?? 0) : 1;
  return { ...exactly(0), variance: count * (count - 1) * (kept * doubtOf(line)) ** 2 };
}
