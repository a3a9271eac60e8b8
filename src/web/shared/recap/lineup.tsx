import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchLine } from "../../../protocol/leagues/match.js";
import type { Recap } from "../../../protocol/leagues/recap.js";
import { api } from "../api/client.js";
import { ActionButton } from "../ui/forms/action-button.js";
import { Dialog } from "../ui/forms/dialog.js";
import { BowlerPicker, type Who } from "./bowler-picker.js";
import { Warnings } from "./warnings.js";
import "./recap.css";

interface LineupProps {
  recap: Recap;
  side: number;
  onSaved: () => Promise<void>;
}

/** As it was when the dialog opened, so that the choice cannot land on a lineup that has changed behind it. */
interface Replacing {
  name: string;
  by: (who: Who) => Promise<void>;
}

/** A line, or one of the bowlers who share one. */
type Starter = Pick<MatchLine, "bowlerId" | "name" | "average"> & Partial<MatchLine>;

export function ratingText({ bowlerId, average, averageSource, handicap = 0 }: Starter): string {
  if (bowlerId !== null && averageSource === "vacancy") return "no average yet";
  return handicap === 0 ? `average ${average}` : `average ${average} · handicap ${handicap}`;
}

/** A team's order, absences and substitutes. Each tap is saved by itself. */
export function Lineup({ recap, side, onSaved }: LineupProps): JSX.Element {
  const [replacing, setReplacing] = useState<Replacing>();
  const { lines, version, team } = recap.match.sides[side - 1]!;
  const { seats, over, warnings } = recap.sides[side - 1]!;
  const held = (seats[over] ?? []).map((index) => lines[index]!);
  const crew = held[0]?.crew;
  const starters: Starter[] = crew ?? held;
  const was = starters.map(({ bowlerId }) => bowlerId);
  const isAbsent = (index: number): boolean => held[index]!.games[over]?.kind === "absent";
  if (starters.length === 0) return <p class="hint">All of its games are in.</p>;

  async function save(changes: Record<number, Who & { absent?: boolean }>): Promise<void> {
    const body = { slots: was.map((bowlerId, index) => changes[index] ?? { bowlerId }), was, version };
    await api("PUT /matches/{id}/sides/{side}/lineup", { id: recap.match.id, side, body });
    setReplacing(undefined);
    await onSaved();
  }

  return (
    <>
      <p class="hint">
        {over === 0
          ? "Tap a name to bring in a substitute."
          : `Game ${over} is over, so the order stands. A substitute comes in at the game that they bowl.`}
      </p>
      <ol class={crew ? "starters crew" : "starters"} aria-label={`Lineup of ${team}`}>
        {starters.map((line, index) => (
          <li key={line.bowlerId ?? index}>
            <button
              type="button"
              aria-label={`Replace ${line.name}`}
              disabled={over > 0}
              onClick={() => setReplacing({ name: line.name, by: (who) => save({ [index]: who }) })}
            >
              <bdi>{line.name}</bdi> <small>{ratingText(line)}</small>
            </button>
            <ActionButton
              title={`Move ${line.name} up`}
              disabled={index === 0 || over > 0}
              onAct={() => save({ [index - 1]: { bowlerId: line.bowlerId }, [index]: { bowlerId: was[index - 1]! } })}
            >
              ↑
            </ActionButton>
            {!crew && (
              <ActionButton
                title={`${isAbsent(index) ? "Present" : "Absent"}: ${line.name}`}
                class={isAbsent(index) ? "danger" : undefined}
                disabled={line.bowlerId === null}
                onAct={() => save({ [index]: { bowlerId: line.bowlerId, absent: !isAbsent(index) } })}
              >
                {isAbsent(index) ? "Is absent" : "Absent"}
              </ActionButton>
            )}
          </li>
        ))}
      </ol>
      {crew && <p class="hint">They bowl one line in this order, with a handicap of {held[0]!.handicap}.</p>}
      <Warnings warnings={warnings} />
      {replacing && (
        <Dialog title={`Who bowls in place of ${replacing.name}?`} onClose={() => setReplacing(undefined)}>
          <BowlerPicker recap={recap} side={side} except={was} onPick={replacing.by} />
        </Dialog>
      )}
    </>
  );
}
