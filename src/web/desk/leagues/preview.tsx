import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Effects } from "../../../protocol/leagues/league.js";
import type { Given, NameAnswering } from "../../../protocol/request.js";
import { api, ApiError, isUnanswered } from "../../shared/api/client.js";
import { pointsText } from "../../shared/sheet/reading.js";
import { Dialog } from "../../shared/ui/forms/dialog.js";
import { CheckField } from "../../shared/ui/forms/fields.js";
import { Form, Problem } from "../../shared/ui/forms/form.js";

type Answer = { effects: Effects };

interface Asking {
  /** Shows the preview even if no result moves, with these words above it. */
  warning?: string;
  /** For typed scores, whose later handicaps the secretary may keep. */
  mayKeepHandicaps?: boolean;
}

/** Changes a league. Where that reworks results, the secretary sees how and agrees first. */
export type Change = <Name extends NameAnswering<Answer>>(
  name: Name,
  given: Given<Name>,
  asking?: Asking,
) => Promise<void>;

interface Question extends Asking {
  effects: Effects;
  tryWith: (more: object) => Promise<Answer>;
  settle: (more: object | null) => void;
}

type Moved = { name: string; week?: number; from: number | null; to: number | null };

function Moves({ title, moves }: { title: string; moves: Moved[] }): JSX.Element | null {
  const figure = (value: number | null): string => (value === null ? "none" : pointsText(value));
  if (moves.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul class="moves" tabIndex={0} aria-label={title}>
        {moves.map(({ name, week, from, to }, index) => (
          <li key={index}>
            <span>
              <bdi>{name}</bdi>
              {week && `, week ${week}`}
            </span>{" "}
            <b>
              {figure(from)} → {figure(to)}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Preview({ question }: { question: Question }): JSX.Element {
  const [keep, setKeep] = useState(false);
  const [effects, setEffects] = useState(question.effects);
  const [problem, setProblem] = useState<string>();
  const more = (keeping: boolean): object => (keeping ? { keepLaterHandicaps: true } : {});
  const cancel = (): void => question.settle(null);

  async function choose(keeping: boolean): Promise<void> {
    setKeep(keeping);
    await question.tryWith(more(keeping)).then(
      (answer) => setEffects(answer.effects),
      (error: ApiError) => setProblem(error.message),
    );
  }

  return (
    <Dialog title="This is what will change" onClose={cancel} wide>
      <Form action="Save the change" focused onCancel={cancel} onSubmit={async () => question.settle(more(keep))}>
        {question.warning && <p>{question.warning}</p>}
        {Object.values(effects).every((moves) => moves.length === 0) && <p>No average, point or place moves.</p>}
        <div class="columns">
          <Moves title="Places" moves={effects.places} />
          <Moves title="Points" moves={effects.points} />
          <Moves title="Averages" moves={effects.averages} />
          <Moves title="Handicaps" moves={effects.handicaps} />
        </div>
        {question.mayKeepHandicaps && question.effects.handicaps.length > 0 && (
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

export function usePreviewedChange(onChanged: () => void): { change: Change; preview: JSX.Element | null } {
  const [question, setQuestion] = useState<Question | null>(null);
  /** What the last preview added to its request. */
  const agreed = useRef<object>({});

  async function askFirst(tryWith: Question["tryWith"], asking: Asking): Promise<object> {
    const { effects } = await tryWith({});
    if (!asking.warning && effects.points.length === 0 && effects.handicaps.length === 0) return {};
    const more = await new Promise<object | null>((settle) => setQuestion({ ...asking, effects, tryWith, settle }));
    setQuestion(null);
    if (!more) throw new ApiError(400, { code: "cancelled", message: "Not saved." });
    return more;
  }

  const change: Change = async (name, given, asking = {}) => {
    const withMore = (more: object): typeof given => ({ ...given, body: { ...(given.body as object), ...more } });
    const tryWith = (more: object): Promise<Answer> =>
      api(name, Object.assign(withMore(more), { query: { dryRun: true } }));
    // After a lost answer the change may be saved already, and a preview would show it happening twice.
    if (!isUnanswered(name, withMore(agreed.current))) agreed.current = await askFirst(tryWith, asking);
    await api(name, withMore(agreed.current));
    onChanged();
  };

  return { change, preview: question && <Preview question={question} /> };
}
