import type { JSX } from "preact";
import type { Entry } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { useAmounts } from "../../../shared/money/amounts.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { PAGE, Pager } from "../../pager.js";
import { found, useFilter, within } from "../finding.js";
import { feeOf, startOf, type Office } from "../office.js";
import { entriesText } from "../words.js";
import { AddEntry } from "./add-entry.js";
import { EditEntry, setFeePaid } from "./edit-entry.js";
import { EnterEverybody } from "./enter-everybody.js";

const owedBy = ({ event }: Office, { withdrawn, feePaidCents = 0 }: Entry): number =>
  withdrawn ? 0 : Math.max(0, feeOf(event) - feePaidCents);

const isAwaited = ({ event }: Office, { checkedIn, withdrawn }: Entry): boolean =>
  !checkedIn && !withdrawn && !event.allEvents;

const SHOWN = {
  All: () => true,
  "Not checked in": isAwaited,
  Owing: (office: Office, entry: Entry) => owedBy(office, entry) > 0,
  Withdrawn: (_: Office, entry: Entry) => entry.withdrawn,
};
type Shown = keyof typeof SHOWN;

function averagesText({ bowlers }: Entry): string {
  if (bowlers.length > 1) return bowlers.map(({ name, average }) => `${name} ${average ?? "(no average)"}`).join(", ");
  const { average } = bowlers[0]!;
  return average === null ? "No average" : `Average ${average}`;
}

function factsOf({ tournament, event }: Office, entry: Entry): string {
  const { handicaps, division } = entry;
  const start = startOf(entry, event.stageNow);

  const facts = [
    `No. ${entry.number}`,
    averagesText(entry),
    tournament.handicap && `Handicap ${handicaps.join(" + ")}`,
    division,
    tournament.squads.find(({ id }) => id === start?.squadId)?.name,
    start?.lane && `Lane ${start.lane}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

function EntryRow({ office, entry }: { office: Office; entry: Entry }): JSX.Element {
  const amount = useAmounts();
  const owed = owedBy(office, entry);
  const awaited = isAwaited(office, entry) && !office.tournament.locked;
  const checkInWords = owed > 0 ? `Check in, ${amount(owed)}` : "Check in";

  // The money goes first: if the check-in then fails, the same button finishes the job.
  async function checkIn(): Promise<void> {
    if (owed > 0) await setFeePaid(office, entry, feeOf(office.event));
    if (!awaited) return;
    await api("PATCH /tournaments/{id}/entries/{entryId}", {
      id: office.id,
      entryId: entry.id,
      body: { checkedIn: true },
    });
    office.reload();
  }

  return (
    <li aria-label={entry.name}>
      <span>
        <bdi>{entry.name}</bdi> {entry.withdrawn && <span class="badge">Withdrawn</span>}
        <small>{factsOf(office, entry)}</small>
      </span>
      <div class="buttons">
        {entry.checkedIn && !entry.withdrawn && <span class="done">Checked in</span>}
        {(awaited || owed > 0) && (
          <ActionButton onAct={checkIn}>{awaited ? checkInWords : `Take ${amount(owed)}`}</ActionButton>
        )}
        <DialogButton label="Edit" title={`Edit ${entry.name}`}>
          {(close) => <EditEntry office={office} entry={entry} onDone={close} />}
        </DialogButton>
      </div>
    </li>
  );
}

export function EntriesTab({ office }: { office: Office }): JSX.Element {
  const { entries, event, tournament } = office;
  const { draft, field, asked, setOffset } = useFilter({ search: "", shown: "All" as Shown });
  const listed = found(entries, draft.search)
    .filter((entry) => SHOWN[draft.shown](office, entry))
    .reverse();
  const offset = within(asked, listed.length);
  const here = entries.filter(({ checkedIn, withdrawn }) => checkedIn && !withdrawn).length;
  return (
    <div class="tournament-entries">
      {!tournament.locked && event.stageNow === 1 && (
        <div class="stack">
          {event.allEvents && <EnterEverybody office={office} />}
          <AddEntry key={event.entrySize} office={office} />
        </div>
      )}
      <section class="stack">
        <h2>
          {entriesText(entries.length)}
          {here > 0 && `, ${here.toLocaleString()} checked in`}
        </h2>
        {entries.length > 0 && (
          <div class="field-row">
            <TextField label="Name or number" type="search" {...field("search")} optional />
            <SelectField
              label="Show"
              {...field("shown")}
              choices={Object.keys(SHOWN).map((name) => [name as Shown, name] as const)}
            />
          </div>
        )}
        {entries.length > 0 && listed.length === 0 && <p>No entry fits that.</p>}
        <ul class="records">
          {listed.slice(offset, offset + PAGE).map((entry) => (
            <EntryRow key={entry.id} office={office} entry={entry} />
          ))}
        </ul>
        <Pager offset={offset} hasNext={listed.length > offset + PAGE} count={listed.length} onChange={setOffset} />
      </section>
    </div>
  );
}
