import type { VNode } from "preact";
import type { Statistics } from "../../protocol/bowlers/bowler.js";
import { PinDeck } from "../shared/sheet/pin-deck.js";

export function Leaves({ statistics: { discipline, mostLeft, mostMissed } }: { statistics: Statistics }): VNode {
  if (mostLeft.length === 0) return <p class="panel muted">Leaves are counted when balls are entered pin by pin.</p>;
  const lists = [
    { title: "Left most often", leaves: mostLeft },
    { title: "Missed most often", leaves: mostMissed },
  ].filter(({ leaves }) => leaves.length > 0);
  return (
    <div class="leave-lists">
      {lists.map(({ title, leaves }) => (
        <section class="panel">
          <h2>{title}</h2>
          <ol class="leaves">
            {leaves.map(({ pins, split, left, missed }) => (
              <li>
                <PinDeck discipline={discipline} standing={pins} />
                <b>
                  {pins.join("-")}
                  {split && " split"}
                </b>
                <span class="muted">
                  Left {left}
                  <br />
                  Missed {missed}
                </span>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
