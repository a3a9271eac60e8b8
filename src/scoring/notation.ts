import type { Ball } from "./ball.js";
import { FRAMES, type Discipline } from "./discipline.js";
import { markForClearing, type Facing } from "./frame.js";
import { emptyFrames, type Frames } from "./game.js";
import { Rack } from "./rack.js";
import { Refusal, refuse } from "./refusal.js";
import { bowlInSequence, gameOver, nextInSequence } from "./sequence.js";

const MAX_GAME_TEXT = 2000;

const BLANK_CELL = /[,;][ "]*[,;](?=.*[^\s,;"])/g;
const COUNT = /^([-+]?\d*\.?\d+|F)$/;

/** Reads a game from counts, as in `10 7 3 F 6`, or from score-sheet notation, as in `X 7/ F6`. */
export function readGame(discipline: Discipline, text: string): Frames {
  if (text.length > MAX_GAME_TEXT) refuse("too_long", `A game takes at most ${MAX_GAME_TEXT} characters.`);
  const typed = plainMarks(discipline, text.normalize("NFKC").toUpperCase());
  // A spreadsheet leaves the cell after a strike blank. In the middle of a frame, a blank could be a gutter.
  for (const { index } of typed.matchAll(BLANK_CELL)) {
    const soFar = readBalls(discipline, typed.slice(0, index));
    const frame = nextInSequence(discipline, soFar)?.frame;
    if (frame && soFar[frame - 1]!.length > 0) {
      refuse(
        "ambiguous",
        `Ball ${soFar.flat().length + 1} is blank in the middle of frame ${frame}. Write 0 for no pins.`,
      );
    }
  }
  return readBalls(discipline, typed);
}

/** Sheets mark a split as `8S`, `S8` or `(8)`, and a gutter as G or a long dash. Five-pin has an S of its own. */
function plainMarks({ splits }: Discipline, text: string): string {
  const dashed = text.replace(/[‐-―−]|(?<![A-EH-RT-WYZ])G(?![A-EH-RT-WYZ])/g, "-");
  return splits ? dashed.replace(/\((\d)\)|(?<![A-EG-WYZ])S(\d)|(\d)S(?![A-EG-WYZ])/g, "$1$2$3") : dashed;
}

function readBalls(discipline: Discipline, text: string): Frames {
  const words: string[] = text.match(/\||[^\s,;"|]+/g) ?? [];
  if (words.every((word) => COUNT.test(word) || fouledIn(discipline, word))) return readCounts(discipline, words);
  const unclear = discipline.foulPenalty > 0 && words.find((word) => /\dF|F\d/.test(word));
  if (unclear) {
    refuse(
      "ambiguous",
      `${unclear} could be a fouled ball's count, or two balls. Give every ball as a count, with spaces between.`,
    );
  }

  // In 3-6-9 a sheet may show the free strikes or leave them out. Bars number the frames, which settles it.
  const shown = new Reader(discipline, words, true).read();
  const leftOut = discipline.freeStrikes.length > 0 ? new Reader(discipline, words, false).read() : shown;
  if (shown instanceof Refusal) {
    if (leftOut instanceof Refusal) throw shown;
    return leftOut;
  }
  if (!(leftOut instanceof Refusal) && !words.includes("|") && JSON.stringify(shown) !== JSON.stringify(leftOut)) {
    refuse("ambiguous", "An X here could be a free strike or one that was bowled. Put | between all the frames.");
  }
  return shown;
}

/** Where a foul keeps its pins, `13F` or `F13` is one ball. */
function fouledIn({ foulPenalty }: Discipline, word: string): Ball | undefined {
  return foulPenalty > 0 && /^(\d+F|F\d+)$/.test(word)
    ? { pins: Number(word.replace("F", "")), foul: true }
    : undefined;
}

function readCounts(discipline: Discipline, words: string[]): Frames {
  return words.reduce<Frames>((frames, word, index) => {
    try {
      const ball = word === "F" ? { foul: true } : (fouledIn(discipline, word) ?? { pins: Number(word) });
      return bowlInSequence(discipline, frames, ball);
    } catch (error) {
      throw naming(index + 1, word, error);
    }
  }, emptyFrames());
}

function naming(ball: number, text: string, error: unknown): Refusal {
  if (!(error instanceof Refusal)) throw error;
  return new Refusal(error.code, `Ball ${ball} (${text}): ${error.message}`);
}

/** How far one reading of the text has come. */
interface Place {
  word: number;
  letter: number;
  frames: Frames;
  /** The frame of the last ball read. */
  frame: number;
  afterBar: boolean;
  /** Whether this word began in the middle of a frame. */
  midFrame: boolean;
}

/** Tries every reading of the notation, since `10` may be one ball or two, and accepts it only if just one holds. */
class Reader {
  private readonly readings: Frames[] = [];
  private furthest?: { ball: number; refusal: Refusal };
  private readonly words: string[];
  private readonly barred: boolean;

  constructor(
    private readonly discipline: Discipline,
    words: string[],
    private readonly showsFreeStrikes: boolean,
  ) {
    this.barred = words.includes("|");
    const isBall = (word: string): boolean => word !== "|";
    this.words = words.slice(words.findIndex(isBall), words.findLastIndex(isBall) + 1);
  }

  read(): Frames | Refusal {
    this.readFrom({ word: 0, letter: 0, frames: emptyFrames(), frame: 0, afterBar: true, midFrame: false });
    const [first, second] = this.readings;
    if (!first) return this.furthest!.refusal;
    if (!second) return first;
    const others = second.flat();
    const ball = first.flat().findIndex(({ pins }, index) => pins !== others[index]?.pins) + 1;
    return refuse(
      "ambiguous",
      `Ball ${ball} (10): This could be one ball or two. Write X or / for ten pins, or 1- for 1 and 0.`,
    );
  }

  private readFrom(place: Place): void {
    if (this.readings.length > 1) return;
    const word = this.words[place.word];
    if (word === undefined) return void this.readings.push(place.frames);
    if (place.letter === word.length) return this.readFrom({ ...place, word: place.word + 1, letter: 0 });

    const twoDigits = /^1\d/.exec(word.slice(place.letter))?.[0];
    const symbols = twoDigits && Number(twoDigits) <= Rack.full(this.discipline).value ? [twoDigits] : [];
    for (const symbol of [...symbols, word[place.letter]!]) {
      const after = this.attempt(place, symbol);
      if (after) this.readFrom({ ...after, letter: place.letter + symbol.length });
    }
  }

  private attempt(place: Place, symbol: string): Place | undefined {
    try {
      return symbol === "|" ? this.passBar(place) : this.bowl(place, symbol);
    } catch (error) {
      const ball = place.frames.flat().length + 1;
      const text = error instanceof Refusal && error.code === "unknown_mark" ? this.words[place.word]! : symbol;
      if (ball > (this.furthest?.ball ?? 0)) this.furthest = { ball, refusal: naming(ball, text, error) };
      return undefined;
    }
  }

  private passBar(place: Place): Place {
    // Some sheets set the fill balls apart, as in X||XX.
    if (place.frame === FRAMES) return { ...place, afterBar: false };
    if (place.afterBar) refuse("short_frame", `Frame ${place.frame + 1} is empty.`);
    if (nextInSequence(this.discipline, place.frames)?.frame === place.frame) {
      refuse("short_frame", `Frame ${place.frame} needs another ball before the bar.`);
    }
    return { ...place, afterBar: true };
  }

  private bowl(place: Place, symbol: string): Place {
    const next = nextInSequence(this.discipline, place.frames) ?? gameOver(this.discipline);
    const startsFrame = next.frame !== place.frame;
    if (startsFrame && this.barred && !place.afterBar) {
      refuse("frame_over", `Frame ${place.frame} is over, so a | belongs before this ball.`);
    }
    if (startsFrame && place.letter > 0 && place.midFrame) {
      refuse(
        "ambiguous",
        `${this.words[place.word]} would end one frame and start the next. Put | between the frames.`,
      );
    }
    const after = { ...place, afterBar: false, midFrame: place.letter === 0 ? !startsFrame : place.midFrame };

    if (this.showsFreeStrikes && next.frame > place.frame + 1) {
      if (symbol !== "X") refuse("free_strike", `Frame ${place.frame + 1} is a free strike, so it can only be X.`);
      return { ...after, frame: place.frame + 1 };
    }
    const frames = bowlInSequence(this.discipline, place.frames, ballOf(this.discipline, next, symbol));
    return { ...after, frames, frame: next.frame };
  }
}

function ballOf(discipline: Discipline, facing: Facing, symbol: string): Ball {
  if (/\d/.test(symbol)) return { pins: Number(symbol) };
  if (symbol === "-") return { pins: 0 };
  if (symbol === "F") return { foul: true };
  if (symbol === "X" || symbol === "/") {
    const mark = markForClearing(facing);
    if (mark === symbol) return { pins: facing.rack.value };
    const rule = symbol === "X" ? "A strike takes a fresh rack" : "A spare is the second ball at a rack";
    refuse("wrong_mark", `${rule}. Felling every pin here is written ${mark ?? facing.rack.value}.`);
  }

  const leaves = Object.keys(discipline.letters).filter((leave) => discipline.letters[leave] === symbol);
  if (leaves.length === 0)
    refuse("unknown_mark", "That is not a count or a mark. Give balls alone, as numbers, X, /, - and F.");
  if (facing.attempt > 1) refuse("wrong_mark", `${symbol} is only for a ball at a fresh rack.`);
  const standing = leaves[0]!.split("-").map(Number);
  // A letter that fits either side of the lane tells the count alone.
  return leaves.length === 1 ? { standing } : { pins: facing.rack.value - facing.rack.after({ standing }).value };
}
