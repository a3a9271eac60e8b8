import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { ConfirmButton } from "../shared/ui/forms/dialog.js";
import { Form } from "../shared/ui/forms/form.js";
import { asSomebody, PersonField, type Picked } from "../shared/ui/forms/person-field.js";
import { AttendanceForm, CreditForm, SubstituteForm } from "./captain.js";
import type { LineProps } from "./play.js";
import { hasLineup, QuickAbsence, QuickSubstitute } from "./quick-lineup.js";

function Rename({ play, line, onDone }: LineProps): JSX.Element {
  const [person, setPerson] = useState<Picked>({ name: line.name, bowlerId: line.bowlerId ?? undefined });
  return (
    <Form
      action="Rename"
      onSubmit={() =>
        play.change("PATCH /sheets/{id}/lines/{line}", { line: line.id, body: asSomebody(person) }).then(onDone)
      }
    >
      <PersonField label="Name on this line" name="name" value={person} onChange={setPerson} unknown="Guest" />
    </Form>
  );
}

function Turns({ play, line, onDone }: LineProps): JSX.Element {
  const owed = line.games.flatMap(({ frames }) => frames.filter((frame) => frame.owed)).length;
  const act =
    (action: "skip" | "catch-up" | "rejoin", body = {}) =>
    (): Promise<void> =>
      play.change(`POST /sheets/{id}/lines/{line}/${action}`, { line: line.id, body }).then(onDone);

  return (
    <div class="buttons">
      {hasLineup(play.sheet) && <QuickAbsence play={play} line={line} onDone={onDone} />}
      <ActionButton onAct={act("skip", { untilBack: true })}>Late or away: skip until back</ActionButton>
      {owed > 0 && <ActionButton onAct={act("catch-up")}>Back: catch up missed frames now</ActionButton>}
      {owed > 0 && <ActionButton onAct={act("rejoin")}>Back: rejoin, and catch up later</ActionButton>}
    </div>
  );
}

type Section = [title: string, Form: (props: LineProps) => JSX.Element];

function sectionsOf({ match, tournament }: Sheet): Section[] {
  const leaving: Section = ["Leaving, or sitting a game out", AttendanceForm];
  // Its director says who bowls, and it has no absent scores.
  if (tournament) return [leaving];
  if (!match) return [leaving, ["Rename", Rename]];
  return [
    ["Absent or present", AttendanceForm],
    ["Bring in a substitute", SubstituteForm],
    ["Frames that will not be bowled", CreditForm],
  ];
}

/** All that can be done about one bowler. */
export function LineActions({ onBack, ...props }: LineProps & { onBack: () => void }): JSX.Element {
  const { play, line } = props;
  const inLineup = play.sheet.match !== null && line.games.some(({ kind }) => kind !== "pacer" && kind !== "out");

  return (
    <div class="form">
      <h3 tabIndex={-1} ref={(heading) => void (document.activeElement === document.body && heading?.focus())}>
        {line.name}
      </h3>
      {play.sheet.status === "open" && <Turns {...props} />}
      {hasLineup(play.sheet) && <QuickSubstitute {...props} />}
      {sectionsOf(play.sheet).map(([title, Section]) => (
        <details key={title} name="line-actions">
          <summary>{title}</summary>
          <Section {...props} />
        </details>
      ))}
      <div class="buttons">
        <button type="button" onClick={onBack}>
          All bowlers
        </button>
        {!inLineup && !play.sheet.tournament && (
          <ConfirmButton
            label="Remove"
            title={`Remove ${line.name}`}
            onConfirm={() => play.change("DELETE /sheets/{id}/lines/{line}", { line: line.id })}
          >
            Their line leaves this sheet, with every ball on it.
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}
