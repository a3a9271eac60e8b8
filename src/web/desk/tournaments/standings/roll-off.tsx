import type { JSX } from "preact";
import { MAX_LANES } from "../../../../protocol/limits.js";
import { disciplines } from "../../../../protocol/sport.js";
import type { Entry } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { NumberField, SelectField, type Choice } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { seatsOf, type Office } from "../office.js";

const LENGTHS: Choice<2 | 10>[] = [
  [2, "The ninth and tenth frames"],
  [10, "A whole game"],
];

const WAYS: Choice<boolean>[] = [
  [true, "On the lanes"],
  [false, "Typed here"],
];

interface RollOffProps {
  office: Office;
  stage: number;
  entries: Entry[];
  onDone: () => void;
}

export function RollOffForm({ office, stage, entries, onDone }: RollOffProps): JSX.Element {
  const { tournament, event } = office;
  const squad = tournament.squads.find((one) => one.eventId === event.id && one.stage === stage);
  const { draft, setDraft, field } = useDraft({
    frames: 2 as 2 | 10,
    onLanes: squad !== undefined,
    lanes: squad?.firstLane ?? 1,
    pins: {} as Record<string, number | null>,
  });
  const { frames, onLanes, lanes, pins } = draft;

  async function hold(): Promise<void> {
    const scores = entries.map((entry) => seatsOf(entry).map((_, seat) => pins[`${entry.id} ${seat}`]!));
    const body = {
      entryIds: entries.map(({ id }) => id),
      frames,
      ...(onLanes ? { lanes: [lanes, lanes + 1] } : { scores }),
    };
    await api("POST /tournaments/{id}/events/{event}/stages/{n}/roll-offs", { ...office.which, n: stage, body });
    office.reload();
    onDone();
  }

  return (
    <Form action={onLanes ? "Start the roll-off" : "Save the roll-off"} onSubmit={hold}>
      <SelectField label="Length" {...field("frames")} choices={LENGTHS} />
      <SelectField label="Scored" {...field("onLanes")} choices={WAYS} />
      {onLanes ? (
        <NumberField label="Left lane of the pair" {...field("lanes")} min={1} max={MAX_LANES - 1} />
      ) : (
        entries.map((entry, index) => (
          <div key={entry.id} class="field-row">
            {seatsOf(entry).map((name, seat) => (
              <NumberField
                key={seat}
                label={`Scratch pins of ${name}`}
                name={`scores.${index}.${seat}`}
                value={pins[`${entry.id} ${seat}`] ?? null}
                onChange={(typed) => setDraft({ ...draft, pins: { ...pins, [`${entry.id} ${seat}`]: typed } })}
                max={disciplines[tournament.discipline].best}
              />
            ))}
          </div>
        ))
      )}
      {tournament.handicap && (
        <p class="hint">{frames === 2 ? "Two tenths of a game’s handicap is" : "Handicap is"} added.</p>
      )}
    </Form>
  );
}
