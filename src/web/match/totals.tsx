import type { JSX } from "preact";
import type { Recap } from "../../protocol/leagues/recap.js";
import { isVacant, type Seat } from "./seats.js";

interface TotalsProps {
  recap: Recap;
  side: number;
  game: number;
  seats: Seat[];
}

/** To check against the overhead. With no connection only this phone has the scores, so it adds them up itself. */
export function GameTotals({ recap, side, game, seats }: TotalsProps): JSX.Element {
  const { handicap: whole, forfeited } = recap.match.sides[side - 1]!.games[game - 1]!;
  const handicapOf = ({ line }: Seat): number => line?.games[game - 1]?.handicap ?? line?.handicap ?? 0;
  const totalOf = (seat: Seat): number => (seat.pins ?? 0) + handicapOf(seat);
  const counted = [...seats]
    .sort((a, b) => totalOf(b) - totalOf(a) || handicapOf(a) - handicapOf(b))
    .slice(0, recap.bestScores ?? undefined);
  const handicap = recap.bestScores ? counted.reduce((sum, seat) => sum + handicapOf(seat), 0) : whole;
  const scratch = counted.reduce((sum, { pins = 0 }) => sum + pins, 0);
  const lacksAScore = seats.some((seat) => seat.waiting && seat.typed !== "" && seat.pins === undefined);
  const isUnrated = seats.some((seat) => !seat.line && !isVacant(seat));
  const opponent = recap.match.sides[2 - side];
  const theirs = opponent?.games[game - 1];
  return (
    <dl class="game-totals" aria-label="Team total">
      <div>
        <dt>{recap.bestScores ? `Best ${recap.bestScores}` : "Scratch"}</dt>
        <dd>
          {scratch}
          {lacksAScore && "+"}
        </dd>
      </div>
      {(handicap !== 0 || forfeited) && (
        <div>
          <dt>{forfeited ? "Total" : isUnrated ? "With handicap" : `+ ${handicap} handicap`}</dt>
          <dd>{forfeited ? "Forfeit" : lacksAScore || isUnrated ? "…" : scratch + handicap}</dd>
        </div>
      )}
      {theirs?.finished && (
        <div>
          <dt>
            <bdi>{opponent!.team}</bdi>
          </dt>
          <dd class="muted">{theirs.total}</dd>
        </div>
      )}
    </dl>
  );
}
