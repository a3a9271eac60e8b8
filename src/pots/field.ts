// All that a pot knows of what it runs on, be that a league night or anything else with bowlers and games.
import type { PotTerms } from "./pot.js";

export interface FieldGame {
  /** So far, while it is being bowled. */
  scratch: number;
  finished: boolean;
  /** How many frames have been begun, while it is being bowled. */
  frames: number;
  /** They did not bowl it tonight, and so score 0 with no handicap. */
  missed?: boolean;
}

export interface FieldBowler {
  id: string;
  name: string;
  /** What they are listed under, such as their team. */
  heading: string;
  group: string | null;
  /** Why they cannot enter, as the end of a sentence that begins with their name. */
  bar: string | null;
  /** Whether they are expected tonight, or only might bowl. */
  expected: boolean;
  handicap: number;
  /** The handicap depends on games still to come. */
  provisional: boolean;
  games: FieldGame[];
}

export interface Field {
  /** Also the word for it. */
  kind: "night" | "squad";
  games: number;
  bowlers: Map<string, FieldBowler>;
  /** Whether anybody has a score or has bowled a ball tonight. */
  hasBegun: boolean;
  /** As `2026-09-01`, and `19:00` by the centre's clock. */
  date: string;
  startTime: string | null;
}

export const NOT_BOWLED: FieldGame = { scratch: 0, finished: false, frames: 0 };
export const MISSED: FieldGame = { scratch: 0, finished: true, frames: 0, missed: true };

export function fieldOf(about: Omit<Field, "bowlers" | "hasBegun">, bowlers: FieldBowler[]): Field {
  const hasBegun = bowlers.some(({ games }) =>
    games.some(({ finished, missed, frames }) => (finished && !missed) || frames > 0),
  );
  return { ...about, hasBegun, bowlers: new Map(bowlers.map((bowler) => [bowler.id, bowler])) };
}

/** Those whom a pot still names, though they have left. */
export function goneBowlers(names: Map<string, string>, games: number, bar: string): FieldBowler[] {
  const gone = { heading: "Others", group: null, bar, expected: false, handicap: 0, provisional: false };
  return [...names].map(([id, name]) => ({ id, name, ...gone, games: Array.from({ length: games }, () => MISSED) }));
}

/** A game as a pot counts it. */
export interface Tally {
  pins: number;
  /** Nothing but a correction can change it. */
  final: boolean;
  /** Null once the game is over. */
  frames: number | null;
}

export function tallyOf({ handicap }: PotTerms, field: Field, bowlerId: string, game: number): Tally {
  const bowler = field.bowlers.get(bowlerId);
  const bowled = bowler?.games[game - 1] ?? MISSED;
  if (!bowler || bowled.missed) return { pins: 0, final: bowled.finished, frames: null };
  return {
    pins: bowled.scratch + (handicap ? bowler.handicap : 0),
    final: bowled.finished && !(handicap && bowler.provisional),
    frames: bowled.finished ? null : bowled.frames,
  };
}

export const nameIn = ({ bowlers }: Field, id: string): string => bowlers.get(id)?.name ?? "Former bowler";
