import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LeagueBowler } from "../../../../protocol/leagues/league.js";
import { ConfirmButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { asSomebody, objectToDouble, PersonField, type Picked } from "../../../shared/ui/forms/person-field.js";
import { teamChoices, type Office } from "../office.js";

const NOBODY = { name: { name: "" } as Picked, enteringAverage: null as number | null };

export function AddMemberForm({
  office,
  teamId,
  fromWeek,
}: {
  office: Office;
  teamId: string | null;
  fromWeek: number;
}): JSX.Element {
  const { draft, setDraft, field } = useDraft(NOBODY);
  const row = useRef<HTMLDivElement>(null);

  async function add(): Promise<void> {
    await objectToDouble(draft.name);
    const body = { ...asSomebody(draft.name), enteringAverage: draft.enteringAverage, teamId, fromWeek };
    await office.change("POST /leagues/{id}/bowlers", { id: office.id, body });
    row.current?.querySelector("input")?.focus();
    setDraft(NOBODY);
  }

  return (
    <Form class="add-member" action="Add" onSubmit={add}>
      <div class="field-row" ref={row}>
        <PersonField label="Add a bowler" {...field("name")} unknown="New" enrols />
        <NumberField label="Average" {...field("enteringAverage")} optional />
      </div>
    </Form>
  );
}

const DESK_ONLY = { disabled: true, hint: "A name is shared by all leagues, so only the centre’s desk can change it." };

interface MemberProps {
  office: Office;
  bowler: LeagueBowler;
  /** Empty for a substitute. */
  teamId: string;
  fromWeek: number;
  onDone: () => void;
}

export function MemberForm({ office, bowler, teamId, fromWeek, onDone }: MemberProps): JSX.Element {
  const { id, spells, group, ...figures } = bowler;
  const { field, save } = useEdits({ ...figures, group: group ?? "", teamId });
  const which = { id: office.id, bowlerId: id };

  const orNone = (text: string | undefined): string | null | undefined => (text === "" ? null : text);
  const submit = (): Promise<void> =>
    save(({ name, ...changes }, seen) => {
      const was = { ...seen, name: undefined, group: orNone(seen.group), teamId: orNone(seen.teamId) };
      const body = {
        ...changes,
        rename: name,
        group: orNone(changes.group),
        teamId: orNone(changes.teamId),
        fromWeek,
        was,
      };
      return office.change("PATCH /leagues/{id}/bowlers/{bowlerId}", { ...which, body });
    });

  return (
    <>
      <Form action="Save" onSubmit={() => submit().then(onDone)}>
        <TextField label="Name" {...field("name")} {...(office.own.role === "admin" ? {} : DESK_ONLY)} />
        <SelectField
          label={`Team from week ${fromWeek}`}
          {...field("teamId")}
          choices={[...teamChoices(office.league), ["", "None: a substitute"]]}
        />
        <div class="field-row">
          <NumberField label="Entering average" {...field("enteringAverage")} optional />
          <TextField label="Group" hint="Such as Women or Juniors" {...field("group")} optional />
        </div>
        <details>
          <summary>Carried in from before the league moved here</summary>
          <div class="field-row">
            <NumberField label="Pins" {...field("carriedPins")} />
            <NumberField label="Games" {...field("carriedGames")} />
          </div>
        </details>
      </Form>
      <div class="buttons">
        <ConfirmButton
          label="Remove"
          title={`Remove ${bowler.name}`}
          onConfirm={() => office.change("DELETE /leagues/{id}/bowlers/{bowlerId}", which)}
        >
          They leave this league. A bowler who has scores in it cannot: make them a substitute instead.
        </ConfirmButton>
      </div>
    </>
  );
}
