import type { ComponentChildren, JSX } from "preact";
import { UNDECIDED } from "../tournament/meetings.js";
import "./play-offs.css";

export interface Contender {
  seed: number | null;
  name: string;
  isThrough: boolean;
  /** The pins that lie behind the score. */
  pins: string;
  score: string | number | undefined;
}

interface MeetingCardProps {
  /** Null until somebody has come through. */
  sides: (Contender | null)[];
  children: ComponentChildren;
}

/** One match of a league's play-offs or a tournament's finals. */
export function MeetingCard({ sides, children }: MeetingCardProps): JSX.Element {
  return (
    <div class="meeting">
      {sides.map((side, index) => (
        <p key={index} class={side?.isThrough ? "through" : undefined}>
          <span class="muted">{side?.seed}</span>
          {side ? <bdi>{side.name}</bdi> : <span class="muted">{UNDECIDED}</span>}
          <span class="muted">{side?.pins}</span>
          <b>{side?.score}</b>
        </p>
      ))}
      {children}
    </div>
  );
}
