import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MadeKey } from "../../protocol/keys/key.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { api } from "../shared/api/client.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { TextField } from "../shared/ui/forms/fields.js";
import { Form } from "../shared/ui/forms/form.js";
import { KeyCode } from "../shared/ui/forms/key-code.js";

/** Hands the sheet to a bowler's phone. No key exists until it is asked for, so spectators have none to scan. */
export function PhoneKey({ sheet, lane, onClose }: { sheet: Sheet; lane: number; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(`Phone on lane ${lane}`);
  const [made, setMade] = useState<MadeKey>();

  if (!made) {
    return (
      <Form
        action="Show the code"
        onSubmit={() => api("POST /keys", { body: { name, role: "sheet", sheetId: sheet.id } }).then(setMade)}
      >
        <p>A phone that scans the code can enter and correct balls on this sheet, until the sheet is closed.</p>
        <TextField
          label="Whose phone?"
          hint="The history shows this name."
          name="name"
          value={name}
          onChange={setName}
        />
      </Form>
    );
  }
  return (
    <>
      <KeyCode page={`/console/${lane}`} secret={made.key} />
      <div class="buttons">
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
        <ActionButton onAct={() => api("DELETE /keys/{id}", { id: made.id }).then(onClose)}>
          Revoke this code
        </ActionButton>
      </div>
    </>
  );
}
