import type { JSX } from "preact";
import { MAX_GAMES, MAX_LANES, MAX_LINES_PER_LANE } from "../../../../protocol/limits.js";
import type { Squad } from "../../../../protocol/tournaments/views.js";
import { api } from "../../../shared/api/client.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, numbered, NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";
import { stageTitle } from "../words.js";

const USUAL_TO_A_LANE = 4;

/** A new squad is like the stage's last, or else has lanes for the whole field, as far as the centre has them. */
function suggested(
  { tournament, event }: Office,
  centreLanes: number,
): Pick<Squad, "name" | "stage" | "date" | "startTime" | "firstLane" | "lastLane" | "perLane" | "move"> {
  const stage = event.stageNow;
  const others = tournament.squads.filter((squad) => squad.eventId === event.id && squad.stage === stage);
  const name = stage > 1 && others.length === 0 ? stageTitle(event, stage) : `Squad ${others.length + 1}`;
  const last = others[others.length - 1];
  if (last) return { ...last, name, startTime: null };
  const { kind } = event.stages[stage - 1]!;
  const aLane = kind === "pins" ? Math.max(1, Math.floor(USUAL_TO_A_LANE / event.entrySize)) : 1;
  const pairs = kind === "stepladder" ? 1 : Math.max(1, Math.ceil(event.progress[stage - 1]!.entries / aLane / 2));
  const lanes = {
    firstLane: 1,
    lastLane: 2 * Math.min(pairs, Math.max(1, Math.floor(centreLanes / 2))),
    perLane: aLane * event.entrySize,
  };
  return { name, stage, date: tournament.date, startTime: null, move: null, ...lanes };
}

export function SquadForm({
  office,
  squad,
  centreLanes = MAX_LANES,
  onDone,
}: {
  office: Office;
  centreLanes?: number;
  squad?: Squad;
  onDone: () => void;
}): JSX.Element {
  const { id, event } = office;
  const { name, stage, date, startTime, firstLane, lastLane, perLane, move } = squad ?? suggested(office, centreLanes);
  const { draft, field } = useDraft({
    name,
    stage,
    date,
    firstLane,
    lastLane,
    perLane,
    startTime: startTime ?? "",
    pairs: move?.pairs ?? 0,
    every: move?.every ?? 1,
    apart: move?.apart ?? false,
  });
  const isPins = event.stages[draft.stage - 1]?.kind === "pins";
  const moves = isPins && draft.pairs > 0;
  const room = Math.floor(draft.perLane / event.entrySize) * (draft.lastLane - draft.firstLane + 1);

  async function save(): Promise<void> {
    const { pairs, every, apart, stage, ...rest } = draft;
    const fields = { ...rest, startTime: draft.startTime || null, move: moves ? { pairs, every, apart } : null };
    if (squad) await api("PUT /tournaments/{id}/squads/{squadId}", { id, squadId: squad.id, body: fields });
    else await api("POST /tournaments/{id}/squads", { id, body: { ...fields, stage, eventId: event.id } });
    office.reload();
    onDone();
  }

  return (
    <Form action="Save the squad" onSubmit={save}>
      <div class="field-row">
        <TextField label="Name" {...field("name")} />
        {!squad && event.stages.length > 1 && (
          <SelectField
            label="Stage"
            {...field("stage")}
            choices={numbered(event.stages.length, (number) => stageTitle(event, number))}
          />
        )}
      </div>
      <div class="field-row">
        <TextField label="Date" type="date" {...field("date")} />
        <TextField label="Start time" type="time" {...field("startTime")} optional />
      </div>
      <div class="field-row">
        <NumberField label="First lane" {...field("firstLane")} min={1} max={MAX_LANES} />
        <NumberField label="Last lane" {...field("lastLane")} min={2} max={MAX_LANES} />
        {isPins && <SelectField label="Bowlers a lane" {...field("perLane")} choices={numbered(MAX_LINES_PER_LANE)} />}
      </div>
      <p class="hint">
        {isPins ? `Entries that it has room for: ${Math.max(0, room)}.` : "Matches take these pairs in turn."}
      </p>
      {isPins && (
        <div class="field-row">
          <NumberField label="Pairs to move right" hint="With 0, they stay." {...field("pairs")} max={MAX_LANES / 2} />
          {moves && (
            <SelectField
              label="After"
              {...field("every")}
              choices={numbered(MAX_GAMES, (games) => (games === 1 ? "Each game" : `Every ${games} games`))}
            />
          )}
        </div>
      )}
      {moves && <CheckField label="Those on a pair’s left lane go left instead" {...field("apart")} />}
    </Form>
  );
}
