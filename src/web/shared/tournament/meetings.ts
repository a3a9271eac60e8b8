// The matches of a stepladder, a bracket or a round robin.
import { dotted } from "../../../protocol/sharing/words.js";
import type { Meeting } from "../../../protocol/tournaments/views.js";
import { lanesText } from "../sheet/reading.js";

/** An entry with no opponent has won without bowling. */
export const isBye = ({ sides, winnerId }: Meeting): boolean =>
  sides.length < 2 || (winnerId !== null && sides.includes(null));

export const isSettled = (meeting: Meeting): boolean => meeting.winnerId !== null || meeting.level || isBye(meeting);

export function roundsOf(meetings: Meeting[]): Meeting[][] {
  const rounds = [...new Set(meetings.map(({ round }) => round))];
  return rounds.map((round) => meetings.filter((meeting) => meeting.round === round));
}

export const meetingState = ({ lanes, level }: Meeting): string =>
  dotted(lanes.length > 0 && `On ${lanesText(lanes).toLowerCase()}`, level && "Level");

export const totalOf = (side: Meeting["sides"][number]): number | undefined =>
  side?.games.some((pins) => pins !== null) ? side.total : undefined;

export const emptySideText = (meeting: Meeting): string => (isBye(meeting) ? "Bye" : "To be decided");
