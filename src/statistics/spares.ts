// Each spare's rate, beside that of bowlers who have about the same average.
import type { Discipline } from "../scoring/discipline.js";
import { leavesOf, ratesOf, type RackPlayed, type Rate } from "../scoring/statistics.js";
import type { OwnGame } from "./games.js";
import { racksIn } from "./racks.js";

/** A peer's average is within this many pins. */
const PEER_PINS = 10;
/** With fewer games, an average says too little. */
const PEER_GAMES = 3;

const kinds = ["spares", "singlePins", "splits"] as const;

/** One bowler's games with balls, added up. A rate goes by its kind, or by the pins that were left. */
export interface Shooter {
  games: number;
  pins: number;
  rates: Map<string, Rate>;
}

/** By bowler's id. */
export type Shooters = Map<string, Shooter>;

export interface Peers extends Record<(typeof kinds)[number], Rate> {
  from: number;
  to: number;
  bowlers: number;
  games: number;
}

export interface Spare extends Rate {
  pins: number[];
  split: boolean;
  /** Null when no peer has had it. */
  peers: Rate | null;
}

export interface Spares {
  /** The games that `leaves` rest on. */
  gamesPinByPin: number;
  /** The most often tried first. */
  leaves: Spare[];
  peers: Peers | null;
}

const NO_CHANCES: Rate = { made: 0, chances: 0 };

const plus = (a: Rate, b: Rate): Rate => ({ made: a.made + b.made, chances: a.chances + b.chances });

/** A leave on the last ball of a game is no chance. */
function sparesTried(racks: RackPlayed[]): Omit<Spare, "peers">[] {
  const leaves = leavesOf(racks.filter(({ second }) => second));
  return leaves.map(({ pins, split, left, missed }) => ({ pins, split, made: left - missed, chances: left }));
}

export function addGame(
  shooters: Shooters,
  discipline: Discipline,
  { bowlerId, total, racks }: { bowlerId: string; total: number; racks: RackPlayed[] },
): void {
  const shooter = shooters.get(bowlerId) ?? { games: 0, pins: 0, rates: new Map<string, Rate>() };
  const add = (key: string, rate: Rate): unknown =>
    shooter.rates.set(key, plus(shooter.rates.get(key) ?? NO_CHANCES, rate));
  shooter.games++;
  shooter.pins += total;
  const rates = ratesOf(discipline, racks);
  for (const kind of kinds) add(kind, rates[kind]);
  for (const spare of sparesTried(racks)) add(spare.pins.join(), spare);
  shooters.set(bowlerId, shooter);
}

/** Nobody is their own peer. */
export function sparesOf(games: OwnGame[], own: { id: string; average: number }, shooters: Shooters): Spares {
  const [from, to] = [Math.max(0, own.average - PEER_PINS), own.average + PEER_PINS];
  function isPeer([id, { games, pins }]: [string, Shooter]): boolean {
    const average = Math.floor(pins / games);
    return id !== own.id && games >= PEER_GAMES && average >= from && average <= to;
  }
  const peers = [...shooters].filter(isPeer).map(([, shooter]) => shooter);
  const rateOf = (key: string): Rate => peers.map(({ rates }) => rates.get(key) ?? NO_CHANCES).reduce(plus, NO_CHANCES);

  const racks = games.map(racksIn);
  const leaves = sparesTried(racks.flat())
    .sort((a, b) => b.chances - a.chances || a.pins.length - b.pins.length)
    .map((spare) => {
      const theirs = rateOf(spare.pins.join());
      return { ...spare, peers: theirs.chances > 0 ? theirs : null };
    });
  const together: Peers = {
    from,
    to,
    bowlers: peers.length,
    games: peers.reduce((sum, peer) => sum + peer.games, 0),
    spares: rateOf("spares"),
    singlePins: rateOf("singlePins"),
    splits: rateOf("splits"),
  };
  return {
    gamesPinByPin: racks.filter((ofGame) => ofGame.some(({ first }) => first.shown.standing)).length,
    leaves,
    peers: peers.length > 0 ? together : null,
  };
}
