import type { JSX } from "preact";
import { MAX_ENTRY_SIZE, MAX_STAGE_GAMES } from "../../../../protocol/limits.js";
import type { DisciplineName } from "../../../../protocol/sport.js";
import { api } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { AmountField } from "../../../shared/money/amounts.js";
import { disciplineChoices } from "../../../shared/sheet/start-form.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { CheckField, numbered, NumberField, SelectField, TextField } from "../../../shared/ui/forms/fields.js";
import { Form, objectTo } from "../../../shared/ui/forms/form.js";
import { go } from "../../../shared/ui/route.js";
import { today } from "../../leagues/dates.js";
import { handicapChoices } from "../../leagues/rules/presets.js";
import { eventsOf, PRESETS, type Preset } from "./presets.js";

const MOST_ON_A_LADDER = 8;

export function NewTournamentForm(): JSX.Element {
  const { draft, field } = useDraft({
    name: "",
    date: today(),
    discipline: "tenpin" as DisciplineName,
    percent: 90,
    preset: "sweeper" as Preset,
    games: 3,
    advance: 4,
    entrySize: 1,
    teamSize: 4,
    baker: false,
    fee: null as number | null,
    prizePart: null as number | null,
  });
  const { name, date, discipline, percent, preset } = draft;
  const usual = useAnswer("GET /league-defaults", { query: { discipline } }).answer;
  const isSeveral = preset === "all-events";

  async function create(): Promise<void> {
    if ((draft.prizePart ?? 0) > (draft.fee ?? 0)) objectTo("prizePart", "This cannot be more than the fee.");
    const { basis } = (usual ?? (await api("GET /league-defaults", { query: { discipline } }))).handicap!;
    const handicap = percent ? { percent, basis } : null;
    const { id } = await api("POST /tournaments", {
      body: { name, date, discipline, handicap, events: eventsOf(draft) },
    });
    go(`/desk/tournaments/${id}`);
  }

  return (
    <Form action="Create the tournament" onSubmit={create}>
      <TextField label="Tournament name" {...field("name")} />
      <SelectField label="Format" {...field("preset")} choices={PRESETS} />
      <div class="field-row">
        {isSeveral ? (
          <SelectField label="Bowlers a team" {...field("teamSize")} choices={numbered(MAX_ENTRY_SIZE).slice(2)} />
        ) : (
          <SelectField label="Bowlers an entry" {...field("entrySize")} choices={numbered(MAX_ENTRY_SIZE)} />
        )}
        {preset !== "bracket" && <NumberField label="Games" {...field("games")} min={1} max={MAX_STAGE_GAMES} />}
        {preset === "stepladder" && (
          <SelectField label="Cut to" {...field("advance")} choices={numbered(MOST_ON_A_LADDER).slice(1)} />
        )}
      </div>
      {!isSeveral && draft.entrySize > 1 && (
        <CheckField label="Baker: an entry’s bowlers share each game" {...field("baker")} />
      )}
      <div class="field-row">
        <TextField label="Date" type="date" {...field("date")} />
        <SelectField label="Discipline" {...field("discipline")} choices={disciplineChoices} />
        <SelectField label="Handicap" {...field("percent")} choices={handicapChoices(usual?.handicap?.basis)} />
      </div>
      <div class="field-row">
        <AmountField label={isSeveral ? "Fee a bowler, each event" : "Entry fee"} {...field("fee")} optional />
        <AmountField label="Of that, for prizes" {...field("prizePart")} optional />
      </div>
      <p class="hint">
        Prizes, divisions, re-entry and more stages are under Set-up, where all this can be changed too.
      </p>
    </Form>
  );
}
