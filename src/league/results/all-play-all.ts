// Points against every other team of the week. They are the one figure that a match takes from the matches beside it.
import type { Rules } from "../season/rules.js";
import type { MatchResult, SideResult } from "./results.js";

/** How one team's game compares with the others'. */
export interface Comparison {
  beaten: number;
  level: number;
  beatenBy: number;
}

const isOver = ({ games }: SideResult, game: number): boolean => games[game]!.finished || games[game]!.forfeited;

const isBegun = (side: SideResult, game: number): boolean => isOver(side, game) || side.totals[game]! > 0;

/** `game` counts from 0. Only the teams that are `ready` are compared, and a forfeit loses to every one. */
export function compareGame(own: SideResult, all: SideResult[], game: number, ready = isOver): Comparison {
  const comparison = { beaten: 0, level: 0, beatenBy: 0 };
  if (!ready(own, game)) return comparison;
  const ours = own.games[game]!;
  for (const other of all) {
    if (other.teamId === own.teamId || !ready(other, game)) continue;
    const theirs = other.games[game]!;
    if (ours.forfeited || (!theirs.forfeited && theirs.total > ours.total)) comparison.beatenBy++;
    else if (theirs.forfeited || theirs.total < ours.total) comparison.beaten++;
    else comparison.level++;
  }
  return comparison;
}

/** A week's matches with these points, in place of any that they had. */
export function withAllPlayAll({ points: { allPlayAll: each } }: Rules, matches: MatchResult[]): MatchResult[] {
  if (each === 0 || matches.some(({ kind }) => kind)) return matches;
  const all = matches.flatMap(({ sides }) => sides);

  function pointsOf(side: SideResult, ready: typeof isOver): { won: number; lost: number } {
    const points = { won: 0, lost: 0 };
    for (const game of side.games.keys()) {
      const { beaten, level, beatenBy } = compareGame(side, all, game, ready);
      points.won += each * (beaten + level / 2);
      points.lost += each * (beatenBy + level / 2);
    }
    return points;
  }

  function withPoints(side: SideResult): SideResult {
    const had = side.allPlayAll ?? { won: 0, lost: 0, projected: 0 };
    const has = { ...pointsOf(side, isOver), projected: pointsOf(side, isBegun).won };
    return {
      ...side,
      points: side.points - had.won + has.won,
      lost: side.lost - had.lost + has.lost,
      projected: side.projected - had.projected + has.projected,
      allPlayAll: has,
    };
  }
  return matches.map((match) => ({ ...match, sides: match.sides.map(withPoints) }));
}
