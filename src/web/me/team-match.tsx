import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LiveSheet } from "../follow/live-sheet.js";
import { TypedMatch } from "../follow/typed-match.js";
import { useTopic } from "../shared/live/hooks.js";
import { hasBegun } from "../shared/sheet/typed-match.js";
import type { Mine } from "./mine.js";
import { useLastSeen } from "./offline.js";

/** The team's next match once it has begun, even for a bowler who is out. `ownSheetId` is on the page already. */
export function TeamMatch({ mine, ownSheetId }: { mine: Mine; ownSheetId: string | undefined }): VNode | null {
  const { league, bowlerId, reload } = mine;
  const matchId = league.nights[0]?.matchId;
  const match = useLastSeen(`match:${matchId}`, useTopic(matchId ? `match:${matchId}` : null).view)?.match;
  const sheetId = match?.sheetId !== ownSheetId && match?.sheetId;
  const sheet = useLastSeen(`sheet:${sheetId}`, useTopic(sheetId ? `sheet:${sheetId}` : null).view);

  // The rest of the page is on no topic, so it is read again when the match's lineup, date or state changes.
  const lineups = match?.sides.flatMap(({ lines }) => lines.map((line) => line.name));
  const state = match && [match.id, match.status, match.date, match.sheetId, lineups].join();
  const last = useRef(state);
  useEffect(() => {
    if (state && last.current && state !== last.current) reload();
    last.current = state;
  }, [state]);

  if (!match || (ownSheetId && match.sheetId === ownSheetId)) return null;
  if (sheet?.status === "open") return <LiveSheet key={sheet.id} sheet={sheet} bowlerId={bowlerId} />;
  return hasBegun(match) ? (
    <TypedMatch match={match} league={league.name} leagueId={league.id} bowlerId={bowlerId} />
  ) : null;
}
