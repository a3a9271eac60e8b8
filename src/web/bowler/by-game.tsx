import type { VNode } from "preact";
import type { StudyFigures } from "../../protocol/bowlers/study.js";
import { cautionText, gapText, meanText } from "./words.js";

const ENOUGH_SERIES = 10;

export function ByGame({ byGame }: Pick<StudyFigures, "byGame">): VNode | null {
  const [first, last] = [byGame[0], byGame[byGame.length - 1]];
  if (!first || !last) return null;
  const most = Math.max(1, ...byGame.map(({ pins }) => pins));
  return (
    <section class="panel">
      <h2>Game 1 against game {byGame.length}</h2>
      <p>
        Game {byGame.length} is {gapText(last, first)} game 1.
      </p>
      <dl class="bars">
        {byGame.map((totals, index) => (
          <div>
            <dt>Game {index + 1}</dt>
            <dd>
              <span class="bar">
                <span style={{ width: `${(100 * totals.pins) / most}%` }} />
              </span>
              <b>{meanText(totals)}</b>
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        From {first.games} whole series.{cautionText(first.games, ENOUGH_SERIES)}
      </p>
    </section>
  );
}
