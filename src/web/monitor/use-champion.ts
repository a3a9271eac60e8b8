import type { Sheet } from "../../protocol/sheets/sheet.js";
import { useTopic } from "../shared/live/hooks.js";

/** Who has won a tournament's event, if it was decided on this sheet: in its last match, or in a roll-off after that. */
export function useChampion({ id, tournament, match }: Sheet): string | undefined {
  // A squad's pairs decide nothing alone, and there are many of them to keep off the topic.
  const mayDecide = tournament && (match || !tournament.squadId);
  const { view } = useTopic(mayDecide ? `tournament:${tournament.id}` : null);
  const board = view?.boards.find(({ eventId }) => eventId === tournament?.eventId);
  if (board?.kind !== "stepladder" && board?.kind !== "bracket") return undefined;

  const final = board.meetings[board.meetings.length - 1];
  const decider = final?.level ? board.rollOffs[board.rollOffs.length - 1] : final;
  return decider?.sheetId === id ? board.champions[0] : undefined;
}
