import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FinalAverage, PrivateDetails } from "../../../../protocol/leagues/reports.js";
import { api, request, type ApiError } from "../../../shared/api/client.js";
import { useAnswer } from "../../../shared/api/use-answer.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { Form, objectTo, Problem } from "../../../shared/ui/forms/form.js";
import { download } from "../../download.js";
import type { Office } from "../office.js";

export function FinalAverages({ office: { id, version } }: { office: Office }): JSX.Element {
  const { answer: bowlers, error, reload } = useAnswer("GET /leagues/{id}/final-averages", { id }, version);
  const [typed, setTyped] = useState<Record<string, Partial<PrivateDetails>>>({});
  if (!bowlers) return <Problem message={error?.message} />;

  async function save(): Promise<void> {
    for (const [bowlerId, body] of Object.entries(typed)) {
      await api("PUT /leagues/{id}/bowlers/{bowlerId}/private", { id, bowlerId, body }).catch(({ message }: ApiError) =>
        objectTo("", `${bowlers!.find((bowler) => bowler.bowlerId === bowlerId)?.name}: ${message}`),
      );
    }
    reload();
  }

  const input = (bowler: FinalAverage, key: keyof PrivateDetails, label: string): JSX.Element => (
    <input
      aria-label={`${label} of ${bowler.name}`}
      type={(key === "email" ? "email" : "text") as "text"}
      autocomplete="off"
      maxLength={key === "email" ? 254 : 30}
      value={typed[bowler.bowlerId]?.[key] ?? bowler[key] ?? ""}
      onInput={({ currentTarget: { value } }) =>
        setTyped((all) => ({ ...all, [bowler.bowlerId]: { ...all[bowler.bowlerId], [key]: value } }))
      }
    />
  );

  async function saveAndPrint(): Promise<void> {
    await save();
    location.assign(`/print/leagues/${id}/averages`);
  }

  async function saveAndDownload(): Promise<void> {
    await save();
    await download(request("GET /leagues/{id}/export/final-averages.{format}", { id, format: "csv" }));
  }

  return (
    <Form action="Save the numbers" done="Saved." onSubmit={save}>
      <p class="hint">Member numbers and e-mail addresses are private, and a bowler keeps theirs in every league.</p>
      <div class="buttons">
        <ActionButton onAct={saveAndPrint}>Print</ActionButton>
        <ActionButton onAct={saveAndDownload}>Download as CSV</ActionButton>
      </div>
      <div class="final-averages">
        <table>
          <thead>
            <tr>
              <th>Bowler</th>
              <th>Member number</th>
              <th>E-mail address</th>
              <th class="number">Games</th>
              <th class="number">Avg</th>
            </tr>
          </thead>
          <tbody>
            {bowlers.map((bowler) => (
              <tr key={bowler.bowlerId}>
                <th scope="row">
                  <bdi>{bowler.name}</bdi> <small class="muted">{bowler.team ?? "Substitute"}</small>
                </th>
                <td>{input(bowler, "memberNumber", "Member number")}</td>
                <td>{input(bowler, "email", "E-mail address")}</td>
                <td class="number">{bowler.games}</td>
                <td class="number">{bowler.average}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Form>
  );
}
