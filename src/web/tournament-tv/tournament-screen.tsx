import type { VNode } from "preact";
import { dotted } from "../../protocol/sharing/words.js";
import type { Board } from "../../protocol/tournaments/views.js";
import { usePaging } from "../lobby/paging.js";
import { TitleBand } from "../lobby/title-band.js";
import { useTopic } from "../shared/live/hooks.js";
import { boardTitle, PACE_NOTE, rollOffText, STATUS_WORDS, tieText } from "../shared/tournament/words.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { WithStrip } from "../shared/ui/tv/signs.js";
import { Slate } from "../shared/ui/tv/slate.js";
import { Ladder } from "./ladder.js";
import { pagesOf } from "./pages.js";
import { Rankings } from "./rankings.js";
import "../lobby/lobby.css";
import "./tournament-tv.css";

/** The one thing most worth saying under a board. */
function noteOn({ flags, champions, rollOffs, ties, byPace, status, cutAfter, cashAfter }: Board): string {
  if (champions.length > 0) return dotted(`Won by ${champions.join(", ")}`, flags[0]);
  const rollOff = rollOffs[rollOffs.length - 1];
  const rulings = dotted(flags[0], ties[0] && tieText(ties[0]), rollOff && rollOffText(rollOff));
  if (rulings || !byPace) return rulings || STATUS_WORDS[status];
  if (!cutAfter && !cashAfter) return PACE_NOTE;
  return `Ranked by pace: frames to come count at the field’s average. Needs: pins to get ${cutAfter ? "for the cut" : "to cash"}.`;
}

/** Each event's stage in turn: its leaderboard page by page, or its ladder. */
export function TournamentScreen({ tournamentId }: { tournamentId: string }): VNode {
  const { view, error } = useTopic(`tournament:${tournamentId}`);
  const centre = useTopic("centre").view;
  const page = usePaging(pagesOf(view?.boards ?? []), 1);
  const [shown] = page.items;
  if (!view) return <Slate title={error?.message ?? "Connecting…"} />;
  return (
    <WithStrip message={centre?.message}>
      <div class="lobby tournament-screen">
        <TitleBand logo={centre?.logo} title={dotted(view.name, shown && boardTitle(shown.board))} page={page} />
        {shown ? (
          <>
            <div class={`board-columns ${shown.board.kind}`}>
              {shown.rows && <Rankings id={tournamentId} live={shown.board} {...shown.rows} />}
              <Ladder columns={shown.columns} climbs={shown.board.kind === "stepladder"} />
            </div>
            <Fit
              class={shown.board.champions.length > 0 ? "board-note won" : "board-note"}
              text={noteOn(shown.board)}
            />
          </>
        ) : (
          <Slate title="No entries yet" />
        )}
      </div>
    </WithStrip>
  );
}
