import type { JSX } from "preact";
import type { Entry, Squad } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { NumberField, SelectField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { startOf, type Office } from "../office.js";

/** Matches take a squad's pairs in turn, so only a stage of pins gives lanes to entries. */
export const squadsWithLanes = ({ tournament, event }: Office, stage: number): Squad[] =>
  event.stages[stage - 1]?.kind === "pins"
    ? tournament.squads.filter((squad) => squad.eventId === event.id && squad.stage === stage)
    : [];

interface LaneProps {
  office: Office;
  entry: Entry;
  stage: number;
  onDone: () => void;
}

/** One entry's squad and lane, given by hand. */
export function LaneForm({ office, entry, stage, onDone }: LaneProps): JSX.Element {
  const now = startOf(entry, stage);
  const { draft, field } = useDraft({ squadId: now?.squadId ?? "", lane: now?.lane ?? null });
  const squads = squadsWithLanes(office, stage);
  const squad = squads.find(({ id }) => id === draft.squadId);

  async function save(): Promise<void> {
    const start = { stage, squadId: squad?.id ?? null, lane: squad ? draft.lane : null };
    await api("PATCH /tournaments/{id}/entries/{entryId}", { id: office.id, entryId: entry.id, body: { start } });
    office.reload();
    onDone();
  }

  return (
    <Form action="Save the lane" onSubmit={save}>
      <div class="field-row">
        <SelectField
          label="Squad"
          {...field("squadId")}
          choices={[["", "None"], ...squads.map(({ id, name }) => [id, name] as const)]}
        />
        {squad && (
          <NumberField label="First lane" {...field("lane")} min={squad.firstLane} max={squad.lastLane} optional />
        )}
      </div>
    </Form>
  );
}
