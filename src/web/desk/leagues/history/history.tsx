import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueChange } from "../../../../protocol/history/routes.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { Moves, movesNothing } from "../../../shared/changes/moves.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { ChangeRow } from "../../change-row.js";
import { PAGE, Pager } from "../../pager.js";
import type { Office } from "../office.js";

function LeagueChangeRow({ office, change }: { office: Office; change: LeagueChange }): JSX.Element {
  const { id, summary, effects, undoable } = change;
  const [open, setOpen] = useState(false);
  const undo = (): Promise<unknown> =>
    office.change(
      "POST /leagues/{id}/undo",
      { id: office.id, body: { change: id } },
      { warning: `This undoes: ${summary}`, action: "Undo it" },
    );
  const moved = !movesNothing(effects) && (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>What it moved</summary>
      {open && <Moves effects={effects} />}
    </details>
  );

  return (
    <ChangeRow change={change} details={moved}>
      {undoable && (
        <ActionButton key={office.version} title={`Undo: ${summary}`} onAct={undo}>
          Undo
        </ActionButton>
      )}
    </ChangeRow>
  );
}

export function HistoryTab({ office }: { office: Office }): JSX.Element {
  const [offset, setOffset] = useState(0);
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
          <LeagueChangeRow key={change.id} office={office} change={change} />
        ))}
      </ul>
      <Pager offset={offset} hasNext={(changes?.length ?? 0) > PAGE} onChange={setOffset} />
    </>
  );
}
