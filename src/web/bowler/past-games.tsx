import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DisciplineName } from "../../protocol/sport.js";
import { usePolled } from "../shared/api/use-polled.js";
import { Frames } from "../shared/sheet/frames.js";
import { dateText } from "../shared/sheet/reading.js";
import "../shared/sheet/score-grid.css";

const PAGE_SIZE = 12;

interface PastGamesProps {
  bowlerId: string;
  discipline: DisciplineName;
  /** Changes when there is something new to read. */
  cause: unknown;
}

export function PastGames(props: PastGamesProps): VNode {
  return (
    <section>
      <h2>Frame by frame</h2>
      <div class="score-grid">
        <GamesFrom {...props} offset={0} />
      </div>
    </section>
  );
}

function GamesFrom({ offset, ...props }: PastGamesProps & { offset: number }): VNode {
  const { bowlerId, discipline, cause } = props;
  const [more, setMore] = useState(false);
  // One more than is shown tells whether there are earlier games.
  const query = { discipline, offset, limit: PAGE_SIZE + 1 };
  const games = usePolled("GET /bowlers/{id}/games", { id: bowlerId, query }, cause);
  if (!games) return <p class="muted">Loading…</p>;
  if (games.length === 0) return <p class="muted">No game has been entered ball by ball.</p>;
  return (
    <>
      {games.slice(0, PAGE_SIZE).map(({ date, game, score, leagueId }) => (
        <div class="score-line">
          <div class="score-name">
            {dateText(date)}{" "}
            <small>
              {leagueId ? "League" : "Open play"} · Game {game}
            </small>
          </div>
          <Frames game={score} discipline={discipline} name={`Game ${game}`} />
          <div class="score-total">
            <b>{score.total}</b>
          </div>
        </div>
      ))}
      {more && <GamesFrom {...props} offset={offset + PAGE_SIZE} />}
      {!more && games.length > PAGE_SIZE && (
        <button type="button" onClick={() => setMore(true)}>
          Earlier games
        </button>
      )}
    </>
  );
}
