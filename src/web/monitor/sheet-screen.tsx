import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { disciplines } from "../../protocol/sport.js";
import { ChanceBar } from "../shared/sheet/chance-bar.js";
import { usePracticeLeft } from "../shared/sheet/practice.js";
import { sideOn } from "../shared/sheet/reading.js";
import { billingText } from "../shared/sheet/tournament.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { Band } from "./band.js";
import { ScoreBoard } from "./board.js";
import { boardsFor, sizesFor, type Board, type Showing } from "./layout.js";
import { LowerThird } from "./lower-third.js";
import { PracticeClock } from "./practice-clock.js";
import { ResultScreen } from "./result-screen.js";
import { ScoreBug } from "./score-bug.js";
import "./monitor.css";

/** The board follows the teams as they cross, but waits for the last bowler of one to see what they scored. */
const HANDOVER_MS = 4000;
/** The last frames stay up before the result, for longer than a perfect game is cheered. */
const LAST_LOOK_MS = 12_000;

const CHANCE_BAR_REM = 3;

export function SheetScreen(showing: Showing): VNode {
  const { status, version } = showing.sheet;
  // A correction of a finished game gets a last look too.
  const isSettled = useAfter(LAST_LOOK_MS, version) === version;
  return status !== "open" && isSettled ? <ResultScreen {...showing} /> : <PlayScreen {...showing} />;
}

function PlayScreen({ sheet, lanes, half, height, logo }: Showing): VNode {
  const { match, tournament } = sheet;
  const practiceLeft = usePracticeLeft(sheet);
  const boards = boardsFor(sheet, lanes, useAfter(HANDOVER_MS, sideOn(sheet, lanes[0]!)));
  const narrow = half || boards.length > 1;
  const bar = match?.chance && !practiceLeft ? CHANCE_BAR_REM : 0;
  const sizes = sizesFor(
    Math.max(1, ...boards.map(({ lines }) => lines.length)),
    sheet.discipline,
    narrow,
    height - bar,
  );
  const games = sheet.lines[0]?.games.length ?? 1;
  const style = {
    "--chance": `${bar}rem`,
    "--footer": `${sizes.footer}rem`,
    "--row": `${sizes.row}rem`,
    "--digits": `${sizes.digits}rem`,
    "--marks": `${sizes.marks}rem`,
  };
  return (
    <div
      class={`screen${half ? " half" : ""}${lanes.length > 1 ? " pair" : ""}${bar ? " with-chance" : ""}`}
      style={style}
    >
      <Band lanes={lanes}>
        {match && !match.bankedOn ? (
          <ScoreBug sheet={sheet} match={match} />
        ) : tournament ? (
          <>
            <Fit class="band-title" text={billingText(tournament)} />
            {/* The sheet ends at the next move, so it does not know how many games the squad has. */}
            <p class="game-count">{tournament.squadId && `Game ${Math.min(...boards.map(({ game }) => game))}`}</p>
          </>
        ) : (
          <>
            <Fit class="band-title" text={match ? "Pre-bowl" : disciplines[sheet.discipline].title} />
            <p class="game-count">{games > 1 && gameCount(boards, lanes, games)}</p>
          </>
        )}
      </Band>
      {match && bar > 0 && <ChanceBar match={match} />}
      {practiceLeft ? (
        <PracticeClock sheet={sheet} left={practiceLeft} />
      ) : (
        <div class={`boards ${sizes.shape}${narrow ? " narrow" : ""}`}>
          {boards.map((board) => (
            <ScoreBoard sheet={sheet} board={board} lanes={lanes} />
          ))}
        </div>
      )}
      <LowerThird sheet={sheet} lanes={lanes} logo={logo} inPractice={practiceLeft !== undefined} />
    </div>
  );
}

function gameCount([left, right]: Board[], lanes: number[], games: number): string {
  if (!right || right.game === left?.game) return `Game ${left?.game} of ${games}`;
  return `Game ${left?.game} on lane ${lanes[0]} · Game ${right.game} on lane ${lanes[1]}`;
}

/** A value that takes a while to follow each change. */
function useAfter<Value>(ms: number, value: Value): Value {
  const [shown, show] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => show(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return shown;
}
