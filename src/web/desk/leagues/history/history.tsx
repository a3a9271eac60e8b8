import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueChange } from "../../../../protocol/history/routes.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Moves, movesNothing } from "../../../shared/changes/moves.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { instantText } from "../../../shared/sheet/reading.js";
import type { Office } from "../office.js";

const PAGE = 25;

function ChangeRow({ office, change }: { office: Office; change: LeagueChange }): JSX.Element {
  const { id, at, by, summary, effects, undoneBy, undoable } = change;
  const [open, setOpen] = useState(false);
  const undo = (): Promise<unknown> =>
    office.change(
      "POST /leagues/{id}/undo",
      { id: office.id, body: { change: id } },
      { warning: `This undoes: ${summary}`, action: "Undo it" },
    );
  return (
    <li class={undoneBy ? "undone" : undefined}>
      <div class="deed">
        <span class="summary">{summary}</span> {undoneBy && <span class="badge">Undone</span>}
        <small>
          {instantText(at)} · <bdi>{by}</bdi>
        </small>
        {!movesNothing(effects) && (
          <details onToggle={(event) => setOpen(event.currentTarget.open)}>
            <summary>What it moved</summary>
            {open && <Moves effects={effects} />}
          </details>
        )}
      </div>
      {undoable && (
        <ActionButton key={office.version} title={`Undo: ${summary}`} onAct={undo}>
          Undo
        </ActionButton>
      )}
    </li>
  );
}

export function HistoryTab({ office }: { office: Office }): JSX.Element {
  const [offset, setOffset] = useState(0);
  // One more than is shown, to learn whether there are earlier ones.
  const query = { order: "newest", offset, limit: PAGE + 1 } as const;
  const { answer: changes, error } = useAnswer("GET /leagues/{id}/history", { id: office.id, query }, office.version);
  return (
    <>
      <p class="muted">
        Every change, the latest first. You can undo any of them unless a later one stands on it, and you see what will
        move before anything does.
      </p>
      <Problem message={error?.message} />
      {changes?.length === 0 && <p>Nothing has been changed yet.</p>}
      <ul class="records league-history">
        {changes?.slice(0, PAGE).map((change) => (
          <ChangeRow key={change.id} office={office} change={change} />
        ))}
      </ul>
      <div class="buttons">
        {offset > 0 && <button onClick={() => setOffset(offset - PAGE)}>Later changes</button>}
        {changes && changes.length > PAGE && <button onClick={() => setOffset(offset + PAGE)}>Earlier changes</button>}
      </div>
    </>
  );
}
