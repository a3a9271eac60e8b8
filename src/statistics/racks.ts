import { judgeCard } from "../play/score-card.js";
import type { JudgedFrame } from "../scoring/frame.js";
import { racksOf, type RackPlayed } from "../scoring/statistics.js";
import type { OwnGame } from "./games.js";

/** None for a typed total. */
export const framesOf = ({ discipline, balls }: OwnGame): JudgedFrame[] =>
  balls ? judgeCard(discipline, balls.card) : [];

export const racksIn = (game: OwnGame): RackPlayed[] => racksOf([framesOf(game)]);

export const withBalls = (games: OwnGame[]): OwnGame[] => games.filter(({ balls }) => balls);
