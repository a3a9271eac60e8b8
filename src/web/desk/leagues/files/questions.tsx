import type { JSX } from "preact";
import type { NameAnswers, NameQuestion } from "../../../../protocol/files/import.js";

interface QuestionsProps {
  questions: NameQuestion[];
  answers: NameAnswers;
  onChange: (answers: NameAnswers) => void;
}

/** Asks who is meant by each name that nearly matches a known bowler's. */
export function Questions({ questions, answers, onChange }: QuestionsProps): JSX.Element {
  return (
    <>
      {questions.map(({ name, row, choices }) => {
        const known = choices.map((choice) => [
          choice.id,
          choice.team ? `${choice.name}, of ${choice.team}` : choice.name,
        ]);
        return (
          <fieldset key={name} class="question">
            <legend>
              Who is “<bdi>{name}</bdi>” in row {row}?
            </legend>
            {[...known, ["new", "Somebody new"]].map(([id = "", words]) => (
              <label>
                <input
                  type="radio"
                  name={name}
                  checked={answers[name] === id}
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
