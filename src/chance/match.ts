// Each side's chance in a match. Whether a result is certain comes from the exact race, and never from the model.
import { gameAtStake, reachOf } from "../play/race.js";
import type { MatchTerms, Sheet } from "../play/sheet.js";
import { chanceToBeat, chanceToReach } from "./estimate.js";
import { estimateOfSide } from "./side.js";

/** Each pair adds up to 1. Against a bye or a forfeit, the other figure is the chance of missing the target. */
export interface Chance {
  game: [number, number];
  series: [number, number];
  /** The side that has only a target to beat. */
  aloneInGame?: number;
  aloneInSeries?: number;
}

/** Chances are given in ten-thousandths. */
const STEPS = 10_000;

/** A chance is given as 0 or 1 only when it is `certain`. */
interface Verdict {
  chance: number;
  certain: boolean;
}

export const gamesOf = ({ games }: Sheet): number[] => Array.from({ length: games }, (_, index) => index + 1);

function boundsOf(sheet: Sheet, terms: MatchTerms, side: number, games: number[]): { least: number; most: number } {
  const reaches = games.map((game) => reachOf(sheet, terms, side, game));
  return {
    least: reaches.reduce((sum, { least }) => sum + least, 0),
    most: reaches.reduce((sum, { most }) => sum + most, 0),
  };
}

function headToHead(sheet: Sheet, terms: MatchTerms, games: number[]): Verdict {
  const [first, second] = [boundsOf(sheet, terms, 1, games), boundsOf(sheet, terms, 2, games)];
  if (!terms.provisional && first.least > second.most) return { chance: 1, certain: true };
  if (!terms.provisional && second.least > first.most) return { chance: 0, certain: true };
  const chance = chanceToBeat(estimateOfSide(sheet, terms, 1, games), estimateOfSide(sheet, terms, 2, games));
  return { chance, certain: false };
}

/** That side's own chance. Nothing where the sheet cannot tell what the target will be. */
function unopposed(sheet: Sheet, terms: MatchTerms, side: number, games: number[]): Verdict | undefined {
  const { targets, handicaps, best } = terms.sides[side - 1]!;
  const scratch = games.flatMap((game) => targets[game - 1] ?? []);
  if (scratch.length === 0 && terms.sides.length > 1) return { chance: 1, certain: true };
  // Where the best scores count, the target comes from the averages of those who turn out to have them.
  if (scratch.length < games.length || best) return undefined;

  const target = games.reduce((sum, game, index) => sum + scratch[index]! + (handicaps[game - 1] ?? 0), 0);
  const { least, most } = boundsOf(sheet, terms, side, games);
  if (!terms.provisional && (least >= target || most < target))
    return { chance: Number(least >= target), certain: true };
  return { chance: chanceToReach(estimateOfSide(sheet, terms, side, games), target), certain: false };
}

const contendersIn = ({ sides }: MatchTerms, games: number[]): number[] =>
  [1, 2].filter((side) => games.some((game) => sides[side - 1]?.forfeits[game - 1] === false));

function aloneIn(terms: MatchTerms, games: number[]): number | undefined {
  const [side, rival] = contendersIn(terms, games);
  return rival ? undefined : side;
}

function chancesOver(sheet: Sheet, terms: MatchTerms, games: number[]): [number, number] | undefined {
  const [side, rival] = contendersIn(terms, games);
  if (!side) return undefined;
  const verdict = rival ? headToHead(sheet, terms, games) : unopposed(sheet, terms, side, games);
  if (!verdict) return undefined;
  const rounded = Math.round(verdict.chance * STEPS);
  const steps = verdict.certain ? rounded : Math.min(Math.max(rounded, 1), STEPS - 1);
  const [own, other] = [steps / STEPS, (STEPS - steps) / STEPS];
  return side === 1 ? [own, other] : [other, own];
}

/** The first side's. The sheet must be one that has a chance, but may lack any of its balls. */
export const seriesChance = (sheet: Sheet): number => chancesOver(sheet, sheet.match!, gamesOf(sheet))![0];

/** The model was fitted to tenpin alone. */
const showsChances = ({ discipline, match }: Sheet): boolean =>
  discipline === "tenpin" && match !== null && !match.hidesChances && !match.bankedOn;

/** Null where there is nothing to win on this sheet, and when it was closed before its end. */
export function chanceOf(sheet: Sheet): Chance | null {
  if (!showsChances(sheet)) return null;
  const terms = sheet.match!;
  const atStake = gameAtStake(sheet);
  const isBowling = (_: unknown, index: number): boolean =>
    reachOf(sheet, terms, index + 1, atStake).stillBowling.length > 0;
  if (sheet.closed && terms.sides.some(isBowling)) return null;
  const game = chancesOver(sheet, terms, terms.byTotal ? gamesOf(sheet) : [atStake]);
  const series = game && chancesOver(sheet, terms, gamesOf(sheet));
  if (!game || !series) return null;
  return { game, series, aloneInGame: aloneIn(terms, [atStake]), aloneInSeries: aloneIn(terms, gamesOf(sheet)) };
}
