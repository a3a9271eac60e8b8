import type { VNode } from "preact";
import type { Board } from "../../protocol/tournaments/views.js";
import { useTopic } from "../shared/live/hooks.js";
import { UNDECIDED, isWon, roundsOf, totalOf } from "../shared/tournament/meetings.js";
import { placeText } from "../shared/sheet/reading.js";
import { boardTitle, isKnockout } from "../shared/tournament/words.js";
import { Cut } from "../shared/ui/tv/cut.js";
import { Fit } from "../shared/ui/tv/fit.js";
import { PageNumber, usePaging } from "./paging.js";

const ROWS = 8;

interface Leader {
  lead: string;
  name: string;
  figure?: number;
}

/** A ladder that is still being climbed has no places yet, so it shows the round that is being bowled. */
function listOf(board: Board): { title: string; heading: string; leaders: Leader[] } {
  const round = roundsOf(board.meetings).find((meetings) => !isWon(meetings));
  if (isKnockout(board) && round) {
    const leaders = round.flatMap((meeting) =>
      meeting.sides.map((side, index) => ({
        lead: index === 0 ? "" : "v",
        name: side?.name ?? UNDECIDED,
        figure: totalOf(side),
      })),
    );
    return { title: `${board.event} · ${round[0]!.title}`, heading: "Pins", leaders };
  }
  const hasTotals = !isKnockout(board);
  const leaders = board.rows.map((row) => ({
    lead: placeText(row),
    name: row.name,
    figure: hasTotals && row.place ? (row.pace ?? row.total) : undefined,
  }));
  return { title: boardTitle(board), heading: board.byPace ? "Pace" : hasTotals ? "Total" : "", leaders };
}

/** The top of each of a tournament's events in turn. */
export function Leaders({ tournamentId, onEnd }: { tournamentId: string; onEnd: () => void }): VNode {
  const { view } = useTopic(`tournament:${tournamentId}`);
  const page = usePaging(view?.boards.filter(({ entries }) => entries > 0) ?? [], 1, onEnd);
  const { title, heading, leaders = [] } = page.items.map(listOf)[0] ?? {};
  return (
    <section class="ranking leaders">
      <div class="ranking-title">
        <Fit text={view?.name ?? ""} />
        <PageNumber page={page} />
      </div>
      <div class="rank rank-head">
        <Cut text={title ?? "No entries yet"} />
        <b>{heading}</b>
      </div>
      {leaders.slice(0, ROWS).map(({ lead, name, figure }) => (
        <div class="rank">
          <span class="place">{lead}</span>
          <Cut text={name} />
          <b>{figure}</b>
        </div>
      ))}
    </section>
  );
}
