import type { JSX } from "preact";
import { MAX_ENTRIES, MAX_ENTRY_SIZE, MAX_STAGES } from "../../../../protocol/limits.js";
import type { NewEvent } from "../../../../protocol/tournaments/requests.js";
import type { Event } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { AmountField, PlacesField, placesFilled, useAmounts, type Places } from "../../../shared/money/amounts.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, numbered, NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";
import { ListField } from "./list-field.js";
import { draftOfStage, NEW_STAGE, StageFields, stageOfDraft } from "./stage-fields.js";

const NEW_PART = { name: "", cents: null as number | null, prizeFund: false };
const NEW_DIVISION = { name: "", maxAverage: null as number | null, group: "", prizes: [] as Places };
const NEW_EVENT = {
  name: "",
  entrySize: 1,
  baker: false,
  reEntry: false,
  allEvents: false,
  stages: [NEW_STAGE],
  prizes: [] as Places,
  fee: [] as (typeof NEW_PART)[],
  divisions: [] as (typeof NEW_DIVISION)[],
};
type Draft = typeof NEW_EVENT;

function draftOf({
  name,
  entrySize,
  baker,
  reEntry,
  allEvents,
  stages,
  prizes = [],
  fee = [],
  divisions,
}: Event): Draft {
  return {
    name,
    entrySize,
    baker,
    reEntry,
    allEvents,
    prizes,
    fee,
    stages: stages.map(draftOfStage),
    divisions: divisions.map((one) => ({ ...one, group: one.group ?? "", prizes: one.prizes ?? [] })),
  };
}

function eventOf(draft: Draft): NewEvent {
  return {
    ...draft,
    baker: draft.baker && draft.entrySize > 1,
    allEvents: draft.allEvents && draft.entrySize === 1,
    stages: draft.stages.map(stageOfDraft),
    prizes: placesFilled(draft.prizes),
    fee: draft.fee.map((part) => ({ ...part, cents: part.cents ?? 0 })),
    divisions: draft.divisions.map((one) => ({
      ...one,
      group: one.group.trim() || null,
      prizes: placesFilled(one.prizes),
    })),
  };
}

export function EventForm({
  event,
  onSave,
}: {
  event?: Event;
  onSave: (event: NewEvent) => Promise<unknown>;
}): JSX.Element {
  const { draft, field } = useDraft(event ? draftOf(event) : NEW_EVENT);
  const amount = useAmounts();
  const listed = [draft, ...draft.divisions]
    .flatMap(({ prizes }) => placesFilled(prizes))
    .reduce((sum, cents) => sum + cents, 0);
  const prizePart = draft.fee.reduce((sum, { cents, prizeFund }) => sum + (prizeFund ? (cents ?? 0) : 0), 0);
  const fund = prizePart * (event?.progress[0]?.entries ?? 0);
  return (
    <Form action="Save the event" onSubmit={() => onSave(eventOf(draft))}>
      <div class="field-row">
        <TextField label="Event name" {...field("name")} />
        <SelectField label="Bowlers an entry" {...field("entrySize")} choices={numbered(MAX_ENTRY_SIZE)} />
      </div>
      {draft.entrySize > 1 ? (
        <CheckField label="Baker: an entry’s bowlers share each game" {...field("baker")} />
      ) : (
        <CheckField label="All-events: adds up each bowler’s games in the other events" {...field("allEvents")} />
      )}
      <CheckField label="Re-entry: bowlers may enter again, and their best counts" {...field("reEntry")} />

      <h3>Prizes</h3>
      <PlacesField {...field("prizes")} most={MAX_ENTRIES} />
      <p class="hint">
        The list comes to {amount(listed)}.{fund > 0 && ` The entries so far put ${amount(fund)} in the fund.`}
      </p>

      {!(draft.allEvents && draft.entrySize === 1 && draft.stages.length === 1) && (
        <>
          <h3>Stages</h3>
          <ListField thing="Stage" {...field("stages")} blank={NEW_STAGE} least={1} most={MAX_STAGES}>
            {(own, stage, index) => (
              <StageFields field={own} stage={stage} isFirst={index === 0} isLast={index === draft.stages.length - 1} />
            )}
          </ListField>
        </>
      )}

      <h3>Fee for one entry</h3>
      <ListField thing="Part" {...field("fee")} blank={NEW_PART}>
        {(own) => (
          <>
            <div class="field-row">
              <TextField label="For" {...own("name")} />
              <AmountField label="Amount" {...own("cents")} />
            </div>
            <CheckField label="Goes to the prize fund" {...own("prizeFund")} />
          </>
        )}
      </ListField>

      <h3>Divisions</h3>
      <p class="hint">
        An entry is in the first that it fits, so put the lowest averages first. Each may have prizes of its own.
      </p>
      <ListField thing="Division" {...field("divisions")} blank={NEW_DIVISION}>
        {(own) => (
          <>
            <div class="field-row">
              <TextField label="Name" {...own("name")} />
              <NumberField label="Averages up to" hint="Of the whole entry." {...own("maxAverage")} optional />
              <TextField label="Only the group" hint="Such as Seniors." {...own("group")} optional />
            </div>
            <PlacesField {...own("prizes")} most={MAX_ENTRIES} />
          </>
        )}
      </ListField>
    </Form>
  );
}

export function EditEventButton({
  office,
  event,
  label,
}: {
  office: Office;
  event: Event;
  label: string;
}): JSX.Element {
  const save = (body: NewEvent): Promise<void> =>
    api("PUT /tournaments/{id}/events/{event}", { id: office.id, event: event.id, body }).then(office.reload);
  return (
    <DialogButton label={label} title={`${label}: ${event.name}`} disabled={office.tournament.locked} wide>
      {(close) => <EventForm event={event} onSave={(body) => save(body).then(close)} />}
    </DialogButton>
  );
}
