import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bowler } from "../../../protocol/bowlers/bowler.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { ConfirmButton, DialogButton } from "../../shared/ui/forms/dialog.js";
import { TextField } from "../../shared/ui/forms/fields.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { Namesake } from "../../shared/ui/namesake.js";
import { usePausedText } from "../../shared/ui/use-paused-text.js";
import { NameButton } from "../name-button.js";
import { PAGE, Pager } from "../pager.js";
import { MergeForm } from "./merge-form.js";
import { RenameForm } from "./rename-form.js";

function BowlerRow({
  bowler,
  among,
  onChanged,
}: {
  bowler: Bowler;
  among: Bowler[];
  onChanged: () => void;
}): JSX.Element {
  const { id, name } = bowler;
  return (
    <li>
      <span>
        <a href={`/bowlers/${id}`}>{name}</a>
        <Namesake bowler={bowler} among={among} />
      </span>
      <div class="buttons">
        <DialogButton label="Rename" title={`Rename ${name}`}>
          {(close) => (
            <RenameForm
              id={id}
              onDone={() => {
                close();
                onChanged();
              }}
            />
          )}
        </DialogButton>
        <DialogButton label="Merge" title={`Merge ${name}`} wide>
          {() => <MergeForm bowler={bowler} onMerged={onChanged} />}
        </DialogButton>
        <ConfirmButton
          label="Erase"
          title={`Erase ${name}`}
          onConfirm={() => api("POST /bowlers/{id}/erase", { id }).then(onChanged)}
        >
          The name is removed everywhere, for good. The scores stay, so no team’s result changes.
        </ConfirmButton>
      </div>
    </li>
  );
}

export function BowlersPage(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [offset, setOffset] = useState(0);
  const search = usePausedText(typed.trim());
  const query = { limit: PAGE + 1, offset, search };
  const { answer: bowlers, error, reload } = useAnswer("GET /bowlers", { query });

  function type(text: string): void {
    setTyped(text);
    setOffset(0);
  }

  return (
    <>
      <div class="title-row">
        <h1>Bowlers</h1>
        <NameButton
          label="Add a bowler"
          class="primary"
          onSave={(name) => api("POST /bowlers", { body: { name } }).then(reload)}
        />
      </div>
      <TextField label="Search" name="search" type="search" value={typed} onChange={type} optional />
      <Problem message={error?.message} />
      {bowlers?.length === 0 && (
        <p>
          {search
            ? "Nobody has that name."
            : "No bowlers yet. Add one to keep their games and statistics, or set up a league. Guests need no record."}
        </p>
      )}
      <ul class="records">
        {bowlers?.slice(0, PAGE).map((bowler) => (
          <BowlerRow key={bowler.id} bowler={bowler} among={bowlers} onChanged={reload} />
        ))}
      </ul>
      <Pager offset={offset} hasNext={(bowlers?.length ?? 0) > PAGE} onChange={setOffset} />
    </>
  );
}
