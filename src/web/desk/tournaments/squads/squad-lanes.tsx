import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry, Squad } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { Dialog } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, SelectField, type Choice } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { startOf, type Office } from "../office.js";
import { LaneForm } from "./lane-form.js";

interface SquadProps {
  office: Office;
  squad: Squad;
}

export function DrawForm({ office, squad, onDone }: SquadProps & { onDone: () => void }): JSX.Element {
  const { draft, field } = useDraft({ by: "entry" as "entry" | "lot", afresh: false });
  const orders: Choice<typeof draft.by>[] = [
    ["entry", squad.stage === 1 ? "In the order of entry" : "By seed"],
    ["lot", "By lot"],
  ];
  const draw = (): Promise<void> =>
    api("POST /tournaments/{id}/squads/{squadId}/lanes", { id: office.id, squadId: squad.id, body: draft }).then(
      office.reload,
    );
  return (
    <Form action="Give the lanes" onSubmit={() => draw().then(onDone)}>
      <p>Entries that have no squad join this one while it has room, and each gets a lane.</p>
      <SelectField label="Order" {...field("by")} choices={orders} />
      {squad.entries > 0 && <CheckField label="Also for those who have a lane already" {...field("afresh")} />}
    </Form>
  );
}

/** Who starts on each lane. A name opens the form that moves it. */
export function SquadLanes({ office, squad, own }: SquadProps & { own: Entry[] }): JSX.Element {
  const [moving, setMoving] = useState<Entry>();
  const laneOf = (entry: Entry): number => startOf(entry, squad.stage)?.lane ?? 0;
  const lanes = [...new Set(own.map(laneOf))].sort((a, b) => a - b);
  const close = (): void => setMoving(undefined);
  return (
    <div class="squad-lanes">
      {lanes.map((lane) => (
        <div key={lane} role="group" aria-label={lane ? `Lane ${lane}` : "No lane yet"}>
          <span class="eyebrow">{lane ? `Lane ${lane}` : "No lane yet"}</span>
          {own
            .filter((entry) => laneOf(entry) === lane)
            .map((entry) => (
              <button
                key={entry.id}
                type="button"
                class="quiet"
                aria-label={`Move ${entry.name}`}
                onClick={() => setMoving(entry)}
              >
                {entry.name}
                {entry.withdrawn && " (withdrawn)"}
              </button>
            ))}
        </div>
      ))}
      {moving && (
        <Dialog title={`Move ${moving.name}`} onClose={close}>
          <LaneForm office={office} entry={moving} stage={squad.stage} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
