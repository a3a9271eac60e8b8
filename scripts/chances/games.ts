import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { PINS } from "../../src/chance/model.js";
import { FRAMES } from "../../src/scoring/discipline.js";

export interface RealGame {
  bowler: string;
  average: number;
  /** The counts of each frame. */
  frames: number[][];
  total: number;
}

function framesOf(balls: number[]): number[][] {
  const rest = [...balls];
  const frames = Array.from({ length: FRAMES - 1 }, () => rest.splice(0, rest[0] === PINS ? 1 : 2));
  return [...frames, rest];
}

/** A CSV file with the columns `bowler`, `average`, `balls` (counts with spaces between) and `total`. */
export function readGames(path: string): RealGame[] {
  const { data } = Papa.parse<Record<"bowler" | "average" | "balls" | "total", string>>(readFileSync(path, "utf8"), {
    header: true,
    skipEmptyLines: true,
  });
  return data.map(({ bowler, average, balls, total }) => ({
    bowler,
    average: Number(average),
    frames: framesOf(balls.split(" ").map(Number)),
    total: Number(total),
  }));
}

/** No bowler is in two folds. Those with the most games are dealt first, each to the fold that has the fewest. */
export function foldsOf(games: RealGame[], count: number): RealGame[][] {
  const bowlers = [...new Set(games.map(({ bowler }) => bowler))].sort();
  const byBowler = bowlers.map((name) => games.filter(({ bowler }) => bowler === name));
  const folds = Array.from({ length: count }, (): RealGame[] => []);
  for (const own of byBowler.sort((a, b) => b.length - a.length)) {
    folds.reduce((smallest, fold) => (fold.length < smallest.length ? fold : smallest)).push(...own);
  }
  return folds;
}
