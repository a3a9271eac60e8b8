import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { ConfirmButton } from "../../shared/ui/forms/dialog.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { ChangeRow } from "../change-row.js";
import { PAGE, Pager } from "../pager.js";
import type { Office } from "./office.js";

export function HistoryTab({ office: { id, version, reload, tournament } }: { office: Office }): JSX.Element {
  const [offset, setOffset] = useState(0);
  const query = { offset, limit: PAGE + 1 };
  const { answer: changes, error } = useAnswer("GET /tournaments/{id}/history", { id, query }, version);
  const undo = (change: string): Promise<void> =>
    api("POST /tournaments/{id}/undo", { id, body: { change } }).then(reload);
  return (
    <>
      <p class="muted">
        Every change, the latest first. You can undo one unless a later one stands on it. Money is given back under
        Entries or Payout.
      </p>
      <Problem message={error?.message} />
      <ul class="records league-history">
        {changes?.slice(0, PAGE).map((change) => (
          <ChangeRow key={change.id} change={change}>
            {change.undoable && !tournament.locked && (
              <div class="buttons">
                <ConfirmButton label="Undo" title={`Undo: ${change.summary}`} onConfirm={() => undo(change.id)}>
                  What this changed goes back to how it was.
                </ConfirmButton>
              </div>
            )}
          </ChangeRow>
        ))}
      </ul>
      <Pager offset={offset} hasNext={(changes?.length ?? 0) > PAGE} onChange={setOffset} />
    </>
  );
}
