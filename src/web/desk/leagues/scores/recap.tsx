import type { JSX } from "preact";
import type { Match } from "../../../../protocol/leagues/match.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { matchText } from "../../../shared/ui/league-words.js";
import { Link } from "../../../shared/ui/route.js";
import type { Office } from "../office.js";
import { useBreaches } from "../rulings/breaches.js";
import { NoMatches, useWeek, WeekHeading } from "../week.js";
import { SideRecap } from "./recap-side.js";
import { useTyping, type Typed } from "./typing.js";
import { UnsavedScores } from "./unsaved-scores.js";

function Matches({ office, week, matches }: { office: Office; week: number; matches: Match[] }): JSX.Element {
  const breaches = useBreaches(office) ?? [];
  const typing = useTyping(office, week, matches);
  const teamsThat = (fits: (typed: Typed) => unknown): string =>
    typing.sides
      .filter((typed) => typed.unsaved && fits(typed))
      .map(({ side }) => side.team)
      .join(", ");
  // The typist has moved on by the time that a team is refused or must wait, so both are kept in sight down here.
  const refused = teamsThat(({ state }) => state.fault);
  const waiting = teamsThat(({ state }) => state.waiting);

  return (
    <div class="stack recaps">
      {matches.map((match) => (
        <section key={match.id}>
          <p class="eyebrow">{matchText(match)}</p>
          <div class="recap-sides">
            {typing.sides
              .filter((typed) => typed.match === match)
              .map((typed) => (
                <SideRecap key={typed.key} office={office} typing={typing} typed={typed} breaches={breaches} />
              ))}
          </div>
        </section>
      ))}
      {(refused || waiting) && (
        <p class="unsaved">
          {refused ? `Not saved: ${refused}. The reason is under their scores.` : `Waiting for your OK: ${waiting}.`}
          {waiting && (
            <button type="button" data-stop onClick={() => typing.review()}>
              See what changes, and save
            </button>
          )}
        </p>
      )}
      <div class="buttons">
        <a class="button primary" href={`/leagues/${office.id}?week=${week}`} data-stop>
          See the standings
        </a>
        <Link class="button" to={`${office.home}?week=${week}`}>
          Print, forfeits and dates
        </Link>
      </div>
    </div>
  );
}

export function RecapTab({ office }: { office: Office }): JSX.Element {
  const { week, error } = useWeek(office);
  const inWeek = week ? { id: office.id, query: { week: week.week } } : null;
  const matches = useAnswer("GET /leagues/{id}/matches", inWeek, office.version).answer;
  if (!week) return <Problem message={error?.message} />;

  return (
    <>
      <UnsavedScores except={{ leagueId: office.id, week: week.week }} />
      <WeekHeading office={office} week={week} />
      <p class="hint">
        Type each game and press <kbd>Enter</kbd>. After a team’s last game it is saved, and you are at the next team.
        Type <kbd>a</kbd> for absent, <kbd>v</kbd> for vacant, <kbd>i73</kbd> for a game not all bowled and{" "}
        <kbd>p167</kbd> for a pacer. <kbd>x170</kbd> counts only in the average, and <kbd>d120</kbd> is a vacancy with
        no handicap. A blank is not bowled yet. If you hear a tone, look up: that was no score, and typing has stopped.
      </p>
      {matches?.length === 0 && <NoMatches office={office} week={week} />}
      {matches && matches.length > 0 && <Matches key={week.week} office={office} week={week.week} matches={matches} />}
    </>
  );
}
