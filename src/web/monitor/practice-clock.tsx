import type { VNode } from "preact";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { linesOfSide } from "../shared/sheet/reading.js";
import { Fit } from "../shared/ui/tv/fit.js";
import "./practice-clock.css";

/** The countdown, between the lineups, since practice is when a wrong one can still be put right. */
export function PracticeClock({ sheet, left }: { sheet: Sheet; left: string }): VNode {
  return (
    <div class="practice">
      <Lineup side={1} lines={linesOfSide(sheet, 1)} />
      <div class="practice-clock">
        <h2>Practice</h2>
        <b role="timer">{left}</b>
        <p class="muted">Balls are not scored yet</p>
      </div>
      <Lineup side={2} lines={linesOfSide(sheet, 2)} />
    </div>
  );
}

function Lineup({ side, lines }: { side: number; lines: Line[] }): VNode {
  const starting = lines.filter(({ games }) => games[0]?.kind !== "out");
  const slotOf = ({ games, slot }: Line): number => (games[0]?.slot ?? slot) || lines.length + 1;
  return (
    <div class={`lineup lineup-${side}`}>
      {starting
        .sort((a, b) => slotOf(a) - slotOf(b))
        .map(({ id, name, games }) => (
          <Fit key={id} text={games[0]?.kind === "absent" ? `${name} (absent)` : name} />
        ))}
    </div>
  );
}
