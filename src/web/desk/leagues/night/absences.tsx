// Who has said that they are out, and which teams are still short.
import type { JSX } from "preact";
import type { ListedAbsence } from "../../../../protocol/attendance/routes.js";
import { api } from "../../../shared/api/client.js";
import { usePolled } from "../../../shared/api/use-polled.js";
import { nightText } from "../../../shared/sheet/reading.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { SelectField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";

interface AbsenceProps {
  office: Office;
  absence: ListedAbsence;
}

function FillForm({
  office,
  absence: { date, teamId, bowler, eligible },
  onDone,
}: AbsenceProps & { onDone: () => void }): JSX.Element {
  const { draft, field } = useDraft({ bowlerId: eligible[0]!.id });
  async function fill(): Promise<void> {
    await api("PUT /leagues/{id}/substitutes/{date}/{bowlerId}", {
      id: office.id,
      date,
      ...draft,
      body: { teamId, forId: bowler.id },
    });
    office.reload();
    onDone();
  }
  return (
    <Form action="Put them in" onSubmit={fill} onCancel={onDone}>
      <SelectField
        label="Substitute"
        {...field("bowlerId")}
        choices={eligible.map(({ id, name }) => [id, name] as const)}
      />
    </Form>
  );
}

function AbsenceRow({ office, absence }: AbsenceProps): JSX.Element {
  const { date, team, bowler, short, substitute, eligible } = absence;
  const given = { id: office.id, date, bowlerId: bowler.id };
  return (
    <li>
      <span>
        <bdi>{bowler.name}</bdi> {short && <span class="badge live">Team short</span>}
        <small>
          {nightText({ date, time: null })} · <bdi>{team}</bdi> ·{" "}
          {substitute ? `${substitute.name} has the place` : short ? "No substitute yet" : "No substitute is needed"}
        </small>
      </span>
      <div class="buttons">
        {eligible.length > 0 && (
          <DialogButton label="Fill the place" title={`Fill the place of ${bowler.name}`}>
            {(close) => <FillForm office={office} absence={absence} onDone={close} />}
          </DialogButton>
        )}
        <ActionButton
          title={`In after all: ${bowler.name}`}
          onAct={() => api("DELETE /leagues/{id}/absences/{date}/{bowlerId}", given).then(office.reload)}
        >
          In after all
        </ActionButton>
      </div>
    </li>
  );
}

/** Those of the week on show are listed, and later ones fold away. */
export function Absences({ office, week }: { office: Office; week: number }): JSX.Element | null {
  const absences = usePolled("GET /leagues/{id}/absences", { id: office.id }, office.version) ?? [];
  if (absences.length === 0) return null;
  const rows = (some: ListedAbsence[]): JSX.Element => (
    <ul class="records">
      {some.map((absence) => (
        <AbsenceRow key={absence.date + absence.bowler.id} office={office} absence={absence} />
      ))}
    </ul>
  );
  const [now, other] = [absences.filter((one) => one.week === week), absences.filter((one) => one.week !== week)];
  return (
    <section aria-label="Who is out">
      {now.length > 0 && <h3>Who is out</h3>}
      {now.length > 0 && rows(now)}
      {other.length > 0 && (
        <details>
          <summary>
            Out in other weeks: {other.length}, and {other.filter(({ short }) => short).length || "none"} still short
          </summary>
          {rows(other)}
        </details>
      )}
    </section>
  );
}
