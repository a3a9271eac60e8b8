import { roundsFor, roundTitle } from "../competition/knockout.js";
import { isKnockout, type Event, type StageOf } from "./tournament.js";

const TITLES = { "round-robin": "Round robin", stepladder: "Stepladder", bracket: "Bracket" };

/** As "Qualifying", "Round 2" or "Stepladder". An event of one stage of pins has no need of a word. */
export function titleOfStage({ stages }: Event, number: number): string {
  const { kind } = stages[number - 1]!;
  if (kind !== "pins") return TITLES[kind];
  if (stages.length === 1) return "";
  return number === 1 ? "Qualifying" : number === stages.length ? "Final" : `Round ${number}`;
}

export const occasionOf = ({ event, number }: StageOf): string =>
  [event.name, titleOfStage(event, number)].filter(Boolean).join(", ");

export function titleOfRound({ stage }: StageOf, round: number, entries: number): string {
  return isKnockout(stage) ? roundTitle(round, roundsFor(stage.kind, entries)) : `Game ${round}`;
}
