import type { JSX } from "preact";
import type { Board, Meeting } from "../../protocol/tournaments/views.js";
import { MeetingCard, type Contender } from "../shared/play-offs/meeting-card.js";
import { meetingState, roundsOf, totalOf } from "../shared/tournament/meetings.js";
import "../shared/play-offs/play-offs.css";

/** A stepladder, a bracket or a round robin, round by round. */
export function Rounds({ board }: { board: Board }): JSX.Element | null {
  if (board.meetings.length === 0) return null;
  return (
    <div class="bracket">
      {roundsOf(board.meetings).map((meetings) => (
        <section key={meetings[0]!.round} aria-label={meetings[0]!.title}>
          <h2 class="eyebrow">{meetings[0]!.title}</h2>
          {meetings.map((meeting, index) => (
            <Match key={index} meeting={meeting} />
          ))}
        </section>
      ))}
    </div>
  );
}

function contenderOf(side: NonNullable<Meeting["sides"][number]>, winnerId: string | null): Contender {
  const games = side.games.filter((pins) => pins !== null);
  const repeatsTotal = games[0] === side.total;
  return {
    seed: side.seed,
    name: side.name,
    isThrough: side.entryId === winnerId,
    pins: repeatsTotal ? "" : games.join(" "),
    score: totalOf(side),
  };
}

function Match({ meeting }: { meeting: Meeting }): JSX.Element {
  const { sides, winnerId, sheetId, lanes } = meeting;
  return (
    <MeetingCard sides={sides.map((side) => side && contenderOf(side, winnerId))}>
      <small>
        {meetingState(meeting)}{" "}
        {lanes.length > 0 ? (
          <a href={`/follow/${lanes[0]}`}>Follow</a>
        ) : (
          sheetId && <a href={`/sheet/${sheetId}`}>Score sheet</a>
        )}
      </small>
    </MeetingCard>
  );
}
