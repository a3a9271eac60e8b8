import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { api } from "../../../shared/api/client.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { SelectField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";
import { entrantsOf, EntryFields, type EntryDraft } from "./entry-fields.js";

export function AddEntry({ office }: { office: Office }): JSX.Element {
  const { event, tournament, which, reload } = office;
  const bowlers = Array.from({ length: event.entrySize }, () => ({ person: { name: "" }, average: null }));
  const blank: EntryDraft = { name: "", group: "", bowlers };
  const { draft, setDraft, field } = useDraft(blank);
  const [squadId, setSquadId] = useState("");
  const [added, setAdded] = useState("");
  const panel = useRef<HTMLElement>(null);
  const squads = tournament.squads.filter(({ eventId, stage }) => eventId === event.id && stage === 1);

  async function add(): Promise<void> {
    const entry = {
      name: draft.name.trim() || null,
      group: draft.group || null,
      squadId: squadId || null,
      bowlers: await entrantsOf(draft.bowlers),
    };
    await api("POST /tournaments/{id}/events/{event}/entries", { ...which, body: { entries: [entry] } });
    reload();
    setAdded(entry.name ?? draft.bowlers.map(({ person }) => person.name).join(" / "));
    panel.current?.querySelector("input")?.focus();
    setDraft(blank);
  }

  return (
    <section class="panel" ref={panel}>
      <h2>New entry</h2>
      <Form action="Enter" done={`${added} is entered.`} onSubmit={add}>
        <EntryFields office={office} field={field} />
        {event.stages[0]!.kind === "pins" && squads.length > 1 && (
          <SelectField
            label="Squad"
            name="squadId"
            value={squadId}
            onChange={setSquadId}
            choices={[["", "Any"], ...squads.map(({ id, name }) => [id, name] as const)]}
          />
        )}
      </Form>
    </section>
  );
}
