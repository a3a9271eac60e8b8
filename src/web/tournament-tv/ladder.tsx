import type { VNode } from "preact";
import type { Meeting } from "../../protocol/tournaments/views.js";
import { UNDECIDED, meetingState, totalOf } from "../shared/tournament/meetings.js";
import { Cut } from "../shared/ui/tv/cut.js";

/** How far each rung of a stepladder stands above the one before, in rem. */
const RUNG = 8;

/** Whether each two matches of a column lead to one of the next. With byes they do not, since those are not listed. */
function feeds(column: Meeting[], next: Meeting[] = []): boolean {
  return column.length === 2 * next.length && column[0]!.round !== next[0]!.round;
}

/** Columns of matches, from left to right. */
export function Ladder({ columns, climbs }: { columns: Meeting[][]; climbs: boolean }): VNode {
  return (
    <>
      {columns.map((meetings, index) => (
        <section class={feeds(meetings, columns[index + 1]) ? "round joined" : "round"} aria-label={meetings[0]!.title}>
          <h2>{meetings[0]!.title}</h2>
          <div
            class="round-matches"
            style={climbs ? { marginTop: `${RUNG * (columns.length - 1 - index)}rem` } : undefined}
          >
            {meetings.map((meeting) => (
              <div class="berth">
                <Match meeting={meeting} />
              </div>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

/** Partners go by their surnames, or the second would be cut off. One that is only an initial is kept whole. */
function briefly(name: string): string {
  const partners = name.split(" / ");
  if (partners.length === 1) return name;
  return partners.map((partner) => (partner.endsWith(".") ? partner : partner.split(" ").pop())).join(" / ");
}

function Match({ meeting }: { meeting: Meeting }): VNode {
  return (
    <div class={meeting.lanes.length > 0 ? "rung on-lanes" : "rung"}>
      {meeting.sides.map((side) => (
        <div class={!side ? "rung-side muted" : side.entryId === meeting.winnerId ? "rung-side through" : "rung-side"}>
          <span class="muted">{side?.seed}</span>
          <Cut text={side ? briefly(side.name) : UNDECIDED} />
          <b>{totalOf(side)}</b>
        </div>
      ))}
      <p class="eyebrow">{meetingState(meeting)}</p>
    </div>
  );
}
