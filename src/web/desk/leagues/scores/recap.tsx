import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../../../protocol/leagues/match.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { matchText } from "../../../shared/ui/league-words.js";
import { Link } from "../../../shared/ui/route.js";
import type { Office } from "../office.js";
import { NoMatches, useWeek, WeekHeading } from "../week.js";
import { SideRecap } from "./recap-side.js";

function Matches({ office, matches }: { office: Office; matches: Match[] }): JSX.Element {
  // The typist has moved on by the time that a team is refused, so refusals are also kept in sight down here.
  const [refused, setRefused] = useState<string[]>([]);
  const note = (team: string, failed: boolean): void =>
    setRefused((teams) => [...teams.filter((other) => other !== team), ...(failed ? [team] : [])]);

  return (
    <div class="stack recaps">
      {matches.map((match) => (
        <section key={match.id}>
          <p class="eyebrow">{matchText(match)}</p>
          <div class="recap-sides">
            {match.sides.map(({ teamId, team }, index) => (
              <SideRecap
                key={teamId}
                office={office}
                match={match}
                index={index}
                onOutcome={(failed) => note(team, failed)}
              />
            ))}
          </div>
        </section>
      ))}
      {refused.length > 0 && <p class="unsaved">Not saved: {refused.join(", ")}. The reason is under their scores.</p>}
      <div class="buttons">
        <a class="button primary" href={`/leagues/${office.id}?week=${matches[0]?.week}`} data-stop>
          See the standings
        </a>
        <Link class="button" to={`${office.home}?week=${matches[0]?.week}`}>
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
      <WeekHeading office={office} week={week} />
      <p class="hint">
        Type each game and press <kbd>Enter</kbd>. After a team’s last game it is saved, and you are at the next team.
        Type <kbd>a</kbd> for absent, <kbd>v</kbd> for vacant, <kbd>i73</kbd> for a game not all bowled and{" "}
        <kbd>p167</kbd> for a pacer. A blank is not bowled yet.
      </p>
      {matches?.length === 0 && <NoMatches office={office} week={week} />}
      {matches && matches.length > 0 && <Matches key={week.week} office={office} matches={matches} />}
    </>
  );
}
