import type { JSX } from "preact";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { placeText } from "../../../shared/sheet/reading.js";
import { TextField } from "../../../shared/ui/forms/fields.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { PAGE, Pager } from "../../pager.js";
import { found, useFilter, within } from "../finding.js";
import type { Office } from "../office.js";

/** By finished games alone, which is what a cut and a prize go by. */
export function Places({ office, stage }: { office: Office; stage: number }): JSX.Element {
  const { event, entries, which, version } = office;
  const { draft, field, asked, setOffset } = useFilter({ search: "" });
  const { answer, error } = useAnswer(
    "GET /tournaments/{id}/events/{event}/standings",
    { ...which, query: { stage } },
    version,
  );
  if (!answer) return <Problem message={error?.message} />;
  const wanted = new Map(found(entries, draft.search).map((entry) => [entry.id, entry]));
  const listed = answer.entries.filter(({ id }) => wanted.has(id));
  const offset = within(asked, listed.length);
  const through = new Set(event.progress[stage - 1]!.cut?.entryIds);
  const hasDivisions = event.divisions.length > 0;
  return (
    <div class="stack narrow">
      {answer.entries.length > PAGE && <TextField label="Name or number" type="search" {...field("search")} optional />}
      <table class="places">
        <thead>
          <tr>
            <th>Place</th>
            <th>Entry</th>
            {hasDivisions && <th>Division</th>}
            <th class="number">Total</th>
          </tr>
        </thead>
        <tbody>
          {listed.slice(offset, offset + PAGE).map((row) => (
            <tr key={row.id}>
              <td>{placeText(row)}</td>
              <th scope="row">
                <bdi>{row.name}</bdi> {through.has(row.id) && <span class="badge done">Through</span>}{" "}
                {wanted.get(row.id)!.withdrawn && <span class="badge">Withdrawn</span>}
              </th>
              {hasDivisions && <td>{row.division && `${row.division.name}, ${placeText(row.division)}`}</td>}
              <td class="number">{row.total || ""}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager offset={offset} hasNext={listed.length > offset + PAGE} count={listed.length} onChange={setOffset} />
    </div>
  );
}
