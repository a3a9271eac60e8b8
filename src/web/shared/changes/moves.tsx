import type { JSX } from "preact";
import type { Effects } from "../../../protocol/leagues/effects.js";
import { printPoints } from "../../../protocol/sport.js";
import { dateText } from "../sheet/reading.js";
import "./changes.css";

type Moved<Value> = { name: string; week?: number; from: Value; to: Value };

function MoveList<Value>({
  title,
  moves,
  text,
}: {
  title: string;
  moves: Moved<Value>[];
  text: (value: Value) => string;
}): JSX.Element | null {
  if (moves.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul class="moves" tabIndex={0} aria-label={title}>
        {moves.map(({ name, week, from, to }, index) => (
          <li key={index}>
            <span>
              <bdi>{name}</bdi>
              {week && (name ? `, week ${week}` : `Week ${week}`)}
            </span>{" "}
            <b>
              {text(from)} → {text(to)}
            </b>
          </li>
        ))}
      </ul>
    </section>
  );
}

const figureText = (value: number | null): string => (value === null ? "none" : printPoints(value));

const dayText = (date: string): string => dateText(date, { weekday: "short", month: "short", day: "numeric" });

export const movesNothing = ({ averages, handicaps, points, places, dates = [] }: Effects): boolean =>
  [averages, handicaps, points, places, dates].every((moves) => moves.length === 0);

/** All that a change moves. */
export function Moves({ effects }: { effects: Effects }): JSX.Element {
  if (movesNothing(effects)) return <p>No average, point, place or date moves.</p>;
  return (
    <div class="columns all-moves">
      <MoveList title="Dates" moves={effects.dates ?? []} text={dayText} />
      <MoveList title="Places" moves={effects.places} text={figureText} />
      <MoveList title="Points" moves={effects.points} text={figureText} />
      <MoveList title="Averages" moves={effects.averages} text={figureText} />
      <MoveList title="Handicaps" moves={effects.handicaps} text={figureText} />
    </div>
  );
}
