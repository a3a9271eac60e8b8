import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { instantText } from "../shared/sheet/reading.js";
import { CheckField } from "../shared/ui/forms/fields.js";
import { Problem } from "../shared/ui/forms/form.js";

export function History({ sheet }: { sheet: Sheet }): JSX.Element {
  const { answer: changes = [], error } = useAnswer("GET /sheets/{id}/history", { id: sheet.id }, sheet.version);
  const [withBalls, setWithBalls] = useState(false);
  const shown = changes.filter(({ kind }) => withBalls || kind !== "roll").reverse();

  return (
    <>
      <CheckField label="Show every ball too" name="balls" value={withBalls} onChange={setWithBalls} />
      <Problem message={error?.message} />
      <ol class="history">
        {shown.map((change) => (
          <li key={change.id}>
            <span>{change.text}</span>
            <small>
              <time dateTime={change.at}>{instantText(change.at)}</time>, by {change.by}
            </small>
          </li>
        ))}
      </ol>
    </>
  );
}
