import { disciplines, type DisciplineName } from "../scoring/discipline.js";
import type { JudgedFrame } from "../scoring/frame.js";
import { emptyFrames, judgeGame, scoreGame, type Game, type ScoredFrame } from "../scoring/game.js";
import { takesTurns, type Card, type CardKind } from "./sheet.js";

export interface CardScore extends Game {
  frames: (ScoredFrame & { owed?: boolean })[];
  kind?: CardKind;
  relief?: Card["relief"];
  slot?: number;
}

/** A card never changes and stays in one discipline, so a ball costs one game's scoring however long the night. */
export function rememberedByCard<T>(
  workOut: (discipline: DisciplineName, card: Card) => T,
): (discipline: DisciplineName, card: Card) => T {
  const remembered = new WeakMap<Card, { discipline: DisciplineName; value: T }>();
  return (discipline, card) => {
    const known = remembered.get(card);
    if (known?.discipline === discipline) return known.value;
    const value = workOut(discipline, card);
    remembered.set(card, { discipline, value });
    return value;
  };
}

export const judgeCard = rememberedByCard((discipline, card): JudgedFrame[] =>
  judgeGame(disciplines[discipline], card.frames, card.credit),
);

export const scoreCard = rememberedByCard((discipline, card): CardScore => {
  const { kind, relief, owed } = card;
  if (kind === "absent" || kind === "vacant" || kind === "typed") {
    const total = card.score ?? 0;
    return { total, max: total, complete: true, frames: emptyFrames().map(() => ({ balls: [], total: null })), kind };
  }
  const game = scoreGame(disciplines[discipline], card.frames, card.credit);
  if (kind === "out") return { ...game, max: game.total, kind };
  return {
    ...game,
    frames: game.frames.map((frame, index) => (owed.includes(index + 1) ? { ...frame, owed: true } : frame)),
    ...(kind !== "bowled" && { kind }),
    ...(relief && { relief }),
    ...(card.slot && { slot: card.slot }),
  };
});

/** The frames that still need a ball, from 1. */
export const framesLeft = rememberedByCard((discipline, card): number[] =>
  takesTurns(card) ? judgeCard(discipline, card).flatMap(({ next }, index) => (next ? [index + 1] : [])) : [],
);

export function marksOf(discipline: DisciplineName, card: Card, frame: number): string[] {
  return judgeCard(discipline, card)[frame - 1]!.deliveries.map(({ shown }) => shown.mark);
}
