import type { Discipline } from "./discipline.js";
import { isMark, type Delivery, type JudgedFrame } from "./frame.js";

const LEAVES_LISTED = 8;

export interface Rate {
  made: number;
  chances: number;
}

export interface Leave {
  pins: number[];
  split: boolean;
  left: number;
  missed: number;
}

export interface RackRates {
  strikes: Rate;
  spares: Rate;
  singlePins: Rate;
  splits: Rate;
  firstBallAverage: number | null;
}

export interface RackStatistics extends RackRates {
  cleanGames: number;
  mostLeft: Leave[];
  mostMissed: Leave[];
}

/** A ball at a fresh rack, and the try at a spare if one followed. */
export interface RackPlayed {
  first: Delivery;
  second?: Delivery;
}

/** Counts by rack and not by frame, so that a perfect game is 12 strikes of 12. */
export function rackStatistics(discipline: Discipline, games: JudgedFrame[][]): RackStatistics {
  const racks = racksOf(games);
  const leaves = leavesOf(racks);
  return {
    cleanGames: games.filter(isClean).length,
    ...ratesOf(discipline, racks),
    mostLeft: mostOften(leaves, "left"),
    mostMissed: mostOften(leaves, "missed"),
  };
}

const isClean = (game: JudgedFrame[]): boolean => game.every(({ deliveries }) => deliveries.slice(0, 2).some(isMark));

export function ratesOf(discipline: Discipline, racks: RackPlayed[]): RackRates {
  const chances = racks.filter(({ second }) => second);
  const spareRate = (tries: RackPlayed[]): Rate => ({
    made: tries.filter(({ second }) => second?.spare).length,
    chances: tries.length,
  });
  const firstBallPins = racks.reduce((sum, { first }) => sum + first.shown.pins, 0);
  return {
    strikes: { made: racks.filter(({ first }) => first.strike).length, chances: racks.length },
    spares: spareRate(chances),
    singlePins: spareRate(chances.filter(({ first }) => leavesOnePin(discipline, first))),
    splits: spareRate(chances.filter(({ first }) => first.shown.split)),
    firstBallAverage: racks.length > 0 ? firstBallPins / racks.length : null,
  };
}

/** Plain loops, since `flatMap` is several times slower and a bowler may have thousands of games. */
export function racksOf(games: JudgedFrame[][]): RackPlayed[] {
  const racks: RackPlayed[] = [];
  for (const frames of games) {
    for (const { deliveries } of frames) {
      deliveries.forEach((first, index) => {
        if (first.attempt > 1 || first.shown.free) return;
        racks.push({ first, second: first.strike ? undefined : deliveries[index + 1] });
      });
    }
  }
  return racks;
}

function leavesOnePin({ pinValues }: Discipline, { shown }: Delivery): boolean {
  const leftWorth = pinValues.reduce((sum, value) => sum + value) - shown.pins;
  if (shown.pins === 0) return false;
  // A count tells only when no two pins are worth so little.
  return shown.standing ? shown.standing.length === 1 : leftWorth < 2 * Math.min(...pinValues);
}

export function leavesOf(racks: RackPlayed[]): Leave[] {
  const leaves = new Map<string, Leave>();
  for (const { first, second } of racks) {
    const { standing, pins, split = false } = first.shown;
    if (first.strike || !standing || pins === 0) continue;
    const name = standing.join();
    const leave = leaves.get(name) ?? { pins: standing, split, left: 0, missed: 0 };
    leave.left++;
    if (second && !second.spare) leave.missed++;
    leaves.set(name, leave);
  }
  return [...leaves.values()];
}

function mostOften(leaves: Leave[], by: "left" | "missed"): Leave[] {
  return leaves
    .filter((leave) => leave[by] > 0)
    .sort((a, b) => b[by] - a[by] || a.pins.length - b.pins.length)
    .slice(0, LEAVES_LISTED);
}
