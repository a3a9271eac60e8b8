import type { ComponentChildren, VNode } from "preact";
import type { Tournament } from "../../../protocol/tournaments/views.js";

export function TournamentToolbar({
  tournament,
  children,
}: {
  tournament: Tournament;
  children?: ComponentChildren;
}): VNode {
  return (
    <nav class="toolbar short" aria-label="Sheets">
      <a href={`/desk/tournaments/${tournament.id}`}>‹ Desk</a>
      <button type="button" onClick={() => print()}>
        Print
      </button>
      {children}
    </nav>
  );
}

export const placeText = ({ place, tied }: { place: number | null; tied: boolean }): string =>
  place === null ? "" : `${tied ? "T" : ""}${place}`;

export const numbersTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
