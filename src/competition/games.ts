import type { ScoreKind } from "./score.js";

/** One line's finished game, typed or bowled. */
export interface FinishedGame {
  /** The match, or in open play the sheet. */
  contestId: string;
  /** Tells the lines of one contest apart. */
  line: string;
  bowlerId: string | null;
  game: number;
  kind: ScoreKind;
  /** Scratch. */
  total: number;
  onLanes: boolean;
}

export type GameChange =
  | { change: "finished" | "taken back"; game: FinishedGame }
  | { change: "corrected"; game: FinishedGame; was: FinishedGame };

const placeOf = ({ contestId, line, game }: FinishedGame): string => `${contestId} ${line} ${game}`;

const isSame = (a: FinishedGame, b: FinishedGame): boolean =>
  a.total === b.total && a.kind === b.kind && a.bowlerId === b.bowlerId;

/** How the finished games after a change differ from those before it. */
export function gameChanges(before: FinishedGame[], after: FinishedGame[]): GameChange[] {
  const earlier = new Map(before.map((game) => [placeOf(game), game]));
  const changes: GameChange[] = [];
  for (const game of after) {
    const was = earlier.get(placeOf(game));
    earlier.delete(placeOf(game));
    if (!was) changes.push({ change: "finished", game });
    else if (!isSame(was, game)) changes.push({ change: "corrected", game, was });
  }
  for (const game of earlier.values()) changes.push({ change: "taken back", game });
  return changes;
}
