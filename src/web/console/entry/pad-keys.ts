// What a key of the pad means. That depends on the ball that is due, so a key pressed early is read when its turn comes.
import type { Ball, NextBall } from "../../../protocol/sheets/game.js";
import { disciplines, type DisciplineName } from "../../../protocol/sport.js";

export type PadKey =
  | { kind: "count"; pins: number }
  /** In five-pin it may be half of a count. */
  | { kind: "digit"; digit: number }
  | { kind: "leave"; standing: number[] }
  | { kind: "all" | "spare" | "foul" | "split" };

/** What has been said of a ball before its count. */
export interface Begun {
  foul?: boolean;
  split?: boolean;
  tens?: boolean;
}

export type KeyReading = { begun: Begun } | { ball: Ball; words: string } | { objection: string };

const CLEARING = { X: "Strike", "/": "Spare" };
const CALLS = { all: "X", spare: "/", foul: "Foul", split: "Split" };
const TYPED: Record<string, PadKey> = {
  "-": { kind: "count", pins: 0 },
  x: { kind: "all" },
  "/": { kind: "spare" },
  f: { kind: "foul" },
  s: { kind: "split" },
};

export const typedKey = (key: string): PadKey | undefined =>
  /^\d$/.test(key) ? { kind: "digit", digit: Number(key) } : TYPED[key];

export function keyWords(key: PadKey): string {
  if (key.kind === "count") return key.pins === 0 ? "Miss" : String(key.pins);
  if (key.kind === "digit") return String(key.digit);
  if (key.kind === "leave") return `${key.standing.join("-")} left`;
  return CALLS[key.kind];
}

export const begunWords = ({ foul, split, tens }: Begun): string =>
  [foul && "Foul", split && "Split", tens && "1…"].filter(Boolean).join(", ");

const allOf = ({ legal }: NextBall): number => Math.max(...legal);

export const clearingWords = (next: NextBall): string => (next.clears ? CLEARING[next.clears] : `All ${allOf(next)}`);

/** Where a foul's pins count, or stay down for another ball, the count is needed too. */
export function foulNeedsCount(discipline: DisciplineName, next: NextBall): boolean {
  const { foulPenalty, ballsPerFrame } = disciplines[discipline];
  return foulPenalty > 0 || (ballsPerFrame === 3 && !next.newRack);
}

export function readKey(discipline: DisciplineName, next: NextBall, begun: Begun, key: PadKey): KeyReading {
  const rules = disciplines[discipline];
  const { foul, split, tens } = begun;

  const whole = (ball: Ball, words: string): KeyReading =>
    foul ? { ball: { ...ball, foul }, words: `${words} with a foul` } : { ball, words };

  function count(pins: number): KeyReading {
    if (!next.legal.includes(pins)) return { objection: `The pins that stand cannot make ${pins}.` };
    return whole(split ? { pins, split } : { pins }, pins === allOf(next) ? clearingWords(next) : String(pins));
  }

  switch (key.kind) {
    case "count":
      return count(key.pins);
    case "digit":
      if (key.digit === 1 && !tens && !rules.pinValues.includes(1)) return { begun: { ...begun, tens: true } };
      return count(key.digit + (tens ? 10 : 0));
    case "leave":
      return whole({ standing: key.standing }, keyWords(key));
    case "all":
      return count(allOf(next));
    case "spare":
      return next.clears === "X" ? { objection: "A first ball cannot be a spare." } : count(allOf(next));
    case "foul":
      if (foulNeedsCount(discipline, next)) return { begun: { ...begun, foul: !foul } };
      return { ball: { foul: true }, words: "Foul" };
    case "split":
      if (rules.splits && next.newRack) return { begun: { ...begun, split: !split } };
      return { objection: "This ball cannot leave a split." };
  }
}
