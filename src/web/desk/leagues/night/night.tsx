import type { JSX } from "preact";
import type { ScheduleWeek } from "../../../../protocol/leagues/league.js";
import type { Match } from "../../../../protocol/leagues/match.js";
import { api } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { useTopic } from "../../../shared/live/hooks.js";
import { pointsText } from "../../../shared/sheet/reading.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { matchText, matchTitle } from "../../../shared/ui/league-words.js";
import { Link } from "../../../shared/ui/route.js";
import { isAhead, isBehind } from "../dates.js";
import { notesOn } from "../match-notes.js";
import type { Office } from "../office.js";
import { awaitsPairings, NoMatches, useWeek, WeekHeading } from "../week.js";
import { ForfeitForm, StartMatchForm, StartWeekForm, WhenForm } from "./match-forms.js";

function MatchRow({ office, match, onLanes }: { office: Office; match: Match; onLanes: boolean }): JSX.Element {
  const title = matchTitle(match);
  const scored = match.status === "partial" || match.status === "finished";
  return (
    <li>
      <span>
        <b>{title}</b>{" "}
        {scored && <span class="badge">{match.sides.map(({ points }) => pointsText(points)).join(" – ")}</span>}
        <small>{matchText(match)}</small>
        {match.sides
          .flatMap((_, index) => notesOn(match, index))
          .map((note) => (
            <small key={note}>{note}</small>
          ))}
      </span>
      <div class="buttons">
        {match.sheetId && (
          <a class="button" href={`/console/${match.lanes[0]}?sheet=${match.sheetId}`}>
            Console
          </a>
        )}
        {match.status !== "finished" && !onLanes && (
          <DialogButton label="Start" title={`Start ${title}`}>
            {(close) => <StartMatchForm office={office} match={match} onDone={close} />}
          </DialogButton>
        )}
        <DialogButton label="Date and lanes" title={`Date and lanes: ${title}`}>
          {(close) => <WhenForm office={office} match={match} onDone={close} />}
        </DialogButton>
        <DialogButton label="Forfeit" title={`Forfeit: ${title}`}>
          {(close) => <ForfeitForm office={office} match={match} onDone={close} />}
        </DialogButton>
      </div>
    </li>
  );
}

function MakeUps({ office, before }: { office: Office; before: number }): JSX.Element {
  const { unfinished = [] } = useAnswer("GET /leagues/{id}/standings", { id: office.id }, office.version).answer ?? {};
  const due = unfinished.filter(({ week, postponed }) => postponed && week < before);
  return (
    <>
      {due.map(({ matchId, week, teams }) => (
        <p key={matchId}>
          Still to be made up:{" "}
          <Link to={`${office.home}?week=${week}`}>
            {teams.join(" v ")}, week {week}
          </Link>
        </p>
      ))}
    </>
  );
}

function Printing({ office, week }: { office: Office; week: ScheduleWeek }): JSX.Element {
  const print = `/print/leagues/${office.id}`;
  const standingsWeek = Math.min(week.week, office.league.week);
  return (
    <section class="panel">
      <h3>Print</h3>
      <div class="buttons">
        <a class="button" href={`${print}/standings?week=${standingsWeek}`}>
          Standing sheet, week {standingsWeek}
        </a>
        <a class="button" href={`${print}/recap?week=${week.week}&blank=true`}>
          Blank recaps
        </a>
        {week.status !== "upcoming" && (
          <a class="button" href={`${print}/recap?week=${week.week}`}>
            Recaps with scores
          </a>
        )}
      </div>
    </section>
  );
}

export function NightTab({ office }: { office: Office }): JSX.Element {
  const { week, error } = useWeek(office);
  const inWeek = week ? { id: office.id, query: { week: week.week } } : null;
  const matches = useAnswer("GET /leagues/{id}/matches", inWeek, office.version).answer;
  const lanes = useTopic("centre").view?.lanes ?? [];
  if (!week) return <Problem message={error?.message} />;

  const isOnLanes = ({ sheetId }: Pick<Match, "sheetId">): boolean => lanes.some(({ sheet }) => sheet?.id === sheetId);
  const waiting = week.matches.some(
    (match) =>
      match.date === week.date && !isOnLanes(match) && (match.status === "upcoming" || match.status === "partial"),
  );
  const offItsNight = isAhead(office.league, week) || isBehind(office.league, week);
  return (
    <>
      <WeekHeading office={office} week={week} />
      <MakeUps office={office} before={week.week} />
      {week.matches.length === 0 || awaitsPairings(week) ? (
        <NoMatches office={office} week={week} />
      ) : (
        <>
          <div class="buttons">
            {waiting && offItsNight && (
              <DialogButton label={`Start week ${week.week} on the lanes`} class="primary">
                {(close) => <StartWeekForm office={office} week={week} onDone={close} />}
              </DialogButton>
            )}
            {waiting && !offItsNight && (
              <ActionButton
                class="primary"
                onAct={() =>
                  api("POST /leagues/{id}/weeks/{week}/start", { id: office.id, week: week.week }).then(office.reload)
                }
              >
                Start week {week.week} on the lanes
              </ActionButton>
            )}
            <Link class="button" to={`${office.home}/scores?week=${week.week}`}>
              {week.status === "finished" ? "Correct the scores" : "Type the scores"}
            </Link>
          </div>
          <ul class="records">
            {matches?.map((match) => (
              <MatchRow key={match.id} office={office} match={match} onLanes={isOnLanes(match)} />
            ))}
          </ul>
          <Printing office={office} week={week} />
        </>
      )}
    </>
  );
}
