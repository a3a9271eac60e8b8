import { sum } from "../../competition/lists.js";
import { shareEvenly, shareOut, sharePlaces } from "../../competition/prizes.js";
import { placeInWords } from "../../competition/ranking.js";
import type { Pot } from "../pot.js";

export interface Win {
  bowlerId: string;
  cents: number;
  /** As "1st in bracket 4". */
  what: string;
}

/** One bowler, or a pair that shares its prize. */
export interface Finisher {
  bowlerIds: string[];
  place: number;
}

export function winsOf(prizes: number[], placed: Finisher[], contest: string): Win[] {
  return sharePlaces(prizes, placed).flatMap(({ finisher: { bowlerIds, place }, cents, level }) => {
    const what = [level > 1 && "tied", placeInWords(place), contest].filter(Boolean).join(" ");
    const shares = shareEvenly(cents, bowlerIds.length);
    return bowlerIds
      .map((bowlerId, index) => ({ bowlerId, cents: shares[index]!, what }))
      .filter((win) => win.cents > 0);
  });
}

export const seatsTaken = ({ draw }: Pot): number => (draw ?? []).flat().filter((id) => id !== null).length;

/** The prizes of each contest in a drawn pot: each bracket, or each game and then the series, or the one. */
export function prizeListsOf(pot: Pot): number[][] {
  const { kind, prizes, seriesPrizes, games, byes, entryCents, draw } = pot;
  if (!draw?.length) return [];
  if (kind === "brackets") {
    const withBye = byes === "first" ? [prizes[0]! - entryCents, ...prizes.slice(1)] : prizes;
    return draw.map((bracket) => (bracket.includes(null) ? withBye : prizes));
  }
  const lists = kind === "high-game" ? [...games.map(() => prizes), seriesPrizes] : [prizes];
  if (!pot.sharesTakings) return lists;
  const finishers = kind === "mystery-doubles" ? draw.length : seatsTaken(pot);
  const filled = lists.map((list) => list.slice(0, finishers));
  if (sum(filled.flat()) === 0) return filled;
  const amounts = shareOut(seatsTaken(pot) * entryCents, filled.flat());
  return filled.map((list) => amounts.splice(0, list.length));
}

export const prizeMoneyOf = (pot: Pot): number => sum(prizeListsOf(pot).flat());
