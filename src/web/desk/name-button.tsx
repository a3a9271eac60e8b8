import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DialogButton } from "../shared/ui/forms/dialog.js";
import { TextField } from "../shared/ui/forms/fields.js";
import { Form } from "../shared/ui/forms/form.js";

interface Naming {
  onSave: (name: string) => Promise<unknown>;
}

function NameForm({ onSave }: Naming): JSX.Element {
  const [typed, setTyped] = useState("");
  return (
    <Form action="Save" onSubmit={() => onSave(typed)}>
      <TextField label="Name" name="name" value={typed} onChange={setTyped} />
    </Form>
  );
}

/** A button that asks for one name. */
export function NameButton({
  onSave,
  ...opener
}: Naming & { label: string; title?: string; class?: string }): JSX.Element {
  return (
    <DialogButton {...opener}>{(close) => <NameForm onSave={(typed) => onSave(typed).then(close)} />}</DialogButton>
  );
}
