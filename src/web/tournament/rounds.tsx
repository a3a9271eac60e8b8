import type { JSX } from "preact";
import type { Board, Meeting } from "../../protocol/tournaments/views.js";
import { UNDECIDED, meetingState, roundsOf, totalOf } from "../shared/tournament/meetings.js";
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
            <MeetingCard key={index} meeting={meeting} />
          ))}
        </section>
      ))}
    </div>
  );
}

function MeetingCard({ meeting }: { meeting: Meeting }): JSX.Element {
  const { sides, winnerId, sheetId, lanes } = meeting;
  return (
    <div class="meeting">
      {sides.map((side, index) => {
        const games = side?.games.filter((pins) => pins !== null) ?? [];
        return (
          <p key={index} class={side && side.entryId === winnerId ? "through" : undefined}>
            <span class="muted">{side?.seed}</span>
            {side ? <bdi>{side.name}</bdi> : <span class="muted">{UNDECIDED}</span>}
            <span class="muted">{games[0] !== side?.total && games.join(" ")}</span>
            <b>{totalOf(side)}</b>
          </p>
        );
      })}
      <small>
        {meetingState(meeting)}{" "}
        {lanes.length > 0 ? (
          <a href={`/follow/${lanes[0]}`}>Follow</a>
        ) : (
          sheetId && <a href={`/sheet/${sheetId}`}>Score sheet</a>
        )}
      </small>
    </div>
  );
}
