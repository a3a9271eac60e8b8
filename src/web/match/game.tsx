import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Recap } from "../../protocol/leagues/recap.js";
import { BowlerPicker, type Who } from "../shared/recap/bowler-picker.js";
import { ratingText } from "../shared/recap/lineup.js";
import { Warnings } from "../shared/recap/warnings.js";
import { MOST_DIGITS, Pad } from "../shared/typing/pad.js";
import { Dialog } from "../shared/ui/forms/dialog.js";
import { isVacant, nameOf, needsScore, type Seat } from "./seats.js";
import { GameTotals } from "./totals.js";

interface GameProps {
  recap: Recap;
  side: number;
  game: number;
  seats: Seat[];
  onScore: (slot: number, seat: Seat, score: string) => void;
  /** Where to go once every slot has its score. */
  onward: JSX.Element;
}

/** The keys are for the seat as it was when the first was pressed, whatever another phone does meanwhile. */
interface Typing {
  index: number;
  seat: Seat;
  digits: string;
}

/** The slot that the pad is for. If another phone fills it meanwhile, typing there is a clash and not a correction. */
interface Cursor {
  index: number;
  wasBlank: boolean;
}

export function Game({ recap, side, game, seats, onScore, onward }: GameProps): JSX.Element {
  const [cursor, setCursor] = useState(() => cursorAt(nextBlank(-1)));
  const [typing, setTyping] = useState<Typing>();
  const [problem, setProblem] = useState<string>();
  const [replacing, setReplacing] = useState<number>();
  const current = useRef<HTMLLIElement>(null);
  const chosen = cursor?.index;
  const seat = typing?.seat ?? (cursor && asSeen(seats[cursor.index]!, cursor));
  const firstBlank = nextBlank(-1);
  useEffect(() => current.current?.scrollIntoView({ block: "nearest" }), [chosen]);
  useEffect(() => {
    if (!cursor) setCursor(cursorAt(firstBlank));
  }, [firstBlank, cursor]);

  function nextBlank(after: number): number | undefined {
    const blanks = seats.flatMap((one, index) => (needsScore(one) && index !== after ? index : []));
    return blanks.find((index) => index > after) ?? blanks[0];
  }

  function cursorAt(index: number | undefined): Cursor | undefined {
    return index === undefined ? undefined : { index, wasBlank: seats[index]!.typed === "" };
  }

  function moveTo(index: number | undefined): void {
    setCursor(cursorAt(index));
    setTyping(undefined);
    setProblem(undefined);
  }

  /** Answers whether what was typed has been taken. */
  function take({ index, seat: meant, digits }: Typing): boolean {
    if (Number(digits) > recap.best) {
      setProblem(`${digits} is above the best game, ${recap.best}.`);
      return false;
    }
    onScore(index + 1, meant, /^\d+$/.test(digits) ? String(Number(digits)) : digits);
    return true;
  }

  function press(key: string): void {
    if (chosen === undefined || !seat) return;
    setProblem(undefined);
    const digits = typing?.digits ?? "";
    if (key === "Backspace") return setTyping({ index: chosen, seat, digits: digits.slice(0, -1) });
    if (key === "Enter" && !typing) return needsScore(seat) ? undefined : moveTo(nextBlank(chosen));
    if (key === "Enter" || key === "a") {
      const missed = isVacant(seat) ? "v" : "a";
      if (take({ index: chosen, seat, digits: key === "a" ? missed : digits })) moveTo(nextBlank(chosen));
    } else if (isVacant(seat)) {
      setProblem("This slot is vacant. Tap it to say who bowls.");
    } else {
      setTyping({ index: chosen, seat, digits: (digits + key).slice(0, MOST_DIGITS) });
    }
  }

  /** Digits are never dropped because the next thing tapped was not Enter. */
  const leaving = (then: () => void) => () => {
    if (!typing?.digits || take(typing)) then();
  };
  const onLeavingGame = useRef(() => {});
  onLeavingGame.current = () => typing?.digits && onScore(typing.index + 1, typing.seat, typing.digits);
  useEffect(() => () => onLeavingGame.current(), []);

  async function bringIn(index: number, who: Who): Promise<void> {
    const was = seats[index]!;
    const isVacancy = who.name === undefined;
    // Pins that were typed under the wrong name go to the right one. An absence does not.
    const hasPins = /^\d+$/.test(was.typed);
    onScore(index + 1, { ...was, who }, isVacancy ? "v" : hasPins ? was.typed : "");
    setReplacing(undefined);
    moveTo(isVacancy || hasPins ? nextBlank(index) : index);
  }

  return (
    <>
      <div class="game-sheet">
        <ol class="seats" aria-label={`Game ${game}`}>
          {seats.map((one, index) => (
            <li key={index} ref={index === chosen ? current : undefined}>
              <button
                type="button"
                aria-label={`Replace ${nameOf(one.who)}`}
                disabled={one.fixed}
                onClick={leaving(() => {
                  moveTo(index);
                  setReplacing(index);
                })}
              >
                <bdi>{nameOf(one.who)}</bdi> <small>{one.line ? ratingText(one.line) : "substitute"}</small>
              </button>
              <button
                type="button"
                class={one.waiting ? "score waiting" : "score"}
                aria-label={`Score of ${nameOf(one.who)}: ${scoreText(one) || "none"}${one.waiting ? ", not sent yet" : ""}`}
                aria-current={index === chosen}
                disabled={one.fixed}
                onClick={leaving(() => moveTo(index))}
              >
                {typing?.index === index ? typing.digits : scoreText(one)}
              </button>
            </li>
          ))}
        </ol>
        <Warnings warnings={recap.sides[side - 1]!.warnings} />
      </div>
      <GameTotals recap={recap} side={side} game={game} seats={seats} />
      {seat ? <Pad prompt={`${nameOf(seat.who)}, game ${game}`} problem={problem} onKey={press} /> : onward}
      {replacing !== undefined && (
        <Dialog
          title={`Who bowls game ${game} in place of ${nameOf(seats[replacing]!.who)}?`}
          onClose={() => setReplacing(undefined)}
        >
          <BowlerPicker
            recap={recap}
            side={side}
            except={seats.flatMap(({ who, line }) => line?.crew?.map(({ bowlerId }) => bowlerId) ?? [who.bowlerId])}
            onPick={(who) => bringIn(replacing, who)}
          />
        </Dialog>
      )}
    </>
  );
}

const asSeen = (seat: Seat, { wasBlank }: Cursor): Seat =>
  wasBlank ? { ...seat, was: { ...seat.was, typed: "" } } : seat;

/** An absence shows its score once the server has worked that out: A140. */
function scoreText({ typed, pins }: Seat): string {
  return /^[av]$/.test(typed) ? `${typed.toUpperCase()}${pins ?? ""}` : typed.toUpperCase();
}
