// How a followed bowler stands in each event of a tournament that they have entered.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { dotted } from "../../protocol/sharing/words.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import type { Board, BoardRow } from "../../protocol/tournaments/views.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { usePolled, useReloads } from "../shared/api/use-polled.js";
import { leaderboardPath } from "../shared/sheet/tournament.js";
import { boardTitle, isKnockout, needsText, rankText } from "../shared/tournament/words.js";

/** Other lanes move a bowler's place, and this page hears only its own. */
const REFRESH_MS = 5000;

export interface Following {
  bowlerId: string;
  sheet: Sheet | null;
}

export function EventPlaces({ id, ...following }: Following & { id: string }): VNode {
  const events = usePolled("GET /tournaments/{id}", { id })?.events ?? [];
  return (
    <>
      {events.map((event) => (
        <Place key={event.id} id={id} event={event.id} {...following} />
      ))}
    </>
  );
}

function headlineOf(board: Board, row: BoardRow): string {
  if (row.withdrawn) return "Withdrawn";
  if (board.champions.length > 0 && row.place === 1) return "Champion";
  if (isKnockout(board) && board.status !== "over") {
    const own = board.meetings.filter(({ sides }) => sides.some((side) => side?.entryId === row.entryId)).pop();
    if (own?.winnerId && own.winnerId !== row.entryId) return `Out: ${own.title}`;
    if (own) return `${own.lanes.length > 0 ? "Bowling" : "Next"}: ${own.title}`;
  }
  if (row.place === null) return "Entered";
  return `${rankText({ ...row, place: row.place })}${board.byPace ? " on pace" : ""}`;
}

interface PlaceProps extends Following {
  id: string;
  event: string;
  /** By default the one being bowled. */
  stage?: number;
}

function Place(props: PlaceProps): VNode | null {
  const { id, event, stage, bowlerId, sheet } = props;
  const cause = sheet?.tournament?.eventId === event ? `${sheet.id} ${sheet.version}` : undefined;
  const given = { id, event, query: { bowlerId, stage } };
  const { answer: board, error, reload } = useAnswer("GET /tournaments/{id}/events/{event}/board", given, cause);
  const row = board?.rows[0];
  useReloads(reload, error);
  useEffect(() => {
    if (!row || stage) return;
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [row === undefined]);
  if (!board) return null;
  // Whoever missed a cut keeps the place that they had before it.
  if (!row) return board.stage > 1 ? <Place {...props} stage={board.stage - 1} /> : null;

  const facts = dotted(
    row.frames > 0 && !isKnockout(board) && `Total ${row.total}`,
    row.pace !== null && `Pace ${row.pace}`,
    !row.onLanes && row.lane !== null && `Next on lane ${row.lane}`,
  );
  return (
    <section class="panel next-night" aria-label={`Place in ${board.event}`}>
      <div class="heading">
        <div>
          <h2 class="eyebrow">{boardTitle(board)}</h2>
          <p class="turn-name">{headlineOf(board, row)}</p>
        </div>
        <a href={leaderboardPath({ id, eventId: event, stage: board.stage })}>Leaderboard</a>
      </div>
      {(facts || needsText(row)) && (
        <p>
          {facts} <b class="still-needed">{needsText(row)}</b>
        </p>
      )}
    </section>
  );
}
