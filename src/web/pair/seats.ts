// A pair's bowlers in one game, with what this phone has typed but not yet sent.
import type { SquadSheet } from "../../protocol/tournaments/views.js";
import type { Unsent } from "../shared/typing/outbox.js";

export type Pair = SquadSheet["pairs"][number];

/** One score, as it was typed. */
export interface Typed {
  entryId: string;
  seat: number;
  game: number;
  name: string;
  pins: number | null;
  was: number | null;
}

export interface Seat extends Omit<Typed, "was"> {
  lane: number;
  handicap: number;
  /** It is being bowled on a console, or was, so it is not typed here. */
  fixed: boolean;
  waiting: boolean;
}

export const keyOf = ({ entryId, seat, game }: Pick<Typed, "entryId" | "seat" | "game">): string =>
  `${entryId}.${seat}.${game}`;

export const needsScore = ({ pins, fixed }: Seat): boolean => pins === null && !fixed;

export function seatsIn(pair: Pair, stage: number, game: number, unsent: Unsent<Typed>[]): Seat[] {
  const entries = pair.entries.filter(({ withdrawn }) => !withdrawn);
  return entries.flatMap(({ id: entryId, name, bowlers, handicaps, lanes, scores }) =>
    handicaps.map((handicap, seat) => {
      const saved = scores.find((score) => score.stage === stage && score.game === game && score.seat === seat);
      const place = { entryId, seat, game };
      const typed = unsent.filter((one) => !one.refusal && keyOf(one) === keyOf(place)).pop();
      return {
        ...place,
        // A Baker team has one seat for all its bowlers.
        name: handicaps.length === bowlers.length ? bowlers[seat]!.name : name,
        pins: (typed ?? saved)?.pins ?? null,
        lane: lanes[game - 1]!,
        handicap,
        fixed: Boolean(saved?.sheetId),
        waiting: typed !== undefined,
      };
    }),
  );
}
