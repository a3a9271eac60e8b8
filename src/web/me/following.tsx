import type { VNode } from "preact";
import type { Bowler } from "../../protocol/bowlers/bowler.js";
import { useFollowed } from "../follow/followed.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { hasStarted, lanesText, nightText } from "../shared/sheet/reading.js";
import { useLastSeen } from "./offline.js";

const LATEST_GAMES = 3;

function Followed({ bowler: { id, name } }: { bowler: Bowler }): VNode {
  const sheet = useLastSeen(`bowler:${id}`, useTopic(`bowler:${id}`).view)?.sheet;
  const past =
    useLastSeen(
      `games:${id}`,
      usePolled("GET /bowlers/{id}/games", { id, query: { limit: LATEST_GAMES } }, sheet?.id),
    ) ?? [];
  const live = sheet?.lines.find(({ bowlerId }) => bowlerId === id)?.games.filter(hasStarted);
  const date = past[0]?.date;
  const latest = past.filter((game) => game.date === date).sort((a, b) => a.game - b.game);
  const totals =
    live?.map(({ total, complete }) => (complete ? total : `${total} so far`)) ??
    latest.map(({ score }) => score.total);
  return (
    <li>
      <a href={`/follow?bowler=${id}`}>
        <span>
          <bdi>{name}</bdi>
          <small>
            {!live && date && `${nightText({ date, time: null })}: `}
            {totals.join(", ")}
          </small>
        </span>
        {sheet && <span class="badge live">{lanesText(sheet.lanes)}</span>}
      </a>
    </li>
  );
}

/** The bowlers whom this phone has followed, the latest first. */
export function Following({ exceptId }: { exceptId: string | undefined }): VNode | null {
  const followed = useFollowed().filter(({ id }) => id !== exceptId);
  if (followed.length === 0) {
    return exceptId ? null : (
      <p>
        <a href="/follow">Find a bowler</a>, and this phone will keep them here.
      </p>
    );
  }
  return (
    <section aria-label="Following">
      <h2 class="eyebrow">Following</h2>
      <ul class="found">
        {followed.map((bowler) => (
          <Followed key={bowler.id} bowler={bowler} />
        ))}
      </ul>
    </section>
  );
}
