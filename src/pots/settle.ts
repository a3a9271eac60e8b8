// A pot as the scores now have it. Nothing here is stored, so a corrected score settles it again.
import { sum } from "../competition/lists.js";
import { centsIn } from "../competition/prizes.js";
import { playBracket, type Bracket } from "./contests/brackets.js";
import { prizeListsOf, prizeMoneyOf, seatsTaken, type Win } from "./contests/prizes.js";
import { playDoubles, playEliminator, playHighGame, type Table } from "./contests/tables.js";
import { tallyOf, type Field } from "./field.js";
import type { Method, Pot } from "./pot.js";

/** A `short` pot closed with prizes above its takings, and waits for them to be lowered. */
export const potStatuses = ["undrawn", "short", "playing", "over", "called-off"] as const;

/** One bowler's entries. Those who asked for all have bought as many as were drawn. */
export interface Stake {
  bowlerId: string;
  pay: Method;
  bought: number;
  /** Cash for all cannot be taken until the draw has priced it. */
  paysLater: boolean;
  refunded: number;
}

export interface Settled {
  pot: Pot;
  status: (typeof potStatuses)[number];
  stakes: Stake[];
  brackets: Bracket[];
  tables: Table[];
  wins: Win[];
  /** Entries equal the wins, the refunds, the fee and what is undecided. */
  takings: number;
  fee: number;
  undecided: number;
}

function stakesOf({ entries, draw, calledOff }: Pot): Stake[] {
  const seats = new Map<string | null, number>();
  for (const id of draw?.flat() ?? []) seats.set(id, (seats.get(id) ?? 0) + 1);
  return entries.map(({ bowlerId, pay, count }) => {
    const left = seats.get(bowlerId) ?? 0;
    const bought = count === "all" ? left : count;
    const playing = Math.min(bought, left);
    seats.set(bowlerId, left - playing);
    const unplayed = draw ? bought - playing : 0;
    return {
      bowlerId,
      pay,
      bought,
      paysLater: pay === "cash" && count === "all",
      refunded: calledOff ? bought : unplayed,
    };
  });
}

const PLAYED_AS_TABLES = { "high-game": playHighGame, eliminator: playEliminator, "mystery-doubles": playDoubles };

function play(pot: Pot, field: Field): Pick<Settled, "brackets" | "tables" | "wins"> & { isOver: boolean } {
  const lists = prizeListsOf(pot);
  if (pot.kind !== "brackets" && lists.length > 0)
    return { brackets: [], ...PLAYED_AS_TABLES[pot.kind](pot, field, lists) };
  const brackets = lists.map((prizes, index) => playBracket(pot, field, index, prizes));
  return {
    brackets,
    tables: [],
    wins: brackets.flatMap(({ wins }) => wins),
    isOver: brackets.every(({ isOver }) => isOver),
  };
}

/** If none of its bowlers has bowled, they have not all tied at 0. It waits for them, or to be called off. */
function hasBeenBowled({ draw, games }: Pot, { bowlers }: Field): boolean {
  const hasBowled = (id: string | null): boolean =>
    games.some((game) => {
      const bowled = bowlers.get(id ?? "")?.games[game - 1];
      return bowled?.finished && !bowled.missed;
    });
  return draw!.some((group) => group.some(hasBowled));
}

/** Those whose scores the pot's next result waits for. */
export function awaitedIn({ pot, status }: Settled, field: Field): string[] {
  if (status !== "playing") return [];
  const ids = [...new Set(pot.draw!.flat())].filter((id) => id !== null);
  const byGame = pot.games
    .toSorted((a, b) => a - b)
    .map((game) => ids.filter((id) => !tallyOf(pot, field, id, game).final));
  return byGame.find((awaited) => awaited.length > 0) ?? [];
}

export function settle(pot: Pot, field: Field): Settled {
  const stakes = stakesOf(pot);
  const takings = sum(stakes.map(({ bought }) => bought)) * pot.entryCents;
  const unplayed = { pot, stakes, takings, brackets: [], tables: [], wins: [], fee: 0 };
  if (pot.calledOff) return { ...unplayed, status: "called-off", undecided: 0 };
  if (!pot.draw) return { ...unplayed, status: "undrawn", undecided: takings };

  const [atStake, prizes] = [seatsTaken(pot) * pot.entryCents, prizeMoneyOf(pot)];
  const { isOver, ...played } = play(pot, field);
  if (prizes > atStake) return { ...unplayed, tables: played.tables, status: "short", undecided: atStake };
  if (atStake > 0 && !hasBeenBowled(pot, field)) played.wins = [];
  const isSettled = isOver && (atStake === 0 || hasBeenBowled(pot, field));
  const won = centsIn(played.wins);
  // A place that there were too few bowlers to fill stays with the fee.
  const fee = atStake - (isSettled ? won : prizes);
  return { ...unplayed, ...played, status: isSettled ? "over" : "playing", fee, undecided: atStake - fee - won };
}

export interface Amount {
  bowlerId: string;
  cents: number;
}

/** Added up, and without those that come to nothing. */
export function byBowler(amounts: Amount[]): Amount[] {
  const sums = new Map<string, number>();
  for (const { bowlerId, cents } of amounts) sums.set(bowlerId, (sums.get(bowlerId) ?? 0) + cents);
  return [...sums].filter(([, cents]) => cents !== 0).map(([bowlerId, cents]) => ({ bowlerId, cents }));
}
