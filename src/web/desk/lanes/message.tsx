import type { JSX } from "preact";
import { api } from "../../shared/api/client.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { useDraft } from "../../shared/ui/forms/draft.js";
import { TextField } from "../../shared/ui/forms/fields.js";
import { Form } from "../../shared/ui/forms/form.js";

interface MessageProps {
  /** By default, every screen. */
  lanes?: number[];
  showing: string | null;
  onDone: () => void;
}

export function MessageForm({ lanes, showing, onDone }: MessageProps): JSX.Element {
  const { draft, field } = useDraft({ text: showing ?? "" });
  const put = (text: string | null): Promise<void> =>
    api("PUT /centre/message", { body: { text, lanes } }).then(onDone);
  const hint = lanes
    ? "It stays until you take it down, or this party’s sheet is closed."
    : "It stays until you take it down, and takes the place of any lane’s own.";
  return (
    <>
      <Form action="Put it up" onSubmit={() => put(draft.text)}>
        <TextField label="Message" hint={hint} {...field("text")} />
      </Form>
      {showing && <ActionButton onAct={() => put(null)}>Take it down</ActionButton>}
    </>
  );
}
