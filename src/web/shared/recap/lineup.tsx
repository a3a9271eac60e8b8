import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchLine } from "../../../protocol/leagues/match.js";
import type { Recap } from "../../../protocol/leagues/recap.js";
import { api } from "../api/client.js";
import { ActionButton } from "../ui/forms/action-button.js";
import { Dialog } from "../ui/forms/dialog.js";
import { BowlerPicker, type Who } from "./bowler-picker.js";
import "./recap.css";

interface LineupProps {
  recap: Recap;
  side: number;
  onSaved: () => Promise<void>;
}

export function ratingText({ bowlerId, average, averageSource, handicap }: MatchLine): string {
  if (bowlerId !== null && averageSource === "vacancy") return "no average yet";
  return handicap === 0 ? `average ${average}` : `average ${average} · handicap ${handicap}`;
}

/** A team's order, absences and substitutes. Each tap is saved by itself. */
export function Lineup({ recap, side, onSaved }: LineupProps): JSX.Element {
  const [replacing, setReplacing] = useState<number>();
  const { lines, version, team } = recap.match.sides[side - 1]!;
  const starters = recap.sides[side - 1]!.seats[0]!.map((index) => lines[index]!);
  const slots: (Who & { absent: boolean })[] = starters.map(({ bowlerId, games }) => {
    return { bowlerId, absent: games[games.length - 1]?.kind === "absent" };
  });
  const was = starters.map(({ bowlerId }) => bowlerId);

  async function save(changes: Record<number, (typeof slots)[number]>): Promise<void> {
    const body = { slots: slots.map((slot, index) => changes[index] ?? slot), was, version };
    await api("PUT /matches/{id}/sides/{side}/lineup", { id: recap.match.id, side, body });
    await onSaved();
    setReplacing(undefined);
  }

  return (
    <>
      <ol class="starters" aria-label={`Lineup of ${team}`}>
        {starters.map((line, index) => (
          <li key={line.bowlerId ?? index}>
            <button type="button" aria-label={`Replace ${line.name}`} onClick={() => setReplacing(index)}>
              <bdi>{line.name}</bdi> <small>{ratingText(line)}</small>
            </button>
            <ActionButton
              title={`Move ${line.name} up`}
              disabled={index === 0}
              onAct={() => save({ [index - 1]: slots[index]!, [index]: slots[index - 1]! })}
            >
              ↑
            </ActionButton>
            <ActionButton
              title={`${slots[index]!.absent ? "Present" : "Absent"}: ${line.name}`}
              class={slots[index]!.absent ? "danger" : undefined}
              disabled={line.bowlerId === null}
              onAct={() => save({ [index]: { ...slots[index]!, absent: !slots[index]!.absent } })}
            >
              {slots[index]!.absent ? "Is absent" : "Absent"}
            </ActionButton>
          </li>
        ))}
      </ol>
      {replacing !== undefined && (
        <Dialog title={`Who bowls in place of ${starters[replacing]!.name}?`} onClose={() => setReplacing(undefined)}>
          <BowlerPicker
            recap={recap}
            side={side}
            except={was}
            onPick={(who) => save({ [replacing]: { ...who, absent: false } })}
          />
        </Dialog>
      )}
    </>
  );
}
