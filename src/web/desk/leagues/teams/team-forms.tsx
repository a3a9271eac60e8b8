import type { JSX } from "preact";
import type { LeagueTeam } from "../../../../protocol/leagues/league.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { ConfirmButton } from "../../../shared/ui/forms/dialog.js";
import { bind, useDraft } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { CheckField, NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";

const NOTHING_CARRIED = { won: 0, lost: 0, unearned: 0, scratchPins: 0, handicapPins: 0 };

interface TeamProps {
  office: Office;
  fromWeek: number;
  onDone: () => void;
}

export function NewTeamForm({ office, fromWeek, onDone }: TeamProps): JSX.Element {
  const { draft, field } = useDraft({ name: "", replaces: "", withPoints: false });
  const { teams } = office.league;
  const withdrawn = teams.filter(
    ({ id, withdrawnFrom }) => withdrawnFrom !== null && !teams.some(({ replaces }) => replaces === id),
  );
  const add = (): Promise<unknown> =>
    office.change("POST /leagues/{id}/teams", {
      id: office.id,
      body: { ...draft, replaces: draft.replaces || undefined, fromWeek },
    });

  return (
    <Form action="Add the team" onSubmit={() => add().then(onDone)}>
      <TextField label="Team name" {...field("name")} />
      {withdrawn.length > 0 && (
        <SelectField
          label="Takes the place of"
          {...field("replaces")}
          choices={[["", "The bye"], ...withdrawn.map(({ id, name }) => [id, name] as const)]}
        />
      )}
      {draft.replaces && <CheckField label="With that team’s points and pins" {...field("withPoints")} />}
      <p class="hint">
        Before the first score, the schedule is drawn again. After it, a new team takes the place of the bye or of a
        withdrawn team. If there is neither, the weeks to come are drawn again.
      </p>
    </Form>
  );
}

export function TeamForm({ office, team, fromWeek, onDone }: TeamProps & { team: LeagueTeam }): JSX.Element {
  const { draft, field, save } = useEdits({ name: team.name, division: team.division ?? null, carried: team.carried });
  const carried = bind(draft.carried ?? NOTHING_CARRIED, field("carried").onChange, "carried.");
  const which = { id: office.id, teamId: team.id };

  return (
    <>
      <Form
        action="Save"
        onSubmit={() =>
          save((changes, was) =>
            office.change("PATCH /leagues/{id}/teams/{teamId}", { ...which, body: { ...changes, was } }),
          ).then(onDone)
        }
      >
        <TextField label="Team name" {...field("name")} />
        <TextField
          label="Division"
          hint="Only for a league that has them"
          name="division"
          value={draft.division ?? ""}
          onChange={(division) => field("division").onChange(division || null)}
          optional
        />
        <details>
          <summary>Carried in from before the league moved here</summary>
          <div class="field-row">
            <NumberField label="Points won" {...carried("won")} step={0.5} />
            <NumberField label="Points lost" {...carried("lost")} step={0.5} />
            <NumberField label="Unearned" {...carried("unearned")} step={0.5} />
            <NumberField label="Scratch pins" {...carried("scratchPins")} />
            <NumberField label="Pins with handicap" {...carried("handicapPins")} />
          </div>
        </details>
      </Form>
      <div class="buttons">
        {team.withdrawnFrom === null ? (
          <ConfirmButton
            label="Withdraw"
            title={`Withdraw ${team.name}`}
            onConfirm={() =>
              office
                .change("POST /leagues/{id}/teams/{teamId}/withdrawal", { ...which, body: { fromWeek } })
                .then(onDone)
            }
          >
            From week {fromWeek} its opponents get byes, and it is listed last. Earlier results stand.
          </ConfirmButton>
        ) : (
          <ActionButton
            onAct={() =>
              office
                .change("DELETE /leagues/{id}/teams/{teamId}/withdrawal", { ...which, query: { fromWeek } })
                .then(onDone)
            }
          >
            Bring the team back from week {Math.max(fromWeek, team.withdrawnFrom)}
          </ActionButton>
        )}
        <ConfirmButton
          label="Remove"
          title={`Remove ${team.name}`}
          onConfirm={() => office.change("DELETE /leagues/{id}/teams/{teamId}", which)}
        >
          The team leaves the league and its schedule. A team that has bowled cannot: withdraw it instead.
        </ConfirmButton>
      </div>
    </>
  );
}
