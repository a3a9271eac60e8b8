import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { AmountField, useAmounts } from "../../../shared/money/amounts.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { useEdits } from "../../../shared/ui/forms/edits.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { feeOf, type Office } from "../office.js";
import { LaneForm, squadsWithLanes } from "../squads/lane-form.js";
import { entrantsOf, EntryFields, type EntryDraft } from "./entry-fields.js";

interface EditProps {
  office: Office;
  entry: Entry;
  onDone: () => void;
}

/** Brings what an entry has paid to `cents`. */
export function setFeePaid(
  { id, reload }: Office,
  { id: entryId, feePaidCents: was = 0 }: Entry,
  cents: number,
): Promise<void> {
  if (cents === was) return Promise.resolve();
  const payments = [{ entryId, kind: "fee" as const, cents: cents - was, was }];
  return api("POST /tournaments/{id}/payments", { id, body: { payments } }).finally(reload);
}

function FeeForm({ office, entry, onDone }: EditProps): JSX.Element {
  const [cents, setCents] = useState<number | null>(entry.feePaidCents ?? 0);
  const hint = `The fee is ${useAmounts()(feeOf(office.event))}. Lower this to give money back.`;
  return (
    <Form action="Save the fee" onSubmit={() => setFeePaid(office, entry, cents ?? 0).then(onDone)}>
      <AmountField label="Paid so far" name="payments" hint={hint} value={cents} onChange={setCents} />
    </Form>
  );
}

function BowlersForm({ office, entry, onDone }: EditProps): JSX.Element {
  const { field, save } = useEdits<EntryDraft>({
    name: entry.teamName ?? "",
    group: entry.group ?? "",
    bowlers: entry.bowlers.map(({ id, name, average }) => ({ person: { name, bowlerId: id }, average })),
  });
  const orNone = (text: string | undefined): string | null | undefined => (text?.trim() === "" ? null : text);
  const submit = (): Promise<void> =>
    save(async (changes) => {
      if (Object.keys(changes).length === 0) return;
      const { name, group, bowlers } = changes;
      const body = { name: orNone(name), group: orNone(group), bowlers: bowlers && (await entrantsOf(bowlers)) };
      await api("PATCH /tournaments/{id}/entries/{entryId}", { id: office.id, entryId: entry.id, body });
      office.reload();
    });
  return (
    <Form action="Save" onSubmit={() => submit().then(onDone)}>
      <EntryFields office={office} field={field} />
    </Form>
  );
}

export function EditEntry(props: EditProps): JSX.Element {
  const { office, entry, onDone } = props;
  const { event, tournament, reload } = office;
  const which = { id: office.id, entryId: entry.id };
  const mark = (body: { checkedIn?: boolean; withdrawn?: boolean }): Promise<void> =>
    api("PATCH /tournaments/{id}/entries/{entryId}", { ...which, body })
      .then(reload)
      .then(onDone);
  const remove = (): Promise<void> =>
    api("DELETE /tournaments/{id}/entries/{entryId}", which).then(reload).then(onDone);
  const isInStage = event.progress[event.stageNow - 2]?.cut?.entryIds.includes(entry.id) ?? true;
  const fee = (feeOf(event) > 0 || Boolean(entry.feePaidCents)) && <FeeForm key={entry.feePaidCents} {...props} />;
  if (tournament.locked) return fee || <p>The tournament is locked.</p>;
  return (
    <div class="stack entry-parts">
      <BowlersForm {...props} />
      {isInStage && squadsWithLanes(office, event.stageNow).length > 0 && (
        <LaneForm {...props} stage={event.stageNow} />
      )}
      {fee}
      <div class="buttons">
        {!event.allEvents && (
          <ActionButton onAct={() => mark({ checkedIn: !entry.checkedIn })}>
            {entry.checkedIn ? "Take back the check-in" : "Check in only"}
          </ActionButton>
        )}
        <ActionButton onAct={() => mark({ withdrawn: !entry.withdrawn })}>
          {entry.withdrawn ? "Bring back" : "Withdraw"}
        </ActionButton>
        {entry.scores.length === 0 && (
          <ActionButton class="destroys" onAct={remove}>
            Remove
          </ActionButton>
        )}
      </div>
    </div>
  );
}
