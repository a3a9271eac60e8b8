import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PastGame } from "../../protocol/bowlers/bowler.js";
import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import { usePolled } from "../shared/api/use-polled.js";
import { Frames } from "../shared/sheet/frames.js";
import { dateText } from "../shared/sheet/reading.js";
import { Download } from "./download.js";
import { rowsOf, type Row } from "./rows.js";
import "../shared/sheet/score-grid.css";

const PAGE_SIZE = 12;

interface PastGamesProps {
  bowlerId: string;
  filter: GameFilter;
  /** Changes when there is something new to read. */
  cause: unknown;
}

export function PastGames(props: PastGamesProps): VNode {
  return (
    <section class="past-games">
      <h2>Past games</h2>
      <Download id={props.bowlerId} query={props.filter} />
      <div class="score-grid">
        <GamesFrom key={JSON.stringify(props.filter)} {...props} offset={0} />
      </div>
    </section>
  );
}

function GamesFrom({ offset, ...props }: PastGamesProps & { offset: number }): VNode {
  const { bowlerId, filter, cause } = props;
  const [more, setMore] = useState(false);
  // One more than is shown tells whether there are earlier games.
  const query = { ...filter, offset, limit: PAGE_SIZE + 1 };
  const games = usePolled("GET /bowlers/{id}/games", { id: bowlerId, query }, cause);
  if (!games) return <p class="muted">Loading…</p>;
  const hasEarlier = games.length > PAGE_SIZE;
  // The last row may be only part of a night, so it starts the next page.
  const rows = hasEarlier ? rowsOf(games).slice(0, -1) : rowsOf(games);
  return (
    <>
      {rows.map((row) => (row[0].sheetId ? <BowledGame game={row[0]} /> : <TypedNight games={row} />))}
      {more && <GamesFrom {...props} offset={offset + rows.flat().length} />}
      {!more && hasEarlier && (
        <button type="button" onClick={() => setMore(true)}>
          Earlier games
        </button>
      )}
    </>
  );
}

function Occasion({ game: { league, leagueId, tournament } }: { game: PastGame }): VNode {
  if (!tournament) return <bdi>{league ?? (leagueId ? "League" : "Open play")}</bdi>;
  return (
    <>
      <a href={`/tournaments/${tournament.id}`}>
        <bdi>{tournament.name}</bdi>
      </a>{" "}
      · <bdi>{tournament.occasion}</bdi>
    </>
  );
}

function BowledGame({ game }: { game: PastGame }): VNode {
  return (
    <div class="score-line">
      <div class="score-name">
        {dateText(game.date)}{" "}
        <small>
          <Occasion game={game} /> · Game {game.game}
        </small>
      </div>
      <Frames game={game.score} discipline={game.discipline} name={`Game ${game.game}`} />
      <div class="score-total">
        <b>{game.score.total}</b>
      </div>
    </div>
  );
}

function TypedNight({ games }: { games: Row }): VNode {
  return (
    <div class="score-line">
      <div class="score-name">
        {dateText(games[0].date)}{" "}
        <small>
          <Occasion game={games[0]} />
        </small>
      </div>
      <div class="typed-games">
        {games.map(({ game, score }) => (
          <span key={game}>
            <small>Game {game}</small> {score.total}
          </span>
        ))}
      </div>
      <div class="score-total">
        <b>{games.reduce((series, { score }) => series + score.total, 0)}</b>{" "}
        {games.length > 1 && <small>series</small>}
      </div>
    </div>
  );
}
