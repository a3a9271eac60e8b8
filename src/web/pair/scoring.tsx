import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listInWords } from "../../protocol/sport.js";
import type { SquadSheet } from "../../protocol/tournaments/views.js";
import type { Outbox, Unsent } from "../shared/typing/outbox.js";
import { UnsentScores } from "../shared/typing/unsent.js";
import { Game } from "./game.js";
import { keyOf, needsScore, seatsIn, type Pair, type Seat, type Typed } from "./seats.js";

/** More games than this leave a button room for only its number. */
const MOST_NAMED = 4;

export const scoreInWords = ({ name, game, pins }: Typed): string => `${name}, game ${game}, ${pins ?? "no score"}`;

const lanesIn = (seats: Seat[]): number[] => [...new Set(seats.map(({ lane }) => lane))];

function lanesInWords(seats: Seat[]): string {
  const lanes = lanesIn(seats);
  return `${lanes.length > 1 ? "lanes" : "lane"} ${listInWords(lanes)}`;
}

interface ScoringProps {
  squad: SquadSheet;
  pair: Pair;
  best: number;
  outbox: Outbox<Typed>;
}

export function Scoring({ squad, pair, best, outbox }: ScoringProps): JSX.Element {
  const games = Array.from({ length: squad.games }, (_, index) => seatsIn(pair, squad.stage, index + 1, outbox.unsent));
  const [game, setGame] = useState(() => gameDue(games));
  const [seats, next] = [games[game - 1] ?? [], games[game]];

  function insist({ id, refusal, ...typed }: Unsent<Typed>): void {
    const now = games.flat().find((seat) => keyOf(seat) === keyOf(typed));
    outbox.add({ ...typed, was: now?.pins ?? null });
    outbox.drop(id);
  }

  const onward = (
    <div class="onward">
      {next ? (
        <>
          <p class="pair-move" role="status">
            {lanesInWords(next) === lanesInWords(seats) ? "Stay on" : "Move to"} {lanesInWords(next)}
          </p>
          <button type="button" class="primary" onClick={() => setGame(game + 1)}>
            On to game {game + 1}
          </button>
        </>
      ) : (
        <p role="status">That was the last game. Tap a score to correct it.</p>
      )}
    </div>
  );
  return (
    <>
      <div class="choices" role="group" aria-label="Game">
        {games.map((_, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Game ${index + 1}`}
            aria-pressed={index + 1 === game}
            onClick={() => setGame(index + 1)}
          >
            {games.length > MOST_NAMED ? index + 1 : `Game ${index + 1}`}
          </button>
        ))}
      </div>
      <p class="muted">
        On {lanesInWords(seats)}
        {next && `, and then ${lanesInWords(next)}`}
      </p>
      <UnsentScores outbox={outbox} inWords={scoreInWords} onInsist={insist} />
      <Game key={game} seats={seats} best={best} onScore={outbox.add} onward={onward} />
    </>
  );
}

/** The latest game that has begun, unless it is whole. One that a bowler missed is not gone back to. */
function gameDue(games: Seat[][]): number {
  const latest = games.map((seats) => !seats.every(needsScore)).lastIndexOf(true);
  if (latest < 0) return 1;
  const game = latest + 1;
  const isWhole = !games[latest]!.some(needsScore);
  return isWhole ? Math.min(games.length, game + 1) : game;
}
