import type { SharedGame } from "../../../protocol/sharing/game.js";
import { gamePath } from "../../../protocol/sharing/paths.js";
import { dotted, gameCaution, gameHeadline, gameOccasion, marksText } from "../../../protocol/sharing/words.js";
import type { ScoredBall } from "../../../protocol/sheets/game.js";
import { disciplines } from "../../../protocol/sport.js";
import { dateText } from "../sheet/reading.js";
import type { Box, Colour, Pen } from "./pen.js";
import { INNER, LEFT, RIGHT, type Picture } from "./picture.js";

const HEADING = 230;
const NUMBERS = 44;
const MARKS = 64;
const TOTALS = 84;
const GAP = 4;
const SERIES = 140;

const MARK_COLOURS: Record<string, Colour> = { X: "maple", "/": "spare", F: "stripe" };

function paintMark(pen: Pen, ball: ScoredBall | undefined, box: Box): void {
  const fill = ball?.free ? "muted" : MARK_COLOURS[ball?.mark ?? ""];
  pen.box(box, fill ?? "rule");
  if (!ball) return;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (ball.split) pen.disc(x, y, box.width / 2 - 1, "stripe");
  const size = Math.min(42, box.width * (ball.split ? 0.85 : 1.1));
  const colour = fill && fill !== "stripe" ? "night" : "text";
  pen.text(ball.mark, x, y, { size, colour, align: "center", width: box.width - 4 });
}

function paintFrames(pen: Pen, { score, discipline }: SharedGame, top: number): void {
  const { ballsPerFrame, bonus } = disciplines[discipline];
  const boxes = score.frames.map((_, index) => (index === 9 && bonus === "next-balls" ? 3 : ballsPerFrame));
  const boxWidth = (INNER - 9 * GAP) / boxes.reduce((sum: number, count) => sum + count, 0);
  const y = top + NUMBERS;
  let left = LEFT;
  score.frames.forEach(({ balls, total, credited }, index) => {
    const count = boxes[index]!;
    // On whole pixels, or a seam would show between two boxes.
    const edge = (box: number): number => Math.round(left + box * boxWidth);
    const middle = edge(count / 2);
    pen.text(`${index + 1}`, middle, top + NUMBERS / 2, { size: 26, colour: "muted", align: "center" });
    for (let box = 0; box < count; box++) {
      paintMark(pen, balls[box], { x: edge(box), y, width: edge(box + 1) - edge(box), height: MARKS });
    }
    pen.box({ x: edge(0), y: y + MARKS, width: edge(count) - edge(0), height: TOTALS }, "raised");
    const colour = credited ? "muted" : "text";
    pen.text(`${total ?? ""}`, middle, y + MARKS + TOTALS / 2, { size: 50, colour, align: "center" });
    left += count * boxWidth + GAP;
  });
}

/** A total has no frames to show, so it stands among the night's other games. */
function paintSeries(pen: Pen, game: SharedGame, series: SharedGame[], top: number): void {
  const cells = series.map(({ number, score }) => ({ label: `Game ${number}`, pins: score.total, number }));
  cells.push({ label: "Series", pins: cells.reduce((sum, { pins }) => sum + pins, 0), number: 0 });
  const step = (INNER + GAP) / cells.length;
  cells.forEach(({ label, pins, number }, index) => {
    const isThis = number === game.number;
    const box = { x: Math.round(LEFT + index * step), y: top, width: Math.round(step - GAP), height: SERIES };
    const [x, width] = [box.x + box.width / 2, box.width - 12];
    pen.box(box, isThis ? "maple" : number ? "raised" : "panel");
    pen.text(label, x, top + 34, { size: 28, colour: isThis ? "night" : "muted", align: "center", width });
    pen.text(`${pins}`, x, top + 90, { size: 68, colour: isThis ? "night" : "text", align: "center", width });
  });
}

/** `games` are the others of the same sheet or match. */
export function gamePicture(game: SharedGame, games: SharedGame[]): Picture {
  const { name, score, match } = game;
  const series = games.filter(({ who, status }) => who === game.who && status === "finished");
  const hasFrames = score.kind !== "typed";
  const hasSeries = !hasFrames && series.length > 1;
  return {
    title: gameHeadline(game),
    path: gamePath(game),
    occasion: gameOccasion(game),
    date: dateText(game.date),
    caution: gameCaution(game),
    names: [name, match?.team ?? ""],
    height: HEADING + (hasFrames ? NUMBERS + MARKS + TOTALS : 0) + (hasSeries ? SERIES : 0),
    paint(pen) {
      // An italic leans out of its own width.
      const taken = pen.text(`${score.total}`, RIGHT - 10, 112, {
        size: 230,
        face: "headline",
        colour: "maple",
        align: "right",
      });
      const width = INNER - taken - 48;
      const below = dotted(match?.team !== name && match?.team, marksText(game));
      pen.text(name, LEFT, below ? 82 : 112, { size: 96, face: "headline", width });
      pen.text(below, LEFT, 166, { size: 36, face: "body", colour: "muted", width });
      if (hasFrames) paintFrames(pen, game, HEADING);
      if (hasSeries) paintSeries(pen, game, series, HEADING);
    },
  };
}
