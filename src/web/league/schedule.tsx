import type { JSX } from "preact";
import type { ScheduleWeek } from "../../protocol/leagues/league.js";
import { usePolled } from "../shared/api/use-polled.js";
import { printPoints } from "../../protocol/sport.js";
import { dateText } from "../shared/sheet/reading.js";
import { matchTitle, weekKindText } from "../shared/ui/league-words.js";
import { Link } from "../shared/ui/route.js";
import type { Viewing } from "./viewing.js";

function Week({ path, week, open }: { path: string; week: ScheduleWeek; open: boolean }): JSX.Element {
  return (
    <details class="panel week" open={open}>
      <summary class="eyebrow">
        <b>Week {week.week}</b> · {dateText(week.date)}
        {weekKindText(week) && ` · ${weekKindText(week)}`}
      </summary>
      {week.matches.length === 0 && <span class="muted">The pairings are not set yet.</span>}
      {week.matches.map((match) => (
        <p key={match.id} class="fixture">
          <span class="muted">{match.lanes.join("–")}</span>
          <span>
            {matchTitle(match)}{" "}
            <small class="muted">
              {match.status === "postponed" ? "Postponed" : match.date !== week.date && dateText(match.date)}
            </small>
          </span>
          <b>
            {(match.status === "finished" || match.status === "partial") &&
              match.sides.map(({ points }) => printPoints(points)).join("–")}
          </b>
        </p>
      ))}
      {week.matches.length > 0 && <Link to={`${path}/recaps?week=${week.week}`}>Recaps of week {week.week}</Link>}
    </details>
  );
}

export function ScheduleTab({ viewing: { league, path, version } }: { viewing: Viewing }): JSX.Element {
  const weeks = usePolled("GET /leagues/{id}/schedule", { id: league.id }, version) ?? [];
  const groups = [
    ["Still to bowl", weeks.filter(({ status }) => status !== "finished")],
    ["Bowled", weeks.filter(({ status }) => status === "finished").reverse()],
  ] as const;
  // A whole season of matches is too long for a phone, so there only the week at hand starts open.
  const hasRoom = matchMedia("(min-width: 1000px)").matches;
  const atHand = weeks.find(({ week, status }) => week >= league.week && status !== "finished");
  return (
    <>
      {league.holidays.length > 0 && (
        <p class="muted">No bowling on {league.holidays.map((date) => dateText(date)).join("; ")}.</p>
      )}
      <p>
        <a href={`/print${path}/schedule`}>The season on one page, to print</a>
      </p>
      {groups.map(
        ([title, group]) =>
          group.length > 0 && (
            <section key={title}>
              <h2>{title}</h2>
              <div class="halves weeks">
                {group.map((week) => (
                  <Week key={week.week} path={path} week={week} open={hasRoom || week === atHand} />
                ))}
              </div>
            </section>
          ),
      )}
    </>
  );
}
