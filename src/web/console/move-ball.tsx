import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LastBall } from "../../protocol/sheets/sheet.js";
import { CheckField, SelectField } from "../shared/ui/forms/fields.js";
import { Form } from "../shared/ui/forms/form.js";
import { lineNamed, type Play } from "./play.js";

export function MoveBallForm({ play, last, onDone }: { play: Play; last: LastBall; onDone: () => void }): JSX.Element {
  // The ball that was the latest when this opened, even if another is bowled meanwhile.
  const [ball] = useState(last);
  const from = lineNamed(play.sheet, ball.line);
  const others = play.sheet.lines.filter(({ id }) => id !== ball.line).map(({ id, name }) => [id, name] as const);
  const marks = from?.games[ball.game - 1]?.frames[ball.frame - 1]?.balls.map(({ mark }) => mark) ?? [];
  const [line, setLine] = useState(others[0]![0]);
  const [wholeFrame, setWholeFrame] = useState(marks.length > 1);

  return (
    <Form
      action="Move it"
      onCancel={onDone}
      onSubmit={() =>
        play.change("POST /sheets/{id}/move-ball", { body: { change: ball.change, line, wholeFrame } }).then(onDone)
      }
    >
      <p>
        The last ball, <b>{ball.mark}</b>, went to {from?.name} in frame {ball.frame}.
      </p>
      <SelectField label="Who really bowled it?" name="line" value={line} onChange={setLine} choices={others} />
      {marks.length > 1 && (
        <CheckField
          label={`Move the whole frame (${marks.join(" ")})`}
          name="wholeFrame"
          value={wholeFrame}
          onChange={setWholeFrame}
        />
      )}
    </Form>
  );
}
