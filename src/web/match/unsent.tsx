import type { JSX } from "preact";
import type { Outbox, Unsent } from "./outbox.js";
import { nameOf, placeOf } from "./seats.js";

function scoreText({ body: { score } }: Unsent): string {
  return { a: "absent", v: "vacant", "": "no score" }[String(score ?? "")] ?? String(score);
}

/** Says what is waiting, and what was refused. A refusal stays until the captain has dealt with it. */
export function UnsentScores({ outbox, onInsist }: { outbox: Outbox; onInsist?: (one: Unsent) => void }): JSX.Element {
  // A substitute and their score are two requests for one slot.
  const waiting = new Set(
    outbox.unsent.flatMap(({ refusal, side, game, slot }) => (refusal ? [] : placeOf(side, game, slot))),
  ).size;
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
                Not saved: <bdi>{nameOf(one.body)}</bdi>, game {one.game}, {scoreText(one)}.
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
