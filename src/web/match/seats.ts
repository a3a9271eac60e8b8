// A team's games as this phone shows them: what the server has, with what is still on its way laid over it.
import type { MatchLine } from "../../protocol/leagues/match.js";
import type { OneScore, Recap } from "../../protocol/leagues/recap.js";
import type { Who } from "../shared/recap/bowler-picker.js";
import type { Unsent } from "../shared/typing/outbox.js";
import type { Typed } from "./typed.js";

/** One slot of one game. */
export interface Seat {
  who: Who;
  /** Missing until the server knows that this bowler is in the match. */
  line?: MatchLine;
  typed: string;
  /** Missing while the server has yet to work it out, as for an absence. */
  pins?: number;
  waiting: boolean;
  /** Bowled ball by ball, or on another day, so not for a phone to change. */
  fixed: boolean;
  /** What this phone last knew the server to have, or to be about to get. */
  was: NonNullable<OneScore["was"]>;
}

export const placeOf = (side: number, game: number, slot: number): string => `${side} ${game} ${slot}`;

export const nameOf = ({ name }: Pick<Who, "name">): string => name ?? "Vacant";

export const isVacant = ({ who }: Seat): boolean => who.name === undefined;

const asSeen = ({ bowlerId, newcomer }: Who, typed: string): Seat["was"] => ({ bowlerId, newcomer, typed });

export function seatsOf(recap: Recap, side: number, unsent: Unsent<Typed>[]): Seat[][] {
  const { lines, date } = recap.match.sides[side - 1]!;
  const day = date ?? recap.match.date;
  const onTheirWay = new Map(
    unsent.filter(({ refusal }) => !refusal).map((one) => [placeOf(one.side, one.game, one.slot), one.body]),
  );
  const rows = recap.sides[side - 1]!.seats;
  /** By slot. A substitute of whom the server does not know yet is expected to go on. */
  const newcomers = new Map<number, Who>();
  /** Slots that somebody has turned up for. The server will clear the absences that follow. */
  const attended = new Set<number>();

  function seatAt(game: number, slot: number, held: MatchLine): Seat {
    const sent = onTheirWay.get(placeOf(side, game, slot));
    const result = held.games[game - 1];
    const saved = result?.slot === slot ? result : undefined;
    const isMissed = saved?.kind === "absent" || saved?.kind === "vacant";
    const changesHands = held !== lines[rows[game - 2]?.[slot - 1] ?? -1];
    if (!isMissed || changesHands) attended.delete(slot);
    if (sent) {
      const { score, was, bowlerId = null, ...person } = sent;
      const typed = String(score ?? "");
      const who = { bowlerId, ...person };
      const isNew = bowlerId === null || bowlerId !== held.bowlerId;
      const pins = /^\d+$/.test(typed) ? Number(typed) : undefined;
      if (isNew) newcomers.set(slot, who);
      else newcomers.delete(slot);
      if (isNew || (isMissed && pins !== undefined)) attended.add(slot);
      return { who, line: lineOf(who), typed, pins, waiting: true, fixed: false, was: asSeen(who, typed) };
    }
    const scored = attended.has(slot) ? undefined : saved;
    if (scored || changesHands) newcomers.delete(slot);
    const who = newcomers.get(slot) ?? { bowlerId: held.bowlerId, name: held.bowlerId ? held.name : undefined };
    return {
      who,
      line: newcomers.has(slot) ? lineOf(who) : held,
      typed: scored?.typed ?? "",
      pins: scored?.total,
      waiting: false,
      fixed: scored !== undefined && (scored.onLanes || scored.date !== day),
      was: asSeen(who, saved?.typed ?? ""),
    };
  }

  const lineOf = ({ bowlerId }: Who): MatchLine | undefined =>
    lines.find((line) => bowlerId !== null && line.bowlerId === bowlerId);

  return rows.map((row, game) => row.map((line, slot) => seatAt(game + 1, slot + 1, lines[line]!)));
}

export const needsScore = (seat: Seat): boolean => seat.typed === "" && !isVacant(seat);
