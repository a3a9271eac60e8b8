import type { JSX } from "preact";
import type { PrivateRecord } from "../../../protocol/bowlers/private.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { Form, Problem } from "../../shared/ui/forms/form.js";
import { NameFields, useNameEdits } from "./name-fields.js";

interface RenameProps {
  id: string;
  onDone: () => void;
}

function LoadedForm({ id, record, onDone }: RenameProps & { record: PrivateRecord }): JSX.Element {
  const edits = useNameEdits(record);

  async function save(): Promise<void> {
    if (edits.privateEdit) await api("PUT /bowlers/{id}/private", { id, body: edits.privateEdit });
    if (edits.rename !== undefined) await api("PATCH /bowlers/{id}", { id, body: { name: edits.rename } });
    onDone();
  }

  return (
    <Form action="Save" onSubmit={save}>
      <NameFields edits={edits} mayRename />
    </Form>
  );
}

export function RenameForm(props: RenameProps): JSX.Element {
  const { answer: record, error } = useAnswer("GET /bowlers/{id}/private", { id: props.id });
  return record ? <LoadedForm {...props} record={record} /> : <Problem message={error?.message} />;
}
