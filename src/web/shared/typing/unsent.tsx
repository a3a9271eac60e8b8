import type { JSX } from "preact";
import type { Outbox, Unsent } from "./outbox.js";

interface UnsentProps<Typed> {
  outbox: Outbox<Typed>;
  /** Such as "Ada, game 2, 180". */
  inWords: (typed: Typed) => string;
  onInsist?: (one: Unsent<Typed>) => void;
}

/** Says what is waiting, and what was refused. A refusal stays until somebody has dealt with it. */
export function UnsentScores<Typed>({ outbox, inWords, onInsist }: UnsentProps<Typed>): JSX.Element {
  const { waiting } = outbox;
  return (
    <div class="unsent">
      <div role="status">
        {(outbox.stalled || !onInsist) && waiting > 0 && (
          <p class="held">
            Not sent yet, but kept on this phone: {waiting} {waiting === 1 ? "score" : "scores"}.
          </p>
        )}
      </div>
      {outbox.unsent
        .filter(({ refusal }) => refusal)
        .map((one) => (
          <div class="refused" role="alert" key={one.id}>
            <p>
              <b>
                Not saved: <bdi>{inWords(one)}</bdi>.
              </b>{" "}
              {one.refusal}
            </p>
            <div class="buttons">
              {onInsist && (
                <button type="button" onClick={() => onInsist(one)}>
                  Save mine
                </button>
              )}
              <button type="button" onClick={() => outbox.drop(one.id)}>
                Forget mine
              </button>
            </div>
          </div>
        ))}
    </div>
  );
}
