import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LaneSummary } from "../../../../protocol/lanes/lane.js";
import type { Match, MatchLine } from "../../../../protocol/leagues/match.js";
import { api } from "../../../shared/api/client.js";
import { lanesText } from "../../../shared/sheet/reading.js";
import { ActionButton } from "../../../shared/ui/forms/action-button.js";
import { useEmptyLanes } from "../../empty-lanes.js";

const lacksAGame = ({ bowlerId, games }: MatchLine): boolean =>
  bowlerId !== null && games.some((game) => !game || game.kind === "absent");

export function PreBowlForm({ match, lanes }: { match: Match; lanes: LaneSummary[] }): JSX.Element {
  const { chosen: place, field } = useEmptyLanes(lanes, [1, 2]);
  const [started, setStarted] = useState<string>();
  if (!place) return <p>No lane is empty. Close a sheet first.</p>;
  if (started) {
    return (
      <p role="status">
        <bdi>{started}</bdi> is on {lanesText(place).toLowerCase()}. Each game is banked for week {match.week} as it
        ends. <a href={`/console/${place[0]}`}>Open the console</a>
      </p>
    );
  }

  async function start({ bowlerId, name }: MatchLine): Promise<void> {
    await api("POST /matches/{id}/pre-bowl", { id: match.id, body: { bowlerId: bowlerId!, lanes: place! } });
    setStarted(name);
  }

  return (
    <>
      {field}
      <p>Who bowls week {match.week} today?</p>
      <div class="columns">
        {match.sides.map(({ teamId, team, lines }) => (
          <section class="bowler-picker" key={teamId}>
            <h3>{team}</h3>
            {lines.filter(lacksAGame).map((line) => (
              <ActionButton key={line.bowlerId} onAct={() => start(line)}>
                <bdi>{line.name}</bdi>
              </ActionButton>
            ))}
          </section>
        ))}
      </div>
    </>
  );
}
