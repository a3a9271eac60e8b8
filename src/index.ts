// The package's entry loads the scorer alone.
export type { Ball, ScoredBall } from "./scoring/ball.js";
export { BowlingGame } from "./scoring/bowling-game.js";
export { disciplineNames, type DisciplineName } from "./scoring/discipline.js";
export type { Game, ScoredFrame } from "./scoring/game.js";
export { Refusal } from "./scoring/refusal.js";
export { isSplit } from "./scoring/split.js";
