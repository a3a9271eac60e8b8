import type { JSX } from "preact";
import type { Match } from "../../../../protocol/leagues/match.js";
import { api } from "../../../shared/api/client.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { useDraft } from "../../../shared/ui/forms/draft.js";
import { SelectField } from "../../../shared/ui/forms/fields.js";
import { Form } from "../../../shared/ui/forms/form.js";
import type { Office } from "../office.js";

interface Starter {
  bowlerId: string;
  words: string;
  date: string;
}

function OutForm({
  office,
  starters,
  onDone,
}: {
  office: Office;
  starters: Starter[];
  onDone: () => void;
}): JSX.Element {
  const { draft, field } = useDraft({ bowlerId: starters[0]!.bowlerId });
  async function save(): Promise<void> {
    const { bowlerId, date } = starters.find((one) => one.bowlerId === draft.bowlerId)!;
    await api("PUT /leagues/{id}/absences/{date}/{bowlerId}", { id: office.id, date, bowlerId });
    office.reload();
    onDone();
  }
  return (
    <Form action="Offer the place" onSubmit={save} onCancel={onDone}>
      <SelectField
        label="Who is out"
        {...field("bowlerId")}
        choices={starters.map(({ bowlerId, words }) => [bowlerId, words] as const)}
      />
    </Form>
  );
}

/** For a bowler who rings in. */
export function SayOut({ office, matches }: { office: Office; matches: Match[] }): JSX.Element | null {
  const starters = matches
    .filter(({ status, sheetId }) => status === "upcoming" && !sheetId)
    .flatMap(({ date, sides }) =>
      sides.flatMap((side) =>
        side.lines
          .flatMap((line) => line.crew ?? line)
          .flatMap(({ bowlerId, name }) =>
            bowlerId ? { bowlerId, words: `${name}, ${side.team}`, date: side.date ?? date } : [],
          ),
      ),
    );
  if (starters.length === 0) return null;
  starters.sort((a, b) => a.words.localeCompare(b.words));
  return (
    <DialogButton label="Somebody is out">
      {(close) => <OutForm office={office} starters={starters} onDone={close} />}
    </DialogButton>
  );
}
