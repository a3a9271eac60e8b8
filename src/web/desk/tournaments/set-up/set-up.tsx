import type { JSX } from "preact";
import { counted } from "../../../../protocol/sport.js";
import type { NewEvent } from "../../../../protocol/tournaments/requests.js";
import type { Event } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { useAmounts } from "../../../shared/money/amounts.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { go } from "../../../shared/ui/route.js";
import { feeOf, type Office } from "../office.js";
import { stageText } from "../words.js";
import { DetailsForm } from "./details.js";
import { EditEventButton, EventForm } from "./event-form.js";

function EventRow({ office, event }: { office: Office; event: Event }): JSX.Element {
  const { id, tournament, reload } = office;
  const amount = useAmounts();
  const facts = [
    event.allEvents ? "The other events’ games" : event.stages.map(stageText).join(", then "),
    event.entrySize > 1 && `${event.entrySize} to an entry`,
    event.baker && "Baker",
    event.reEntry && "Re-entry",
    event.divisions.length > 0 && counted(event.divisions.length, "division"),
    feeOf(event) > 0 && `Fee ${amount(feeOf(event))}`,
    event.paidPlaces > 0 && `Pays ${counted(event.paidPlaces, "place")}`,
  ];
  return (
    <li>
      <span>
        <bdi>{event.name}</bdi>
        <small class="facts">{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <div class="buttons">
        <EditEventButton office={office} event={event} label="Edit" />
        {tournament.events.length > 1 && (
          <ConfirmButton
            label="Remove"
            title={`Remove ${event.name}`}
            disabled={tournament.locked}
            onConfirm={() => api("DELETE /tournaments/{id}/events/{event}", { id, event: event.id }).then(reload)}
          >
            An event can be removed while it has no entries and no squads.
          </ConfirmButton>
        )}
      </div>
    </li>
  );
}

export function SetUpTab({ office }: { office: Office }): JSX.Element {
  const { id, tournament, own, reload } = office;
  const { locked } = tournament;
  const add = (body: NewEvent): Promise<void> => api("POST /tournaments/{id}/events", { id, body }).then(reload);
  const lock = (wanted: boolean): Promise<void> =>
    api("PATCH /tournaments/{id}", { id, body: { locked: wanted } }).then(reload);
  return (
    <div class="centre-panels">
      <div class="stack">
        <section class="panel stack">
          <div class="title-row">
            <h2>Events</h2>
            <DialogButton label="Add an event" disabled={locked} wide>
              {(close) => <EventForm onSave={(body) => add(body).then(close)} />}
            </DialogButton>
          </div>
          <ul class="records">
            {tournament.events.map((event) => (
              <EventRow key={event.id} office={office} event={event} />
            ))}
          </ul>
        </section>
        <section class="panel">
          <h2>{locked ? "Locked" : "When it is over"}</h2>
          <p>A locked tournament’s entries and scores cannot change. Fees and prizes can still be entered.</p>
          <div class="buttons">
            {locked ? (
              <ActionButton onAct={() => lock(false)}>Unlock</ActionButton>
            ) : (
              <ConfirmButton label="Lock" title="Lock the tournament" onConfirm={() => lock(true)}>
                Every event ends as it stands now. You can unlock it again.
              </ConfirmButton>
            )}
            {own.role === "admin" && (
              <ConfirmButton
                label="Delete"
                title="Delete the tournament"
                class="destroys"
                onConfirm={() => api("DELETE /tournaments/{id}", { id }).then(() => go("/desk/tournaments"))}
              >
                This cannot be undone. A tournament that has scores or money cannot be deleted.
              </ConfirmButton>
            )}
          </div>
        </section>
      </div>
      {!locked && (
        <section class="panel">
          <h2>Details</h2>
          <DetailsForm office={office} />
        </section>
      )}
    </div>
  );
}
