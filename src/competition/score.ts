import { refuse } from "../scoring/refusal.js";

export const scoreKinds = ["bowled", "absent", "vacant", "incomplete", "pacer", "extra"] as const;

export type ScoreKind = (typeof scoreKinds)[number];

/** One line's entry for one game. */
export interface Score {
  kind: ScoreKind;
  /** Null for an absent or vacant score that the rules work out. */
  pins: number | null;
  /** A vacancy that gets no handicap. */
  scratch?: boolean;
  /** Bowled ball by ball on this centre's lanes, and not typed. */
  onLanes?: boolean;
  /** Still to be finished on the lanes. It holds the slot, and its pins count only for the running totals. */
  pending?: boolean;
  /** Frames not bowled, each worth a tenth of the absent score on top of `pins`. */
  credited?: number;
  /** The day it was bowled, when the rest of its series was put off until later. */
  date?: string;
  /** The place in the lineup for this game, when that is not its line's own. */
  slot?: number;
  /** The substitute who bowled the last `frames` frames. */
  relief?: { bowlerId: string | null; frames: number };
}

const letters: Record<ScoreKind, string> = {
  bowled: "",
  absent: "a",
  vacant: "v",
  incomplete: "i",
  pacer: "p",
  extra: "x",
};
const kinds: Record<string, ScoreKind> = {
  a: "absent",
  b: "absent",
  v: "vacant",
  d: "vacant",
  i: "incomplete",
  p: "pacer",
  x: "extra",
};

/** Reads a game as a secretary types it. A blank is not bowled. `best` is the discipline's highest game. */
export function parseScore(typed: string | number | null, best: number): Score | null {
  const text = String(typed ?? "").trim();
  if (text === "") return null;
  const parts = /^([abvdipx]?) ?(?:(\d+)(?:\.0+)?)?$/.exec(text.toLowerCase());
  // An x by itself is more likely a strike, or a cross for a missed game.
  if (!parts || parts[0] === "x") {
    const shown = text.slice(0, 20);
    refuse("bad_score", `"${shown}" is not a score. Type the pins, such as 167, or a for absent, or v for vacant.`);
  }
  const kind = kinds[parts[1] ?? ""] ?? "bowled";
  const pins = parts[2] === undefined ? null : Number(parts[2]);
  if (pins === null && !isEmptySlot(kind)) refuse("bad_score", `"${text}" needs its pins, such as ${text}150.`);
  if (pins !== null && pins > best) refuse("score_too_high", `${pins} is above the best possible game, ${best}.`);
  return parts[1] === "d" ? { kind, pins, scratch: true } : { kind, pins };
}

/** The reverse of `parseScore`. For a game with credited frames, pass the `total` that the league worked out. */
export function printScore(score: Score | null, total?: number): string {
  if (score === null || score.pending) return "";
  const letter = score.scratch ? "d" : letters[score.kind];
  return letter + String((score.credited ? total : undefined) ?? score.pins ?? "");
}

/** Whether a score stands in for somebody who is not there. */
export const isEmptySlot = (kind: ScoreKind): boolean => kind === "absent" || kind === "vacant";

/** Whether somebody went on the approach for a score. An absence can be given days ahead, and begins nothing. */
export const wasOnApproach = (score: Score | null | undefined): score is Score => !!score && !isEmptySlot(score.kind);

/** Whether a score enters its bowler's average. */
export const entersAverage = (score: Score | null | undefined): score is Score & { pins: number } =>
  (score?.kind === "bowled" || score?.kind === "extra") && !score.pending && score.pins !== null;

/** Whether a score takes its lineup slot. A pacer's does not, nor one for the average alone. */
export const holdsSlot = (score: Score | null | undefined): score is Score =>
  !!score && score.kind !== "pacer" && score.kind !== "extra";
