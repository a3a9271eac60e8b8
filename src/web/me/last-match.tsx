import type { VNode } from "preact";
import { matchPath } from "../../protocol/sharing/paths.js";
import { ShareGame, ShareMatch } from "../shared/share/buttons.js";
import { printPoints } from "../../protocol/sport.js";
import { nightText } from "../shared/sheet/reading.js";
import type { Mine } from "./mine.js";

export function LastMatch({ mine: { league, bowlerId } }: { mine: Mine }): VNode | null {
  if (!league.last) return null;
  const { matchId, week, date, sides, games } = league.last;
  const series = games.reduce((pins, { total }) => pins + total, 0);
  return (
    <section class="panel last-match" aria-label="Last match">
      <div class="heading">
        <h2 class="eyebrow">
          Week {week} · {nightText({ date, time: null })}
        </h2>
        <a href={matchPath(league.id, { id: matchId, week })}>Recap</a>
      </div>
      {sides.map(({ team, points }, index) => (
        <div class={`match-side side-${index + 1}`}>
          <bdi>{team}</bdi>
          <b>{printPoints(points)}</b>
        </div>
      ))}
      {games.length > 0 && (
        <p>
          You bowled <b>{games.map(({ total }) => total).join(" + ")}</b>
          {games.length > 1 && (
            <>
              {" "}
              = <b>{series}</b>
            </>
          )}
        </p>
      )}
      <div class="pair-of-buttons">
        {games.length > 0 && <ShareGame on={matchId} who={bowlerId} />}
        <ShareMatch matchId={matchId} />
      </div>
    </section>
  );
}
