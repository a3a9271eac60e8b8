import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SquadStarted } from "../../protocol/tournaments/views.js";
import { api } from "../shared/api/client.js";
import { usePolled } from "../shared/api/use-polled.js";
import { useTopic } from "../shared/live/hooks.js";
import { Moves } from "../shared/sheet/moves.js";
import { lanesText } from "../shared/sheet/reading.js";
import { verdictOf } from "../shared/sheet/result.js";
import { leaderboardPath, type Billing } from "../shared/sheet/tournament.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import type { Play } from "./play.js";

/** After a tournament's sheet: where its bowlers go, and the one button that puts the squad's next games on the lanes. */
export function MovingOn({ play: { sheet, key }, tournament }: { play: Play; tournament: Billing }): JSX.Element {
  const { id, squadId, nextLanes } = tournament;
  const [waiting, setWaiting] = useState<SquadStarted["waiting"]>([]);
  const own = squadId && key.role !== "sheet" ? { id, squadId } : null;
  // Only the tournament knows whether another match follows this one.
  const version = useTopic(own && sheet.match ? `tournament:${id}` : null).view?.version;
  const squad = usePolled("GET /tournaments/{id}/squads/{squadId}", sheet.match ? own : null, version);
  const hasMore = nextLanes !== undefined || (squad?.due ?? 0) > 0;

  async function start(): Promise<void> {
    setWaiting([]);
    setWaiting((await api("POST /tournaments/{id}/squads/{squadId}/start", own!)).waiting);
  }

  return (
    <>
      <Moves sheet={sheet} />
      {sheet.match && <h2 class="what-next">{verdictOf(sheet)}</h2>}
      <div class="buttons what-next">
        {own && hasMore && (
          <ActionButton class="primary" onAct={start}>
            {sheet.match ? "Start the next match" : "Start the next game"}
          </ActionButton>
        )}
        <a class="button" href={leaderboardPath(tournament)}>
          Leaderboard
        </a>
      </div>
      {waiting.map(({ lanes, reason }) => (
        <p key={lanes[0]} class="caution what-next" role="status">
          {lanesText(lanes)} must wait. {reason}
        </p>
      ))}
    </>
  );
}
