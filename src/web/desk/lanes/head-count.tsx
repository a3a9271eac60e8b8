import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_GAMES, MAX_LINES_PER_LANE } from "../../../protocol/limits.js";
import type { DisciplineName } from "../../../protocol/sport.js";
import { api } from "../../shared/api/client.js";
import { disciplineChoices } from "../../shared/sheet/start-form.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { numbered, SelectField } from "../../shared/ui/forms/fields.js";
import { useStored } from "../../shared/ui/use-stored.js";

/** Opens a lane in one tap. The bowlers type their own names at its console. */
export function HeadCount({ lane, onStarted }: { lane: number; onStarted: () => void }): JSX.Element {
  // A candlepin house should not have to say so for every party.
  const [discipline, setDiscipline] = useStored<DisciplineName>("pindeck.discipline", "tenpin");
  const [games, setGames] = useState(1);
  const open = (unnamed: number): Promise<void> =>
    api("POST /sheets", { body: { lanes: [lane], discipline, games, bowlers: [], unnamed } }).then(onStarted);
  return (
    <>
      <div class="field-row">
        <SelectField
          label="Discipline"
          name="discipline"
          value={discipline}
          onChange={(chosen) => setDiscipline(() => chosen)}
          choices={disciplineChoices}
        />
        <SelectField label="Games" name="games" value={games} onChange={setGames} choices={numbered(MAX_GAMES)} />
      </div>
      <p>How many are bowling? They type their names at the lane.</p>
      <div class="head-count">
        {numbered(MAX_LINES_PER_LANE).map(([count]) => (
          <ActionButton key={count} class="primary" title={`Open for ${count}`} onAct={() => open(count)}>
            {count}
          </ActionButton>
        ))}
      </div>
    </>
  );
}
