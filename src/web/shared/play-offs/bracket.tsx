import type { JSX } from "preact";
import type { PlayOffs } from "../../../protocol/leagues/play-offs.js";
import { printPoints } from "../../../protocol/sport.js";
import { MeetingCard, type Contender } from "./meeting-card.js";
import "./play-offs.css";

type Meeting = PlayOffs["meetings"][number];
type Side = NonNullable<Meeting["sides"][number]>;

export function Champion({ team, title = "Champions" }: { team: string; title?: string }): JSX.Element {
  return (
    <p class="champion">
      <span class="eyebrow">{title}</span> <bdi>{team}</bdi>
    </p>
  );
}

/** What stands between the league and its champion. */
export function Ties({ playOffs: { ties, flags } }: { playOffs: PlayOffs }): JSX.Element {
  return (
    <>
      {ties.map(({ title, teams }) => (
        <p key={title}>
          {teams.map(({ team }) => team).join(" and ")} are tied for first place in {title}, until a roll-off.
        </p>
      ))}
      {flags.map((flag) => (
        <p class="caution" key={flag}>
          {flag}
        </p>
      ))}
    </>
  );
}

function Match({ meeting: { sides, winnerId, week, level } }: { meeting: Meeting }): JSX.Element {
  const contenderOf = ({ teamId, team, seed, pins, points }: Side): Contender => ({
    seed,
    name: team,
    isThrough: teamId === winnerId,
    pins: String(pins || ""),
    score: points === null ? undefined : printPoints(points),
  });
  return (
    <MeetingCard sides={sides.map((side) => side && contenderOf(side))}>
      {week && (
        <small class="muted">
          Week {week}
          {level && ": level, until a roll-off"}
        </small>
      )}
    </MeetingCard>
  );
}

export function Bracket({
  playOffs: { meetings, seeds, seeded, seasonOver, ties },
}: {
  playOffs: PlayOffs;
}): JSX.Element {
  if (!seeded && ties.length > 0) return <p class="muted">The play-offs are drawn once that is settled.</p>;
  if (seeds.length === 0)
    return <p class="muted">Who is on course for the play-offs shows here after the first night.</p>;
  const titles = [...new Set(meetings.map(({ title }) => title))];
  return (
    <>
      {!seeded && !seasonOver && <p class="muted">If the season ended now:</p>}
      <div class="bracket">
        {titles.map((title) => (
          <section key={title} aria-label={title}>
            <h3 class="eyebrow">{title}</h3>
            {meetings
              .filter((meeting) => meeting.title === title)
              .map((meeting, index) => (
                <Match key={index} meeting={meeting} />
              ))}
          </section>
        ))}
      </div>
      <ol class="seeds" aria-label="Seeds">
        {seeds.map(({ teamId, team, reason }) => (
          <li key={teamId}>
            <bdi>{team}</bdi> <span class="muted">{reason}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
