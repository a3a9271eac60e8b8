import type { JSX } from "preact";
import type { ListedBreach } from "../../../../protocol/leagues/reports.js";
import { disciplines, printPoints } from "../../../../protocol/sport.js";
import { dateText } from "../../../shared/sheet/reading.js";
import { DialogButton } from "../../../shared/ui/forms/dialog.js";
import { TextField } from "../../../shared/ui/forms/fields.js";
import { Problem } from "../../../shared/ui/forms/form.js";
import { notesOn } from "../match-notes.js";
import { disciplineOfWeek, type Office } from "../office.js";
import { mistakeIn, type RecapDraft } from "./recap-draft.js";
import { RecapLineup } from "./recap-lineup.js";
import { RecapTable } from "./recap-table.js";
import type { Typed, Typing } from "./typing.js";

interface SideProps {
  office: Office;
  typing: Typing;
  typed: Typed;
  breaches: ListedBreach[];
}

function statusText({ side, unsaved, state }: Typed): string {
  if (unsaved) return state.waiting ? "Waiting for your OK" : "Not saved yet";
  if (side.version === 0 || side.series.scratch === 0) return "";
  return side.games.some(({ points }) => points !== null) ? `Saved. Points: ${printPoints(side.points)}` : "Saved.";
}

/** One team's games of one match, typed and saved together. */
export function SideRecap({ office, typing, typed, breaches }: SideProps): JSX.Element {
  const { match, index, side, draft, unsaved, state } = typed;
  const { best } = disciplines[disciplineOfWeek(office.league, match.week)];
  const boxes = draft.lines.flatMap(({ games }) => games);
  const mistake = boxes.flatMap((text) => mistakeIn(text, best) ?? [])[0];
  const formId = `recap-${match.id}-${index}`;
  const onChange = (edited: RecapDraft): void => typing.edit(typed, edited);

  function submit(form: HTMLFormElement, byButton: boolean): void {
    if (mistake) form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    else void typing.finish(typed, byButton ? undefined : form);
  }

  return (
    <section class="panel recap-side" aria-label={side.team}>
      <div class="title-row">
        <h3>{side.team}</h3>
        <span role="status" class={unsaved ? "badge" : "done"}>
          {statusText(typed)}
        </span>
      </div>
      {notesOn(match, index).map((note) => (
        <p class="side-note" key={note}>
          {note}
        </p>
      ))}
      {breaches
        .filter(({ matchId, teamId }) => matchId === match.id && teamId === side.teamId)
        .map(({ text }) => (
          <p class="caution" key={text}>
            {text}
          </p>
        ))}
      {draft.date !== undefined && (
        <TextField
          label={`${side.team} bowled on`}
          hint={
            match.status === "postponed" ? "This match was postponed." : `Ahead of its night, ${dateText(match.date)}.`
          }
          type="date"
          name="date"
          value={draft.date}
          onChange={(date) => onChange({ ...draft, date })}
          optional
        />
      )}
      <form
        id={formId}
        data-blank={boxes.every((text) => text === "") || undefined}
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget, event.submitter !== null);
        }}
      >
        <RecapTable
          side={side}
          draft={draft}
          saved={!unsaved}
          sending={state.sending ?? false}
          best={best}
          onChange={onChange}
        />
      </form>
      <Problem message={mistake ? `${mistake} Press Backspace, and type it again.` : state.fault} />
      <div class="buttons">
        <button type="submit" form={formId} class={unsaved ? "primary" : undefined} aria-label={`Save ${side.team}`}>
          Save
        </button>
        <DialogButton label="Lineup and substitutes" title={`Lineup and substitutes: ${side.team}`} wide>
          {(close) => <RecapLineup league={office.league} draft={draft} onChange={onChange} onDone={close} />}
        </DialogButton>
        {unsaved && (
          <button type="button" onClick={() => typing.edit(typed, null)}>
            Discard
          </button>
        )}
      </div>
    </section>
  );
}
