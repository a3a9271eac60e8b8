import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { gameOnShow, pointsText } from "../shared/sheet/reading.js";
import { ScoreGrid } from "../shared/sheet/score-grid.js";
import { numbered } from "../shared/ui/forms/fields.js";
import { Correction, type ChosenFrame } from "./correction.js";
import { gamesOf, lineNamed, type Play } from "./play.js";

function SideHeading({ sheet, side, game }: { sheet: Sheet; side: number; game: number }): JSX.Element {
  const { team, totals, handicaps, points } = sheet.match!.sides[side]!;
  return (
    <h2 class={`side-heading side-${side + 1}`}>
      <bdi>{team}</bdi>
      <small>
        Hcp {handicaps[game - 1]} · Points {pointsText(points)}
      </small>
      <b>{totals[game - 1]}</b>
    </h2>
  );
}

/** The score sheet of any game, on which every frame can be tapped and entered again. */
export function Scores({ play }: { play: Play }): JSX.Element {
  const { sheet } = play;
  // A game that was looked back at gives way to the one in play at the next ball.
  const [looked, setLooked] = useState<{ game: number; since?: string }>();
  const [chosen, setChosen] = useState<ChosenFrame>();
  const lastBall = sheet.last[0]?.change;
  const game = looked && (looked.since === lastBall || !lastBall) ? looked.game : gameOnShow(sheet);
  const needs = sheet.match?.needs;
  const box = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const scrolls = box.current!.scrollHeight > box.current!.clientHeight;
    if (scrolls) box.current!.querySelector(".score-line.up")?.scrollIntoView({ block: "nearest" });
  }, [lastBall]);

  function correct(line: Line, frame: number): void {
    if (!line.games[game - 1]?.frames[frame - 1]?.balls[0]?.free) setChosen({ line, game, frame });
  }

  return (
    <section class="scores" aria-label="Scores" ref={box}>
      <div class="buttons">
        {gamesOf(sheet) > 1 &&
          numbered(gamesOf(sheet)).map(([number]) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === game}
              onClick={() => setLooked({ game: number, since: lastBall })}
            >
              Game {number}
            </button>
          ))}
        <p class={needs ? "needs" : "hint"}>
          {needs ? `${lineNamed(sheet, needs.line)?.name} ${needs.text}` : "Tap a frame to correct it."}
        </p>
      </div>
      {sheet.match ? (
        sheet.match.sides.map(({ teamId, team, forfeit }, side) => (
          <div key={teamId}>
            <SideHeading sheet={sheet} side={side} game={game} />
            {forfeit?.games.includes(game) && (
              <p class="warning">
                {team} forfeits this game, and takes no turns: {forfeit.reason}
              </p>
            )}
            <ScoreGrid
              sheet={sheet}
              game={game}
              lines={sheet.lines.filter((line) => line.side === side + 1)}
              onFrame={correct}
            />
          </div>
        ))
      ) : (
        <ScoreGrid sheet={sheet} game={game} onFrame={correct} />
      )}
      {chosen && <Correction play={play} chosen={chosen} onClose={() => setChosen(undefined)} />}
    </section>
  );
}
