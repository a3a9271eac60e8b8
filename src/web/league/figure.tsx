import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { AnswerOf } from "../../protocol/api.js";
import type { Given, ReadName } from "../../protocol/request.js";
import { useAnswer } from "../shared/api/use-answer.js";
import { Dialog } from "../shared/ui/forms/dialog.js";
import { Problem } from "../shared/ui/forms/form.js";

interface FigureProps<Name extends ReadName> {
  /** What the figure is, such as "Handicap of Ann". */
  title: string;
  /** The route that has its working, and what to say from the answer. */
  route: Name;
  given: Given<Name>;
  version: number;
  explain: (working: AnswerOf<Name>) => (string | null | undefined)[];
  children: ComponentChildren;
}

function Sums<Name extends ReadName>({ route, given, version, explain }: FigureProps<Name>): JSX.Element {
  const { answer, error } = useAnswer(route, given, version);
  return (
    <div class="working" aria-live="polite">
      {answer && explain(answer).map((sentence, index) => sentence && <p key={index}>{sentence}</p>)}
      <Problem message={error?.message} />
    </div>
  );
}

/** A number that shows the sum behind it when it is tapped. */
export function Figure<Name extends ReadName>(props: FigureProps<Name>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="figure" title={props.title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {props.children}
      </button>
      {open && (
        <Dialog title={props.title} onClose={() => setOpen(false)}>
          <Sums {...props} />
        </Dialog>
      )}
    </>
  );
}
