import type { JSX } from "preact";
import type { ClosedSheet } from "../../../protocol/centre/floor.js";
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import { api } from "../../shared/api/client.js";
import { useAnswer } from "../../shared/api/use-answer.js";
import { lanesText } from "../../shared/sheet/reading.js";
import { DialogButton } from "../../shared/ui/forms/dialog.js";
import { Form, Problem } from "../../shared/ui/forms/form.js";
import { useEmptyLanes } from "../empty-lanes.js";
import { clockText } from "./words.js";

interface ClosedProps {
  lanes: LaneSummary[];
  onDone: () => void;
}

function ReopenForm({ sheet, lanes, onDone }: ClosedProps & { sheet: ClosedSheet }): JSX.Element {
  const { chosen: place, field } = useEmptyLanes(lanes, [sheet.lanes.length], sheet.lanes);
  if (!place) return <p>There is no empty {sheet.lanes.length > 1 ? "pair" : "lane"}. Close another sheet first.</p>;
  return (
    <Form
      action="Reopen"
      onSubmit={() => api("POST /sheets/{id}/reopen", { id: sheet.id, body: { lanes: place } }).then(onDone)}
    >
      {field}
    </Form>
  );
}

export function ClosedSheets(props: ClosedProps): JSX.Element {
  const { answer: sheets, error } = useAnswer("GET /centre/closed-sheets", {});
  if (!sheets) return <Problem message={error?.message} />;
  if (sheets.length === 0) return <p>No sheet has been closed today.</p>;
  return (
    <ul class="records">
      {sheets.map((sheet) => {
        const names = sheet.names.join(sheet.matchId ? " v " : ", ");
        return (
          <li key={sheet.id}>
            <span>
              <bdi>{names}</bdi>
              <small>
                {lanesText(sheet.lanes)} · closed at {clockText(sheet.closedAt)}
                {!sheet.finished && " · unfinished"}
              </small>
            </span>
            <div class="buttons">
              <a class="button" href={`/sheet/${sheet.id}`}>
                Score sheet
              </a>
              <DialogButton label="Reopen" title={`Reopen: ${names}`}>
                {() => <ReopenForm {...props} sheet={sheet} />}
              </DialogButton>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
