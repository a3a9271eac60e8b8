import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { printPoints } from "../../protocol/sport.js";
import { gameOnLane, gameUp, hasStarted } from "../shared/sheet/reading.js";
import { ScoreGrid } from "../shared/sheet/score-grid.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { numbered } from "../shared/ui/forms/fields.js";
import { Correction, type ChosenFrame } from "./correction.js";
import { gamesOf, lineNamed, type Play } from "./play.js";

function SideHeading({ sheet, side, game }: { sheet: Sheet; side: number; game: number }): JSX.Element {
  const { team, totals, handicaps, points, series } = sheet.match!.sides[side]!;
  return (
    <h2 class={`side-heading side-${side + 1}`}>
      <bdi>{team}</bdi>
      <small>
        Hcp {handicaps[game - 1]} · {sheet.match!.byTotal ? `Match ${series}` : `Points ${printPoints(points)}`}
      </small>
      <b>{totals[game - 1]}</b>
    </h2>
  );
}

/** The score sheet of any game, on which every frame can be tapped and entered again. */
export function Scores({ play, lane }: { play: Play; lane: number }): JSX.Element {
  const { sheet } = play;
  // A game that was looked back at gives way to the one in play at the next ball.
  const [looked, setLooked] = useState<{ game: number; since?: string }>();
  const [chosen, setChosen] = useState<ChosenFrame>();
  const lastBall = sheet.last[0]?.change;
  const games = gamesOf(sheet);
  const isLooking = looked && looked.game <= games && (looked.since === lastBall || !lastBall);
  const game = isLooking ? looked.game : gameOnLane(sheet, lane);
  const isLastUnbowled = games > 1 && !sheet.lines.some((line) => hasStarted(line.games[games - 1]!));
  // Offered once that game is in view or about to begin, and not all night.
  const isLastAtHand = game === games || gameUp(sheet) === games;
  const mayChangeGames = !sheet.match && !sheet.tournament && sheet.status !== "closed" && play.key.role !== "sheet";
  const mayRemoveGame = mayChangeGames && isLastUnbowled && isLastAtHand;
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
        {games > 1 &&
          numbered(games).map(([number]) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === game}
              onClick={() => setLooked({ game: number, since: lastBall })}
            >
              Game {number}
            </button>
          ))}
        {mayRemoveGame && (
          <ActionButton
            key={`remove ${games}`}
            onAct={() => play.change("DELETE /sheets/{id}/games/{g}", { g: games })}
          >
            Remove game {games}
          </ActionButton>
        )}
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
