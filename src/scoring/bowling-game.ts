import type { Ball } from "./ball.js";
import { disciplineNamed, disciplines, type Discipline, type DisciplineName } from "./discipline.js";
import { emptyFrames, scoreGame, type Frames, type Game } from "./game.js";
import { refuse } from "./refusal.js";
import { bowlInSequence } from "./sequence.js";

/** One bowler's game, a ball at a time. */
export class BowlingGame {
  readonly #discipline: Discipline;
  #frames: Frames = emptyFrames();

  constructor(discipline: DisciplineName = "tenpin") {
    this.#discipline = disciplines[disciplineNamed(discipline)];
  }

  /** Bowls a count, or a ball such as `{ standing: [7, 10] }`. An impossible one throws, and changes nothing. */
  roll(pins: number | Ball): void {
    const ball = typeof pins === "object" ? structuredClone(pins) : { pins };
    if (typeof ball?.pins !== "number" && !Array.isArray(ball?.standing) && ball?.foul !== true) {
      refuse("bad_count", "A ball is a number of pins, or an object with pins, standing or foul.");
    }
    this.#frames = bowlInSequence(this.#discipline, this.#frames, ball);
  }

  /** The total so far, with bonus balls not yet bowled counted as 0. */
  score(): number {
    return this.card().total;
  }

  /** The marks, the running totals and the best still possible. */
  card(): Game {
    return structuredClone(scoreGame(this.#discipline, this.#frames));
  }
}
