import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dotted } from "../../protocol/sharing/words.js";
import type { Event, Squad } from "../../protocol/tournaments/views.js";
import { usePolled } from "../shared/api/use-polled.js";
import { lanesText, nightText } from "../shared/sheet/reading.js";

interface SquadsProps {
  id: string;
  event: Event;
  squads: Squad[];
  version: number;
}

/** When and where each squad bowls, and each entry's lane game by game. It opens on the squad that is bowling. */
export function Squads({ id, event, squads, version }: SquadsProps): JSX.Element {
  const [chosen, choose] = useState<string>();
  const squad =
    squads.find((one) => one.id === chosen) ??
    squads.find(({ onLanes }) => onLanes) ??
    squads.find(({ due }) => due > 0) ??
    squads[0]!;
  const sheet = usePolled("GET /tournaments/{id}/squads/{squadId}", { id, squadId: squad.id }, version);
  const { name, date, startTime: time, firstLane, lastLane, move, stage } = squad;
  const entries = sheet?.pairs.flatMap((pair) => pair.entries).filter(({ withdrawn }) => !withdrawn) ?? [];
  return (
    <>
      {squads.length > 1 && (
        <div class="row" role="group" aria-label="Squad">
          {squads.map((one) => (
            <button key={one.id} type="button" aria-pressed={one === squad} onClick={() => choose(one.id)}>
              {one.name}
            </button>
          ))}
        </div>
      )}
      <p>{dotted(name, nightText({ date, time }), lanesText([firstLane, lastLane]))}</p>
      {event.stages[stage - 1]?.kind !== "pins" ? (
        <p class="muted">Each match takes a free pair when it starts.</p>
      ) : (
        <table class="leaderboard">
          <thead>
            <tr>
              <th>Name</th>
              <th class="lanes">{move ? "Lane in each game" : "Lane"}</th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.id}>
                <th scope="row">
                  <bdi class="entrant">{entry.name}</bdi>
                </th>
                <td class="lanes">{move ? entry.lanes.join(", ") : entry.lanes[0]}</td>
              </tr>
            ))}
            {sheet?.unplaced.map((entry) => (
              <tr key={entry.id}>
                <th scope="row">
                  <bdi class="entrant">{entry.name}</bdi>
                </th>
                <td class="lanes muted">Not given yet</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
