export const potKinds = ["brackets", "high-game", "eliminator", "mystery-doubles"] as const;

export type PotKind = (typeof potKinds)[number];

export const BRACKET_SIZE = 8;
export const MAX_BRACKETS = 1000;
export const MAX_POTS_A_NIGHT = 20;

export interface PotTerms {
  name: string;
  kind: PotKind;
  entryCents: number;
  /** For each bracket, each game of a high-game pot, or else the whole pot. */
  prizes: number[];
  /** In a high-game pot, for the total of its games. */
  seriesPrizes: number[];
  /** The prizes are only proportions, in which all the takings are paid. Not for brackets. */
  sharesTakings: boolean;
  handicap: boolean;
  /** In the order in which they count, so 3, 2, 1 is a reverse bracket. */
  games: number[];
  /** What a bye's missing entry comes off. Null allows none. */
  byes: "first" | "fee" | null;
  /** How many scores below the cut put a bowler out of an eliminator. */
  marks: number;
  /** Groups that may not enter, such as youth bowlers. */
  closedTo: string[];
}

/** In cash, or on the bowler's account with the league. */
export type Method = "cash" | "account";

export interface PotEntry {
  bowlerId: string;
  count: number | "all";
  pay: Method;
}

/** Money that changed hands for winnings and refunds. With a minus, the bowler gave it back. */
export interface Handover {
  bowlerId: string;
  cents: number;
  by: Method;
}

/** Brackets of eight in which a bye is null, or pairs, or everybody as one group. */
export type Draw = (string | null)[][];

export interface Pot extends PotTerms {
  id: string;
  entries: PotEntry[];
  /** Stored once, and never made again. */
  draw: Draw | null;
  /** The draw was made by the night's first score, and goes if that was a slip. */
  drawnByScore: boolean;
  calledOff: boolean;
  handovers: Handover[];
  log: { at: string; by: string; bowlerId: string | null; text: string }[];
}

export const KIND_NAMES: Record<PotKind, string> = {
  brackets: "brackets",
  "high-game": "high game",
  eliminator: "eliminator",
  "mystery-doubles": "mystery doubles",
};

export function usualName({ kind, handicap, games }: Pick<PotTerms, "kind" | "handicap" | "games">): string {
  const isReverse = kind === "brackets" && games[0]! > games.at(-1)!;
  return [handicap ? "Handicap" : "Scratch", isReverse && "reverse", KIND_NAMES[kind]].filter(Boolean).join(" ");
}

export function bowlersIn({ entries, handovers, log }: Pot): string[] {
  return [...entries, ...handovers, ...log].flatMap(({ bowlerId }) => bowlerId ?? []);
}

/** The pot with each merged record as the one that was kept. */
export function potAfter(merges: Map<string, string>, pot: Pot): Pot {
  if (merges.size === 0) return pot;
  const kept = <Id extends string | null>(id: Id): Id => (merges.get(id!) ?? id) as Id;
  const renamed = <Item extends { bowlerId: string | null }>(item: Item): Item => ({
    ...item,
    bowlerId: kept(item.bowlerId),
  });
  const isRanked = pot.kind === "high-game" || pot.kind === "eliminator";
  return {
    ...pot,
    entries: pot.entries.map(renamed),
    // Where everybody is ranked together, one bowler takes one place, and the other entry is refunded.
    draw: pot.draw && pot.draw.map((group) => (isRanked ? [...new Set(group.map(kept))] : group.map(kept))),
    handovers: pot.handovers.map(renamed),
    log: pot.log.map(renamed),
  };
}
