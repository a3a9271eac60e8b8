import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dotted } from "../../protocol/sharing/words.js";
import { MOST_DIGITS, Pad } from "../shared/typing/pad.js";
import { keyOf, needsScore, type Seat, type Typed } from "./seats.js";

interface GameProps {
  seats: Seat[];
  best: number;
  onScore: (typed: Typed) => void;
  /** Where to go once every seat has its score. */
  onward: JSX.Element;
}

/** The seat that the pad is for, as it was when it was chosen. If another phone fills it meanwhile, typing is a clash. */
interface Cursor {
  seat: Seat;
  digits?: string;
}

function typedAt({ seat: { entryId, seat, game, name, pins }, digits }: Cursor): Typed {
  return { entryId, seat, game, name, pins: digits ? Number(digits) : null, was: pins };
}

export function Game({ seats, best, onScore, onward }: GameProps): JSX.Element {
  const [cursor, setCursor] = useState(() => cursorAt(seats.find(needsScore)));
  const [problem, setProblem] = useState<string>();
  const current = useRef<HTMLLIElement>(null);
  const chosen = cursor && keyOf(cursor.seat);
  useEffect(() => current.current?.scrollIntoView({ block: "nearest" }), [chosen]);

  // Digits are never dropped because the next thing tapped was another game.
  const onLeaving = useRef(() => {});
  onLeaving.current = () => cursor?.digits && onScore(typedAt(cursor));
  useEffect(() => () => onLeaving.current(), []);

  function nextBlank(): Seat | undefined {
    const index = seats.findIndex((seat) => keyOf(seat) === chosen);
    return [...seats.slice(index + 1), ...seats.slice(0, Math.max(0, index))].find(needsScore);
  }

  function moveTo(seat: Seat | undefined): void {
    if (cursor?.digits !== undefined) {
      if (Number(cursor.digits) > best) return setProblem(`${cursor.digits} is above the best game, ${best}.`);
      const typed = typedAt(cursor);
      if (typed.pins !== typed.was) onScore(typed);
    }
    setProblem(undefined);
    setCursor(cursorAt(seat));
  }

  function press(key: string): void {
    if (key === "Enter") return moveTo(nextBlank());
    const digits = cursor!.digits ?? "";
    setProblem(undefined);
    setCursor({ ...cursor!, digits: key === "Backspace" ? digits.slice(0, -1) : (digits + key).slice(0, MOST_DIGITS) });
  }

  return (
    <>
      <div class="game-sheet">
        <ol class="seats" aria-label={`Game ${seats[0]?.game}`}>
          {seats.map((seat) => {
            const { name, pins, lane, handicap, fixed, waiting } = seat;
            const isChosen = keyOf(seat) === chosen;
            return (
              <li key={keyOf(seat)} ref={isChosen ? current : undefined}>
                <div>
                  <bdi>{name}</bdi>{" "}
                  <small>
                    {dotted(`Lane ${lane}`, handicap && `Hcp ${handicap}`, fixed && "Scored on the console")}
                  </small>
                </div>
                <button
                  type="button"
                  class={waiting ? "score waiting" : "score"}
                  aria-label={`Score of ${name}: ${pins ?? "none"}${waiting ? ", not sent yet" : ""}`}
                  aria-current={isChosen}
                  disabled={fixed}
                  onClick={() => isChosen || moveTo(seat)}
                >
                  {(isChosen ? cursor!.digits : undefined) ?? pins}
                </button>
              </li>
            );
          })}
        </ol>
      </div>
      {cursor ? (
        <Pad
          prompt={`${cursor.seat.name}, game ${cursor.seat.game}`}
          problem={problem}
          hasAbsence={false}
          onKey={press}
        />
      ) : (
        onward
      )}
    </>
  );
}

const cursorAt = (seat: Seat | undefined): Cursor | undefined => seat && { seat };
