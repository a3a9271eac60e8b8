import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Squad } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { ConfirmButton, DialogButton } from "../../../shared/ui/forms/dialog.js";
import { Link } from "../../../shared/ui/route.js";
import { fieldOf, startOf, type Office } from "../office.js";
import { entriesText, squadText, stageTitle } from "../words.js";
import { squadsWithLanes } from "./lane-form.js";
import { SquadForm } from "./squad-form.js";
import { DrawForm, SquadLanes } from "./squad-lanes.js";
import { StartButton } from "./start-button.js";

/** Beyond so many squads, each one's lanes are folded away until asked for. */
const MOST_UNFOLDED = 3;

function SquadCard({ office, squad, unfolded }: { office: Office; squad: Squad; unfolded: boolean }): JSX.Element {
  const { id, event, tournament, reload } = office;
  const [open, setOpen] = useState(unfolded);
  const isPins = event.stages[squad.stage - 1]!.kind === "pins";
  const own = fieldOf(office, squad.stage).filter(
    (entry) => !isPins || startOf(entry, squad.stage)?.squadId === squad.id,
  );
  const hasBegun = own.some(({ scores }) => scores.some(({ stage }) => stage === squad.stage));
  const isOpen = !tournament.locked && squad.stage === event.stageNow;
  return (
    <section class="panel stack" aria-label={squad.name}>
      <div class="title-row">
        <div>
          <h2>
            <bdi>{squad.name}</bdi> {squad.onLanes && <span class="badge live">On the lanes</span>}
          </h2>
          <span class="muted">
            {event.stages.length > 1 && `${stageTitle(event, squad.stage)} · `}
            {squadText(squad)} · {entriesText(squad.entries)}
          </span>
        </div>
        <div class="buttons">
          {isOpen && squad.due > 0 && <StartButton id={id} squad={squad} hasBegun={hasBegun} onStarted={reload} />}
          {isOpen && isPins && (
            <DialogButton label="Give lanes" class={squad.entries === 0 ? "primary" : undefined}>
              {(close) => <DrawForm office={office} squad={squad} onDone={close} />}
            </DialogButton>
          )}
          {isPins && (
            <a class="button" href={`/print/tournaments/${id}/squad?squad=${squad.id}`}>
              Print its sheet
            </a>
          )}
          {isPins && !event.baker && (
            <Link class="button" to={`${office.addressOf("pots")}&squad=${squad.id}`}>
              Pots
            </Link>
          )}
          <DialogButton label="Edit" title={`Edit ${squad.name}`} disabled={tournament.locked}>
            {(close) => <SquadForm office={office} squad={squad} onDone={close} />}
          </DialogButton>
          {!hasBegun && !tournament.locked && (
            <ConfirmButton
              label="Remove"
              title={`Remove ${squad.name}`}
              onConfirm={() => api("DELETE /tournaments/{id}/squads/{squadId}", { id, squadId: squad.id }).then(reload)}
            >
              Its entries stay in the event, with no squad.
            </ConfirmButton>
          )}
        </div>
      </div>
      {isPins && own.length > 0 && (
        <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Who starts where. Choose a name to move it.</summary>
          {open && <SquadLanes office={office} squad={squad} own={own} />}
        </details>
      )}
    </section>
  );
}

export function SquadsTab({ office }: { office: Office }): JSX.Element {
  const { event, tournament } = office;
  const centre = useAnswer("GET /centre", {}).answer;
  if (event.allEvents) return <p>This event is not bowled, so it has no squads.</p>;
  const squads = tournament.squads.filter(({ eventId }) => eventId === event.id);
  const unplaced = fieldOf(office, event.stageNow).filter(
    (entry) => !entry.withdrawn && !startOf(entry, event.stageNow)?.lane,
  );
  return (
    <>
      <div class="title-row">
        <span class="muted">A squad is a time and a run of lanes. You need none if you only type totals.</span>
        <DialogButton
          label="Add a squad"
          class={squads.length === 0 ? "primary" : undefined}
          disabled={tournament.locked}
        >
          {(close) => <SquadForm office={office} centreLanes={centre?.lanes} onDone={close} />}
        </DialogButton>
      </div>
      {unplaced.length > 0 && squadsWithLanes(office, event.stageNow).length > 0 && (
        <p class="caution">{entriesText(unplaced.length)} with no lane yet.</p>
      )}
      {event.stageNow > 1 && squads.every(({ stage }) => stage < event.stageNow) && (
        <p class="panel">To bowl the next stage on the lanes, add a squad for it and press Start.</p>
      )}
      {squads.map((squad) => (
        <SquadCard
          key={squad.id}
          office={office}
          squad={squad}
          unfolded={squads.length <= MOST_UNFOLDED && squad.stage === event.stageNow}
        />
      ))}
    </>
  );
}
