import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PrivateRecord } from "../../../../protocol/bowlers/private.js";
import type { LeagueBowler } from "../../../../protocol/leagues/league.js";
import { api } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { ConfirmButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form, Problem } from "../../../shared/ui/forms/form.js";
import { asSomebody, objectToDouble, PersonField, type Picked } from "../../../shared/ui/forms/person-field.js";
import { NameFields, useNameEdits } from "../../bowlers/name-fields.js";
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

interface MemberProps {
  office: Office;
  bowler: LeagueBowler;
  /** Empty for a substitute. */
  teamId: string;
  fromWeek: number;
  onDone: () => void;
}

export function MemberForm(props: MemberProps): JSX.Element {
  const { office, bowler } = props;
  const which = { id: office.id, bowlerId: bowler.id };
  const { answer: record, error } = useAnswer("GET /leagues/{id}/bowlers/{bowlerId}/private", which, office.version);
  return record ? <LoadedMemberForm {...props} record={record} /> : <Problem message={error?.message} />;
}

function LoadedMemberForm(props: MemberProps & { record: PrivateRecord }): JSX.Element {
  const { office, bowler, record, teamId, fromWeek, onDone } = props;
  const { id, name, spells, group, ...figures } = bowler;
  const naming = useNameEdits(record);
  const { field, save } = useEdits({ ...figures, group: group ?? "", teamId });
  const [email, setEmail] = useState(record.email ?? "");
  const which = { id: office.id, bowlerId: id };

  const orNone = (text: string | undefined): string | null | undefined => (text === "" ? null : text);
  const submit = (): Promise<void> =>
    save(async (changes, seen) => {
      const { rename } = naming;
      const privateEdit = email === (record.email ?? "") ? naming.privateEdit : { ...naming.privateEdit, email };
      if (privateEdit) await api("PUT /leagues/{id}/bowlers/{bowlerId}/private", { ...which, body: privateEdit });
      // A locked season allows the private details, and would refuse the rest.
      if (rename === undefined && Object.keys(changes).length === 0) return;
      const was = { ...seen, group: orNone(seen.group), teamId: orNone(seen.teamId) };
      const body = {
        ...changes,
        rename,
        group: orNone(changes.group),
        teamId: orNone(changes.teamId),
        fromWeek,
        was,
      };
      await office.change("PATCH /leagues/{id}/bowlers/{bowlerId}", { ...which, body });
    });

  return (
    <>
      <Form action="Save" onSubmit={() => submit().then(onDone)}>
        <NameFields edits={naming} mayRename={office.own.role === "admin"} />
        <TextField
          label="E-mail address"
          name="email"
          type="email"
          optional
          hint="It is private."
          value={email}
          onChange={setEmail}
        />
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
          title={`Remove ${name}`}
          onConfirm={() => office.change("DELETE /leagues/{id}/bowlers/{bowlerId}", which)}
        >
          They leave this league. A bowler who has scores in it cannot: make them a substitute instead.
        </ConfirmButton>
      </div>
    </>
  );
}
