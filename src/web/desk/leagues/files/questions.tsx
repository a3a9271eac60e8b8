import type { JSX } from "preact";
import { SOMEBODY_ELSE } from "../../../../protocol/files/columns.js";
import type { Answers, Question, Understood } from "../../../../protocol/files/import.js";
import { CheckField } from "../../../shared/ui/forms/fields.js";

interface Answering {
  answers: Answers;
  onChange: (answers: Answers) => void;
}

const described = ({ name, team }: Question["choices"][number]): string => (team ? `${name}, of ${team}` : name);

/** One that is answered stays where it was, so that the answer can be changed. */
export function Questions({ questions, answers, onChange }: Answering & { questions: Question[] }): JSX.Element {
  const inOrder = questions.toSorted(
    (a, b) => a.kind.localeCompare(b.kind) || a.row - b.row || a.name.localeCompare(b.name),
  );
  return (
    <>
      {inOrder.map(({ name, kind, text, sheet, row, choices, answer }) => {
        const options = choices.map((choice) => [choice.id, described(choice)]);
        const given = answers[name] ?? answer;
        return (
          <fieldset key={name} class={given ? "question answered" : "question"}>
            <legend>
              {kind === "name" && !text.includes("member number") ? (
                <>
                  Who is “<bdi>{name}</bdi>”?
                </>
              ) : (
                text
              )}{" "}
              {kind !== "league" && kind !== "sheet" && (
                <small class="muted">
                  {sheet && `${sheet}, `}row {row}
                  {answer && !answers[name] && ", answered as last time"}
                </small>
              )}
            </legend>
            {[...options, ...(kind === "name" ? [["new", "Somebody else"]] : [])].map(([id = "", words]) => (
              <label>
                <input
                  type="radio"
                  name={name}
                  checked={given === id}
                  onChange={() => onChange({ ...answers, [name]: id })}
                />
                <bdi>{words}</bdi>
              </label>
            ))}
          </fieldset>
        );
      })}
    </>
  );
}

/** A name that is just a known bowler's is no question, but may still be somebody else's. */
export function Recognised({
  owner,
  names,
  answers,
  onChange,
}: Answering & { owner: string; names: Understood["recognised"] }): JSX.Element | null {
  const others = Object.keys(answers).filter((name) => answers[name] === SOMEBODY_ELSE);
  const labels = new Map(others.map((name) => [name, name]));
  for (const { name, as, inLeague } of names)
    labels.set(name, inLeague ? described(as) : `${name}, from outside this ${owner}`);
  if (labels.size === 0) return null;
  const strangers = names.filter(({ inLeague }) => !inLeague).length;

  function tick(name: string, isElse: boolean): void {
    const { [name]: _, ...rest } = answers;
    onChange(isElse ? { ...rest, [name]: SOMEBODY_ELSE } : rest);
  }
  return (
    <details class="recognised">
      <summary>
        Names taken for known bowlers: {names.length}
        {strangers > 0 && `, ${strangers} of them from outside this ${owner}`}. Is one somebody else?
      </summary>
      <p class="hint">Tick a name that belongs to somebody else in this file. They get a record of their own.</p>
      <div>
        {[...labels]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([name, label]) => (
            <CheckField
              key={name}
              label={label}
              name="else"
              value={others.includes(name)}
              onChange={(isElse) => tick(name, isElse)}
            />
          ))}
      </div>
    </details>
  );
}
