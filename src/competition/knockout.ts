// Stepladders and brackets, of whatever competes. Who meets whom follows from the seeds and the results so far.

export const knockoutFormats = ["stepladder", "bracket"] as const;

export type KnockoutFormat = (typeof knockoutFormats)[number];

export interface Meeting<Entry> {
  /** From 1. */
  round: number;
  /** The better seed first. One who has yet to come through is undefined. */
  entries: [Entry | undefined, Entry | undefined];
  winner: Entry | undefined;
}

export interface Knockout<Entry> {
  rounds: number;
  /** Round by round. A bye is not a meeting. */
  meetings: Meeting<Entry>[];
  champion: Entry | undefined;
}

export function roundsFor(format: KnockoutFormat, entries: number): number {
  if (entries < 2) return 0;
  return format === "stepladder" ? entries - 1 : Math.ceil(Math.log2(entries));
}

/** The seeds down a bracket, so that neighbours meet and the best meet last: 1 8 4 5 2 7 3 6. */
export function bracketOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  return bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

/** `seeds` are best first. `winnerOf` answers undefined while a meeting is undecided. */
export function playKnockout<Entry>(
  format: KnockoutFormat,
  seeds: Entry[],
  winnerOf: (better: Entry, worse: Entry, round: number) => Entry | undefined,
): Knockout<Entry> {
  const rounds = roundsFor(format, seeds.length);
  const meetings: Meeting<Entry>[] = [];

  function meet(round: number, a: Entry | undefined, b: Entry | undefined): Entry | undefined {
    if (a === undefined || b === undefined) {
      meetings.push({ round, entries: [a, b], winner: undefined });
      return undefined;
    }
    const entries: [Entry, Entry] = seeds.indexOf(a) < seeds.indexOf(b) ? [a, b] : [b, a];
    const winner = winnerOf(...entries, round);
    meetings.push({ round, entries, winner });
    return winner;
  }

  function climb(): Entry | undefined {
    let climber = seeds.at(-1);
    for (let round = 1; round <= rounds; round++) climber = meet(round, seeds[rounds - round], climber);
    return climber;
  }

  function halve(): Entry | undefined {
    let standing = bracketOrder(rounds).map((seed) => seeds[seed - 1]);
    for (let round = 1; round <= rounds; round++) {
      const next: (Entry | undefined)[] = [];
      for (let at = 0; at < standing.length; at += 2) {
        const hasBye = round === 1 && standing[at + 1] === undefined;
        next.push(hasBye ? standing[at] : meet(round, standing[at], standing[at + 1]));
      }
      standing = next;
    }
    return standing[0];
  }

  const champion = format === "stepladder" ? climb() : halve();
  return { rounds, meetings, champion };
}

export function roundTitle(round: number, rounds: number): string {
  return ["Final", "Semi-final"][rounds - round] ?? `Round ${round}`;
}
