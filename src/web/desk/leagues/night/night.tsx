import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScheduleWeek, Started } from "../../../../protocol/leagues/league.js";
import { api } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { useTopic } from "../../../shared/live/hooks.js";
import { Champion } from "../../../shared/play-offs/bracket.js";
import { bowlingDay } from "../../../shared/ui/days.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { Link } from "../../../shared/ui/route.js";
import { StillWaiting } from "../../still-waiting.js";
import { isAhead, isBehind } from "../dates.js";
import type { Office } from "../office.js";
import { useBreaches } from "../rulings/breaches.js";
import { awaitsPairings, NoMatches, useWeek, WeekHeading } from "../week.js";
import { Absences } from "./absences.js";
import { StartWeekForm } from "./match-forms.js";
import { isOnLanes, MatchRow } from "./match-row.js";
import { RecapCount } from "./recap-state.js";
import { SayOut } from "./say-out.js";
import { SendStandings } from "./send-standings.js";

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
    <section class="buttons printing" aria-label="Print">
      <span class="muted">Print</span>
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
    </section>
  );
}

export function NightTab({ office }: { office: Office }): JSX.Element {
  const { week, error } = useWeek(office);
  const inWeek = week ? { id: office.id, query: { week: week.week } } : null;
  const matches = useAnswer("GET /leagues/{id}/matches", inWeek, office.version).answer;
  const lanes = useTopic("centre").view?.lanes ?? [];
  const champion = useTopic(`league:${office.id}`).view?.champion;
  const codes = useAnswer("GET /leagues/{id}/match-keys", { id: office.id }).answer ?? [];
  const links = useAnswer("GET /leagues/{id}/bowler-links", { id: office.id }).answer;
  const breaches = useBreaches(office) ?? [];
  const [leftOut, setLeftOut] = useState<Started["waiting"]>([]);
  if (!week) return <Problem message={error?.message} />;

  async function start(body?: { date: string }): Promise<void> {
    setLeftOut([]);
    setLeftOut((await api("POST /leagues/{id}/weeks/{week}/start", { id: office.id, week: week!.week, body })).waiting);
    office.reload();
  }

  const isDue = week.date <= bowlingDay() || week.status !== "upcoming";
  const signs = (matches ?? []).some(
    ({ id, sealed, sides }) =>
      sealed || sides.some(({ signed }) => signed) || (isDue && codes.some(({ matchId }) => matchId === id)),
  );
  const waiting = week.matches.some(
    (match) =>
      match.date === week.date &&
      !isOnLanes(match, lanes) &&
      (match.status === "upcoming" || match.status === "partial"),
  );
  const offItsNight = isAhead(office.league, week) || isBehind(office.league, week);
  return (
    <>
      <WeekHeading office={office} week={week} />
      <MakeUps office={office} before={week.week} />
      <Absences office={office} week={week.week} />
      {champion && <Champion team={champion.team} />}
      {week.matches.length === 0 || awaitsPairings(week) ? (
        <NoMatches office={office} week={week} />
      ) : (
        <>
          <div class="buttons">
            {waiting && offItsNight && (
              <DialogButton label={`Start week ${week.week} on the lanes`} class="primary">
                {(close) => <StartWeekForm week={week} onStart={(date) => start({ date }).then(close)} />}
              </DialogButton>
            )}
            {waiting && !offItsNight && (
              <ActionButton class="primary" onAct={() => start()}>
                Start week {week.week} on the lanes
              </ActionButton>
            )}
            <Link class="button" to={`${office.home}/scores?week=${week.week}`}>
              {week.status === "finished" ? "Correct the scores" : "Type the scores"}
            </Link>
            {links?.bowlers.some(({ link }) => link !== "none") && <SayOut office={office} matches={matches ?? []} />}
            {!!links?.readers && (week.status !== "upcoming" || office.league.week < week.week) && (
              <SendStandings readers={links.readers} office={office} week={Math.min(week.week, office.league.week)} />
            )}
            <Printing office={office} week={week} />
          </div>
          <StillWaiting
            floor={lanes}
            waiting={leftOut.filter(({ matchId }) =>
              week.matches.some((match) => match.id === matchId && !match.sheetId),
            )}
          />
          {signs && <RecapCount matches={matches!} />}
          <ul class="records">
            {matches?.map((match) => (
              <MatchRow
                key={match.id}
                office={office}
                match={match}
                lanes={lanes}
                signs={signs}
                breaches={breaches.filter(({ matchId }) => matchId === match.id)}
              />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
