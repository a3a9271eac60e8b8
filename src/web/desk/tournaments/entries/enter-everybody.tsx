import type { JSX } from "preact";
import { api } from "../../../shared/api/client.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { objectTo } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";

/** Enters in all-events each bowler of the events that it adds up, with the average that they first gave. */
export function EnterEverybody({
  office: { id, tournament, entries, which, reload },
}: {
  office: Office;
}): JSX.Element {
  async function enter(): Promise<void> {
    const counting = tournament.events.filter(
      ({ allEvents, baker, stages }) => !allEvents && !baker && stages[0]!.kind === "pins",
    );
    const lists = await Promise.all(
      counting.map((event) => api("GET /tournaments/{id}/events/{event}/entries", { id, event: event.id })),
    );
    const isIn = new Set(entries.map(({ bowlers }) => bowlers[0]!.id));
    const missing = [];
    for (const { bowlers, group } of lists.flat().filter(({ withdrawn }) => !withdrawn)) {
      for (const { id: bowlerId, average } of bowlers) {
        // A team's group says nothing of each of its bowlers.
        if (!isIn.has(bowlerId))
          missing.push({ bowlers: [{ bowlerId, average }], group: bowlers.length === 1 ? group : null });
        isIn.add(bowlerId);
      }
    }
    if (missing.length === 0) objectTo("", "The other events have no bowler who is not entered here.");
    await api("POST /tournaments/{id}/events/{event}/entries", { ...which, body: { entries: missing } });
    reload();
  }

  return (
    <section class="panel">
      <p>This event adds up each bowler’s games in the other events.</p>
      <div class="buttons">
        <ActionButton onAct={enter}>Enter everybody</ActionButton>
      </div>
    </section>
  );
}
