import { refuse } from "./refusal.js";

export const FRAMES = 10;

/** The rules of one game of bowling, as data. The scorer never asks for a discipline's name. */
export interface Discipline {
  title: string;
  /** What each pin is worth, from pin 1. */
  pinValues: readonly number[];
  ballsPerFrame: 2 | 3;
  framesPerTurn: number;
  /** The count at a fresh rack that is a strike. */
  strikeAt: number;
  /** Whether a mark is paid from the next balls, or within its own frame. */
  bonus: "next-balls" | "own-frame";
  /** Frames that are strikes which nobody bowls. */
  freeStrikes: readonly number[];
  /** What a foul takes off the game. Where it is 0, the ball's pins are lost instead. */
  foulPenalty: number;
  /** Whether leaves can be splits. */
  splits: boolean;
  /** Marks for a first ball, by the pins that it leaves. */
  letters: Readonly<Record<string, string>>;
  /** The highest possible game. */
  best: number;
}

const tenpin: Discipline = {
  title: "Tenpin",
  pinValues: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  ballsPerFrame: 2,
  framesPerTurn: 1,
  strikeAt: 10,
  bonus: "next-balls",
  freeStrikes: [],
  foulPenalty: 0,
  splits: true,
  letters: {},
  best: 300,
};

export const disciplineNames = [
  "tenpin",
  "candlepin",
  "duckpin",
  "fivepin",
  "notap9",
  "notap8",
  "369",
  "current-frame",
] as const;

export type DisciplineName = (typeof disciplineNames)[number];

export const disciplines: Record<DisciplineName, Discipline> = {
  tenpin,
  candlepin: { ...tenpin, title: "Candlepin", ballsPerFrame: 3, framesPerTurn: 2 },
  duckpin: { ...tenpin, title: "Duckpin", ballsPerFrame: 3 },
  fivepin: {
    ...tenpin,
    title: "Five-pin",
    pinValues: [2, 3, 5, 3, 2],
    ballsPerFrame: 3,
    strikeAt: 15,
    foulPenalty: 15,
    splits: false,
    letters: { "1-2-4-5": "H", "1-2-5": "S", "1-4-5": "S", "1-2": "C", "4-5": "C", "1-5": "A", "1": "L", "5": "R" },
    best: 450,
  },
  notap9: { ...tenpin, title: "Nine-pin no-tap", strikeAt: 9 },
  notap8: { ...tenpin, title: "Eight-pin no-tap", strikeAt: 8 },
  "369": { ...tenpin, title: "3-6-9", freeStrikes: [3, 6, 9] },
  "current-frame": { ...tenpin, title: "Current-frame", bonus: "own-frame" },
};

/** Checks a name that somebody typed. */
export function disciplineNamed(name: string): DisciplineName {
  return (
    disciplineNames.find((known) => known === name.toLowerCase()) ??
    refuse("unknown_discipline", `There is no discipline "${name}". Choose from ${disciplineNames.join(", ")}.`)
  );
}
