/** Two places in the schedule, from 0. The first starts on the left lane. */
export type Meeting = [number, number];

/** A week's meetings, in the order of the pairs of lanes. */
export type Round = Meeting[];

/** The circle method cannot give eight teams this: no pair more than twice, and never two weeks running. */
const eightPlaces = [
  "1-2 3-4 5-6 7-8",
  "5-7 6-8 1-3 2-4",
  "2-6 1-7 4-8 3-5",
  "1-8 2-5 3-6 4-7",
  "4-6 3-8 2-7 1-5",
  "5-8 6-7 1-4 2-3",
  "3-7 4-5 2-8 1-6",
];

function readRound(round: string): Round {
  return round.split(" ").map((meeting) => withLeftLane(Number(meeting[0]) - 1, Number(meeting[2]) - 1));
}

/** The rounds of a season for an even number of places. Each time round, sides swap and the pairs move along. */
export function rotation(places: number, count: number): Round[] {
  const cycle = places === 8 ? eightPlaces.map(readRound) : spreadOverPairs(roundRobin(places), places);
  const rounds = [...cycle];
  for (let lap = 1; rounds.length < count; lap++) {
    const last = rounds.at(-1) ?? [];
    const laps = last.map((_, shift) => cycle.map((round) => nextLap(round, lap + shift, lap % 2 === 1)));
    const repeats = ([first = []]: Round[]): number =>
      first.reduce((sum, one, pair) => sum + shared(one, last[pair]), 0);
    rounds.push(...laps.reduce((best, other) => (repeats(other) < repeats(best) ? other : best)));
  }
  return rounds.slice(0, count);
}

function nextLap(round: Round, shift: number, swap: boolean): Round {
  const cut = shift % round.length;
  return [...round.slice(cut), ...round.slice(0, cut)].map(([a, b]) => (swap ? [b, a] : [a, b]));
}

/** The circle method, numbered so that the first round is 1-2, 3-4, 5-6. */
function roundRobin(places: number): Round[] {
  const ring = places - 1;
  // Even places go out round the ring, and odd ones come back.
  const placeAt = (seat: number): number => (seat < places / 2 ? 2 * seat : 2 * (ring - seat) + 1);
  return Array.from({ length: ring }, (_, round) =>
    Array.from({ length: places / 2 }, (_, step) => {
      const other = step === 0 ? 1 : placeAt((round - step + ring) % ring);
      return withLeftLane(placeAt((round + step) % ring), other);
    }),
  );
}

/** The lower number starts on the left against every other opponent, which shares the left lane evenly. */
function withLeftLane(a: number, b: number): Meeting {
  const [low, high] = a < b ? [a, b] : [b, a];
  return (low + high) % 2 === 1 ? [low, high] : [high, low];
}

function shared([a, b]: Meeting, other: Meeting | undefined): number {
  return other ? Number(other.includes(a)) + Number(other.includes(b)) : 0;
}

/**
 * Swaps meetings between pairs, in every round but the first, so that teams visit the pairs evenly and do not stay
 * on one. It is simulated annealing with a fixed seed: the same league always gets the same schedule.
 */
function spreadOverPairs(rounds: Round[], places: number): Round[] {
  const pairs = places / 2;
  if (pairs < 2) return rounds;
  const visits = new Int32Array(places * pairs);
  /** Puts a meeting on a pair (1) or takes it off (-1), and answers by how much that worsens the schedule. */
  const move = (meeting: Meeting, round: number, pair: number, by: 1 | -1): number => {
    let cost = 3 * by * (shared(meeting, rounds[round - 1]?.[pair]) + shared(meeting, rounds[round + 1]?.[pair]));
    for (const place of meeting) {
      const before = visits[place * pairs + pair] ?? 0;
      visits[place * pairs + pair] = before + by;
      cost += ((before + by) ** 3 - before ** 3) / 6;
    }
    return cost;
  };
  const swap = (round: number, p: number, q: number): number => {
    const meetings = rounds[round] ?? [];
    const [a, b] = [meetings[p], meetings[q]];
    if (!a || !b) return 0;
    meetings[p] = b;
    meetings[q] = a;
    return move(a, round, p, -1) + move(b, round, q, -1) + move(a, round, q, 1) + move(b, round, p, 1);
  };
  rounds.forEach((meetings, round) => meetings.forEach((meeting, pair) => move(meeting, round, pair, 1)));
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (count: number): number => Math.floor(random() * count);
  const steps = Math.min(40_000, 100 * places * pairs);
  for (let step = 0; step < steps; step++) {
    const round = 1 + pick(rounds.length - 1);
    const p = pick(pairs);
    const q = (p + 1 + pick(pairs - 1)) % pairs;
    const heat = 1 - step / steps;
    if (swap(round, p, q) > -heat * Math.log(random())) swap(round, p, q);
  }
  return rounds;
}
