import type { JSX } from "preact";
import type { Match } from "../../../../protocol/leagues/match.js";

const STATES = ["signed", "unsigned", "missing"] as const;

function stateOf({ status, sealed }: Match): (typeof STATES)[number] {
  if (status !== "finished") return "missing";
  return sealed ? "signed" : "unsigned";
}

function wordsFor(match: Match): string {
  const signers = match.sides.filter(({ signed }) => signed).map(({ team }) => team);
  switch (stateOf(match)) {
    case "missing":
      return "Scores missing";
    case "unsigned":
      return signers.length > 0 ? `Signed only by ${signers.join()}` : "Unsigned";
    case "signed":
      return signers.length > 0 ? "Signed" : "Signed, and corrected since";
  }
}

export function RecapBadge({ match }: { match: Match }): JSX.Element | null {
  if (match.status === "postponed") return null;
  return <span class={`recap-state ${stateOf(match)}`}>{wordsFor(match)}</span>;
}

export function RecapCount({ matches }: { matches: Match[] }): JSX.Element {
  const states = matches.filter(({ status }) => status !== "postponed").map(stateOf);
  const counts = STATES.map((state) => `${states.filter((one) => one === state).length} ${state}`);
  return <p role="status">Recaps: {counts.join(", ")}.</p>;
}
