import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AnswerOf } from "../../../protocol/api.js";
import type { Effects } from "../../../protocol/leagues/effects.js";
import type { Given, NameAnswering } from "../../../protocol/request.js";
import { api, ApiError, isUnanswered } from "../api/client.js";
import { beep } from "../ui/beep.js";
import { Dialog } from "../ui/forms/dialog.js";
import { CheckField } from "../ui/forms/fields.js";
import { Form, Problem } from "../ui/forms/form.js";
import { Moves } from "./moves.js";

type Answer = { effects?: Effects };

interface Asking {
  /** Shows the preview even if no result moves, with these words above it. */
  warning?: string;
  /** The words of the button that agrees. */
  action?: string;
  /** For scores that were typed. The typist may still be typing, and may keep later handicaps. */
  typed?: boolean;
  /** Whether these effects need agreeing to, where that is not whenever a published figure moves. */
  needsAgreeing?: (effects: Effects) => boolean;
}

/** Changes a league or its sheet. Where that reworks results, whoever asks sees how and agrees first. */
export type Change = <Name extends NameAnswering<Answer>>(
  name: Name,
  given: Given<Name>,
  asking?: Asking,
) => Promise<AnswerOf<Name>>;

interface Question extends Asking {
  effects: Effects;
  tryWith: (more: object) => Promise<Answer>;
  settle: (more: object | null) => void;
}

const movesWhatIsPublished = ({ points, handicaps, dates, warnings }: Effects): boolean =>
  points.length > 0 || handicaps.length > 0 || dates !== undefined || warnings !== undefined;

function Preview({ question }: { question: Question }): JSX.Element {
  const [keep, setKeep] = useState(false);
  const [effects, setEffects] = useState(question.effects);
  const [problem, setProblem] = useState<string>();
  const intro = useRef<HTMLParagraphElement>(null);
  const more = (keeping: boolean): object => (keeping ? { keepLaterHandicaps: true } : {});
  const cancel = (): void => question.settle(null);
  const agree = async (): Promise<void> => question.settle(more(keep));

  // Somebody whose eyes are on the paper must not agree to this with the Enter after their next score.
  useEffect(() => {
    if (question.typed) intro.current?.focus();
  }, []);

  function hearTypist(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void agree();
    else if (event.key === "Enter" || event.key.length === 1) beep();
  }

  async function choose(keeping: boolean): Promise<void> {
    setKeep(keeping);
    await question.tryWith(more(keeping)).then(
      (answer) => setEffects(answer.effects!),
      (error: ApiError) => setProblem(error.message),
    );
  }

  return (
    <Dialog title="This is what will change" onClose={cancel} wide>
      <Form action={question.action ?? "Save the change"} focused={!question.typed} onCancel={cancel} onSubmit={agree}>
        {question.warning && (
          <p class="preview-intro" ref={intro} tabIndex={-1} autofocus={question.typed} onKeyDown={hearTypist}>
            {question.warning}
            {question.typed && " Ctrl+Enter saves."}
          </p>
        )}
        {effects.warnings?.map((warning) => (
          <p class="warning" key={warning}>
            {warning}
          </p>
        ))}
        <Moves effects={effects} />
        {question.typed && question.effects.handicaps.length > 0 && (
          <CheckField
            label="Keep later weeks’ handicaps as they were bowled"
            name="keep"
            value={keep}
            onChange={choose}
          />
        )}
        <Problem message={problem} />
      </Form>
    </Dialog>
  );
}

export function usePreviewedChange(onChanged?: () => void): { change: Change; preview: JSX.Element | null } {
  const [question, setQuestion] = useState<Question | null>(null);
  /** What the last preview added to its request. */
  const agreed = useRef<object>({});

  async function askFirst(tryWith: Question["tryWith"], asking: Asking): Promise<object> {
    const { warning, needsAgreeing = movesWhatIsPublished } = asking;
    const { effects } = await tryWith({});
    if (!effects || !(warning || needsAgreeing(effects))) return {};
    const more = await new Promise<object | null>((settle) => setQuestion({ ...asking, effects, tryWith, settle }));
    setQuestion(null);
    if (!more) throw new ApiError(400, { code: "cancelled", message: "Not saved." });
    return more;
  }

  const change: Change = async (name, given, asking = {}) => {
    const withMore = (more: object): typeof given => ({ ...given, body: { ...(given.body as object), ...more } });
    const query = { ...given.query, dryRun: true };
    const tryWith = (more: object): Promise<Answer> => api(name, Object.assign(withMore(more), { query }));
    // After a lost answer the change may be saved already, and a preview would show it happening twice.
    if (!isUnanswered(name, withMore(agreed.current))) agreed.current = await askFirst(tryWith, asking);
    const answer = await api(name, withMore(agreed.current));
    onChanged?.();
    return answer;
  };

  return { change, preview: question && <Preview question={question} /> };
}
