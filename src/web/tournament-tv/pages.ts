// How a tournament's boards are cut into pages that fit a TV.
import type { Board, Meeting } from "../../protocol/tournaments/views.js";
import { chunksOf } from "../lobby/paging.js";
import { isBye, isWon, roundsOf } from "../shared/tournament/meetings.js";
import { isKnockout } from "../shared/tournament/words.js";

export const ROWS_IN_A_COLUMN = 12;
const MEETINGS_IN_A_COLUMN = 4;
const COLUMNS_OF_MEETINGS = 4;

export interface TvPage {
  board: Board;
  /** The rows that it lists. A ladder lists none. */
  rows?: { offset: number; limit: number };
  /** Its columns of matches, each from one round. */
  columns: Meeting[][];
}

/** A draw that is too large for one page loses its finished rounds, the earliest first. */
function ladderPages(board: Board): TvPage[] {
  const rounds = roundsOf(board.meetings);
  const columnsFrom = (first: number): Meeting[][] =>
    rounds.slice(first).flatMap((round) => chunksOf(round, MEETINGS_IN_A_COLUMN));
  const first = rounds.findIndex((round, index) => columnsFrom(index).length <= COLUMNS_OF_MEETINGS || !isWon(round));
  return chunksOf(columnsFrom(first), COLUMNS_OF_MEETINGS).map((columns) => ({ board, columns }));
}

/** A round robin has the round that is being bowled, or else its last, beside its rows. */
function listPages(board: Board): TvPage[] {
  const rounds = roundsOf(board.meetings.filter((meeting) => !isBye(meeting)));
  const round =
    rounds.find((meetings) => meetings.some(({ winnerId, level }) => !winnerId && !level)) ??
    rounds[rounds.length - 1] ??
    [];
  const beside = chunksOf(round, MEETINGS_IN_A_COLUMN);
  const limit = ROWS_IN_A_COLUMN * (beside.length > 0 ? 1 : 2);
  const lists = Math.ceil(board.entries / limit);
  return Array.from({ length: Math.max(lists, beside.length) }, (_, index) => ({
    board,
    rows: { offset: (index % lists) * limit, limit },
    columns: beside.length > 0 ? [beside[index % beside.length]!] : [],
  }));
}

export const pagesOf = (boards: Board[]): TvPage[] =>
  boards.flatMap((board) => (isKnockout(board) ? ladderPages(board) : listPages(board)));
