// The matches of a stepladder, a bracket or a round robin.
import { dotted } from "../../../protocol/sharing/words.js";
import type { Meeting } from "../../../protocol/tournaments/views.js";
import { lanesText } from "../sheet/reading.js";

/** In a round robin of an odd number, one entry bowls alone. A bracket's byes are not listed. */
export const isBye = ({ sides }: Meeting): boolean => sides.length < 2;

/** A stepladder's or a bracket's round, in which a level match waits for its roll-off. */
export const isWon = (round: Meeting[]): boolean => round.every(({ winnerId }) => winnerId !== null);

export function roundsOf(meetings: Meeting[]): Meeting[][] {
  const rounds = [...new Set(meetings.map(({ round }) => round))];
  return rounds.map((round) => meetings.filter((meeting) => meeting.round === round));
}

export const meetingState = ({ lanes, level, sides }: Meeting): string =>
  dotted(
    lanes.length > 0 && `On ${lanesText(lanes).toLowerCase()}`,
    level && "Level",
    sides.length < 2 && "No opponent",
  );

export const totalOf = (side: Meeting["sides"][number]): number | undefined =>
  side?.games.some((pins) => pins !== null) ? side.total : undefined;

export const UNDECIDED = "To be decided";
