import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "../../protocol/sheets/sheet.js";
import { disciplines } from "../../protocol/sport.js";
import { sideOn } from "../shared/sheet/reading.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { ScoreBoard } from "./board.js";
import { boardsFor, sizesFor, type Board } from "./layout.js";
import { LowerThird } from "./lower-third.js";
import { ScoreBug } from "./score-bug.js";
import "./monitor.css";

const HANDOVER_MS = 4000;

interface SheetScreenProps {
  sheet: Sheet;
  /** The sheet's lanes that this screen hangs over. */
  lanes: number[];
  /** Whether it has only half of the TV. */
  half: boolean;
}

export function SheetScreen({ sheet, lanes, half }: SheetScreenProps): VNode {
  const boards = boardsFor(sheet, lanes, useSideOnShow(sheet, lanes[0]!));
  const narrow = half || boards.length > 1;
  const sizes = sizesFor(Math.max(1, ...boards.map(({ lines }) => lines.length)), sheet.discipline, narrow);
  const games = sheet.lines[0]?.games.length ?? 1;
  const style = {
    "--footer": `${sizes.footer}rem`,
    "--row": `${sizes.row}rem`,
    "--digits": `${sizes.digits}rem`,
    "--marks": `${sizes.marks}rem`,
  };
  return (
    <div class={`screen${half ? " half" : ""}${lanes.length > 1 ? " pair" : ""}`} style={style}>
      <div class="band">
        <h1 class="lane-tab">
          <small>Lane</small> {lanes[0]}
        </h1>
        {sheet.match ? (
          <ScoreBug sheet={sheet} match={sheet.match} />
        ) : (
          <>
            <Fit class="band-title" text={disciplines[sheet.discipline].title} />
            <p class="game-count">{games > 1 && gameCount(boards, lanes, games)}</p>
          </>
        )}
        {lanes[1] && (
          <h2 class="lane-tab right">
            <small>Lane</small> {lanes[1]}
          </h2>
        )}
      </div>
      <div class={`boards ${sizes.shape}${narrow ? " narrow" : ""}`}>
        {boards.map((board) => (
          <ScoreBoard sheet={sheet} board={board} lanes={lanes} />
        ))}
      </div>
      <LowerThird sheet={sheet} lanes={lanes} />
    </div>
  );
}

function gameCount([left, right]: Board[], lanes: number[], games: number): string {
  if (!right || right.game === left?.game) return `Game ${left?.game} of ${games}`;
  return `Game ${left?.game} on lane ${lanes[0]} · Game ${right.game} on lane ${lanes[1]}`;
}

/** The board follows the teams as they cross, but waits for the last bowler of one to see what they scored. */
function useSideOnShow(sheet: Sheet, lane: number): number {
  const side = sideOn(sheet, lane);
  const [shown, show] = useState(side);
  useEffect(() => {
    const timer = setTimeout(() => show(side), HANDOVER_MS);
    return () => clearTimeout(timer);
  }, [side]);
  return shown;
}
