import type { JSX } from "preact";
import { dotted } from "../../protocol/sharing/words.js";
import type { Event } from "../../protocol/tournaments/views.js";
import { usePolled } from "../shared/api/use-polled.js";
import { placeText } from "../shared/sheet/reading.js";
import { isKnockout, rankText } from "../shared/tournament/words.js";

/** The whole event's places. Each total is of the stage that its entry reached, where totals rank. */
export function FinalPlaces({ id, event, version }: { id: string; event: Event; version: number }): JSX.Element | null {
  const standings = usePolled("GET /tournaments/{id}/events/{event}/standings", { id, event: event.id }, version);
  if (!standings) return null;
  return (
    <table class="leaderboard">
      <thead>
        <tr>
          <th class="place">#</th>
          <th>Name</th>
          <th class="number">Total</th>
        </tr>
      </thead>
      <tbody>
        {standings.entries
          .filter(({ place }) => place !== null)
          .map((entry) => {
            const { name, stage, division, total } = entry;
            const inDivision = division && `${rankText(division)} in ${division.name}`;
            return (
              <tr key={entry.id}>
                <td class="place">{placeText(entry)}</td>
                <th scope="row">
                  <bdi class="entrant">{name}</bdi>
                  <small>{dotted(event.progress[stage - 1]?.title, inDivision)}</small>
                </th>
                <td class="number">{!isKnockout(event.stages[stage - 1]!) && total}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
