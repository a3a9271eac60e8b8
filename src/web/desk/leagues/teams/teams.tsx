import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueBowler, LeagueTeam } from "../../../../protocol/leagues/league.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { SelectField } from "../../../shared/ui/forms/fields.js";
import { Link } from "../../../shared/ui/route.js";
import { raised } from "../../raised.js";
import { weekChoices, type Office } from "../office.js";
import { AddMemberForm, MemberForm } from "./member-forms.js";
import { NewTeamForm, TeamForm } from "./team-forms.js";

interface RosterProps {
  office: Office;
  /** Null for the substitutes. */
  team: LeagueTeam | null;
  bowlers: LeagueBowler[];
  fromWeek: number;
}

function Roster({ office, team, bowlers, fromWeek }: RosterProps): JSX.Element {
  const title = team?.name ?? "Substitutes";
  const largest = office.league.rules.eligibility.rosterSize ?? Infinity;
  const vacancies = team ? office.league.teamSize - bowlers.length : 0;

  function raise(index: number): Promise<unknown> {
    const order = raised(bowlers, index);
    return office.change("PATCH /leagues/{id}/teams/{teamId}", {
      id: office.id,
      teamId: team!.id,
      body: {
        fromWeek,
        bowlers: order.map(({ id }) => ({ bowlerId: id })),
        was: { bowlers: bowlers.map(({ id }) => id) },
      },
    });
  }

  return (
    <section class="panel stack roster" aria-label={title}>
      <div class="title-row">
        <h2>
          {team && <span class="muted">{team.number}</span>} <bdi>{title}</bdi>{" "}
          {team?.division && <span class="badge">{team.division}</span>}{" "}
          {team?.withdrawnFrom && <span class="badge">Withdrawn from week {team.withdrawnFrom}</span>}
        </h2>
        {team && (
          <DialogButton label="Edit" title={`Edit ${title}`}>
            {(close) => <TeamForm office={office} team={team} fromWeek={fromWeek} onDone={close} />}
          </DialogButton>
        )}
      </div>
      <ol class="records">
        {bowlers.map((bowler, index) => (
          <li key={bowler.id}>
            <span>
              <bdi>{bowler.name}</bdi>
              <small>
                {[
                  bowler.enteringAverage === null ? "No entering average" : `Enters at ${bowler.enteringAverage}`,
                  bowler.group,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            <div class="buttons">
              {team && index > 0 && (
                <ActionButton title={`Move ${bowler.name} up`} onAct={() => raise(index)}>
                  ↑
                </ActionButton>
              )}
              <DialogButton label="Edit" title={`Edit ${bowler.name}`}>
                {(close) => (
                  <MemberForm
                    office={office}
                    bowler={bowler}
                    teamId={team?.id ?? ""}
                    fromWeek={fromWeek}
                    onDone={close}
                  />
                )}
              </DialogButton>
            </div>
          </li>
        ))}
      </ol>
      {vacancies > 0 && <p class="hint">{vacancies === 1 ? "1 place is" : `${vacancies} places are`} vacant.</p>}
      {team && bowlers.length > largest && <p class="caution">The rules allow a roster of {largest}.</p>}
      <AddMemberForm office={office} teamId={team?.id ?? null} fromWeek={fromWeek} />
    </section>
  );
}

export function TeamsTab({ office }: { office: Office }): JSX.Element {
  const [fromWeek, setFromWeek] = useState(office.league.nextWeek);
  const rosters = useAnswer("GET /leagues/{id}", { id: office.id, query: { week: fromWeek } }, office.version).answer;

  return (
    <>
      <div class="title-row">
        <SelectField
          label="Rosters from"
          hint="A change takes effect from this week, and leaves earlier weeks alone."
          name="fromWeek"
          value={fromWeek}
          onChange={setFromWeek}
          choices={weekChoices(office.league)}
        />
        <DialogButton label="Add a team" class="primary">
          {(close) => <NewTeamForm office={office} fromWeek={fromWeek} onDone={close} />}
        </DialogButton>
      </div>
      {rosters?.teams.length === 0 && (
        <p>
          No teams yet. Add them one by one, or <Link to={`${office.home}/files`}>import a roster</Link>.
        </p>
      )}
      {rosters && (
        <div class="columns rosters">
          {rosters.teams.map((team) => (
            <Roster key={team.id} office={office} team={team} bowlers={team.bowlers} fromWeek={fromWeek} />
          ))}
          <Roster office={office} team={null} bowlers={rosters.substitutes} fromWeek={fromWeek} />
        </div>
      )}
    </>
  );
}
