import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { instantText } from "../../shared/sheet/reading.js";
import { ConfirmButton } from "../../shared/ui/forms/dialog.js";
import { Problem } from "../../shared/ui/forms/form.js";
import type { Office } from "./office.js";

const PAGE = 25;

export function HistoryTab({ office: { id, version, reload, tournament } }: { office: Office }): JSX.Element {
  const [offset, setOffset] = useState(0);
  // One more than is shown, to learn whether there are earlier ones.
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
        {changes?.slice(0, PAGE).map(({ id: change, at, by, summary, undoneBy, undoable }) => (
          <li key={change} class={undoneBy ? "undone" : undefined}>
            <div class="deed">
              <span class="summary">{summary}</span> {undoneBy && <span class="badge">Undone</span>}
              <small>
                {instantText(at)} · <bdi>{by}</bdi>
              </small>
            </div>
            {undoable && !tournament.locked && (
              <div class="buttons">
                <ConfirmButton label="Undo" title={`Undo: ${summary}`} onConfirm={() => undo(change)}>
                  What this changed goes back to how it was.
                </ConfirmButton>
              </div>
            )}
          </li>
        ))}
      </ul>
      <div class="buttons">
        {offset > 0 && <button onClick={() => setOffset(offset - PAGE)}>Later changes</button>}
        {changes && changes.length > PAGE && <button onClick={() => setOffset(offset + PAGE)}>Earlier changes</button>}
      </div>
    </>
  );
}
