// What the console and the desk can both do to a whole sheet or lane.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lane } from "../../../protocol/lanes/lane.js";
import type { Changed, Sheet } from "../../../protocol/sheets/sheet.js";
import { api } from "../api/client.js";
import { useAnswer } from "../api/use-answer.js";
import { ActionButton } from "../ui/forms/action-button.js";
import { ConfirmButton, DialogButton } from "../ui/forms/dialog.js";
import { SelectField } from "../ui/forms/fields.js";
import { Form, Problem } from "../ui/forms/form.js";
import { InTheWay, sheetsOn, STILL_SHOWING } from "./in-the-way.js";
import { lanesText } from "./reading.js";

type Seated = Pick<Sheet, "id" | "lanes" | "status">;

export const isFree = (lane: { inService: boolean; sheet: Seated | null }): boolean =>
  lane.inService && lane.sheet?.status !== "open";

function MoveForm({ sheet, onMoved }: { sheet: Seated; onMoved: (lanes: number[]) => void }): JSX.Element {
  const { answer: lanes, error } = useAnswer("GET /lanes", {});
  const tonight = useAnswer("GET /centre/tonight", {});
  const [chosen, setChosen] = useState<number>();
  if (!lanes || !(tonight.answer ?? tonight.error)) return <Problem message={error?.message} />;

  const usable = lanes
    .filter((lane) => isFree(lane) || (lane.inService && lane.sheet?.id === sheet.id))
    .map(({ number }) => number);
  const from = (first: number): number[] => sheet.lanes.map((_, index) => first + index);
  const firsts = usable.filter(
    (first) => first !== sheet.lanes[0] && from(first).every((lane) => usable.includes(lane)),
  );
  const others = lanes.filter((lane) => lane.sheet?.id !== sheet.id);
  const empty = firsts.filter((first) => sheetsOn(others, from(first)).length === 0);
  const waiting = tonight.answer?.filter(({ matchId }) => !lanes.some((lane) => lane.sheet?.matchId === matchId));
  const isBooked = (first: number): boolean =>
    (waiting ?? []).some((match) => from(first).some((lane) => match.lanes.includes(lane)));
  const noteOn = (first: number): string =>
    !empty.includes(first) ? STILL_SHOWING : isBooked(first) ? " (a league has it today)" : "";
  const best = [empty.filter((first) => !isBooked(first)), empty].find(({ length }) => length > 0) ?? firsts;
  const first = chosen ?? best.find((lane) => sheet.lanes.length === 1 || lane % 2 === 1) ?? best[0];
  if (first === undefined)
    return <p>There is no free {sheet.lanes.length > 1 ? "pair" : "lane"}. Close another sheet first.</p>;

  const move = (): Promise<Changed> => api("POST /sheets/{id}/move", { id: sheet.id, body: { lanes: from(first) } });
  return (
    <Form action="Move" onSubmit={() => move().then((moved) => onMoved(moved.sheet.lanes))}>
      <SelectField
        label="Move to"
        name="lanes"
        value={first}
        onChange={setChosen}
        choices={firsts.map((lane) => [lane, lanesText(from(lane)) + noteOn(lane)] as const)}
      />
      <InTheWay sheets={sheetsOn(others, from(first))} />
      <p class="hint">Every score goes along, and play carries on where it stopped.</p>
    </Form>
  );
}

export function MoveButton({ sheet, onMoved }: { sheet: Seated; onMoved?: (lanes: number[]) => void }): JSX.Element {
  return (
    <DialogButton label="Move" title={`Move the sheet: ${lanesText(sheet.lanes)}`}>
      {(close) => (
        <MoveForm
          sheet={sheet}
          onMoved={(lanes) => {
            close();
            onMoved?.(lanes);
          }}
        />
      )}
    </DialogButton>
  );
}

export function CloseButton({ sheet }: { sheet: Seated }): JSX.Element {
  return (
    <ConfirmButton
      label="Close"
      title={`Close the sheet: ${lanesText(sheet.lanes)}`}
      onConfirm={() => api("POST /sheets/{id}/close", { id: sheet.id })}
    >
      {sheet.status === "open" && "A game is still in play. "}
      The scores are kept, but no more balls can be entered here.
    </ConfirmButton>
  );
}

export function ServiceButton({ lane }: { lane: Pick<Lane, "number" | "inService"> }): JSX.Element {
  const words = lane.inService ? "Out of service" : "Back in service";
  return (
    <ActionButton
      title={`${words}: lane ${lane.number}`}
      onAct={() => api("PUT /lanes/{n}", { n: lane.number, body: { inService: !lane.inService } })}
    >
      {words}
    </ActionButton>
  );
}
