import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../protocol/sport.js";
import { api } from "../../../shared/api/client.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { Form } from "../../../shared/ui/forms/form.js";
import { Link } from "../../../shared/ui/route.js";
import type { Office } from "../office.js";

function SendForm({ office, week, readers }: { office: Office; week: number; readers: number }): JSX.Element {
  const [sent, setSent] = useState<number>();
  const { note } = office.league;
  if (sent !== undefined) {
    return (
      <p role="status">
        {sent > 0 ? "They are on their way." : "Nothing was sent, since they have had these same standings and note."}
      </p>
    );
  }
  const send = async (): Promise<void> =>
    setSent((await api("POST /leagues/{id}/weeks/{week}/send-standings", { id: office.id, week })).messages);
  return (
    <Form action={`Send to ${counted(readers, "bowler")}`} onSubmit={send}>
      <p>
        They go to those who asked for them
        {note ? ", with the standing sheet’s note:" : ". The standing sheet has no note."}
      </p>
      {note && <p class="caution">{note}</p>}
      <p>
        <Link to={`${office.home}/season`}>Change the note</Link>
      </p>
    </Form>
  );
}

export function SendStandings({
  office,
  week,
  readers,
}: {
  office: Office;
  week: number;
  readers: number;
}): JSX.Element {
  return (
    <DialogButton label={`Send the standings, week ${week}`}>
      {() => <SendForm office={office} week={week} readers={readers} />}
    </DialogButton>
  );
}
