import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Meetings } from "../../protocol/bowlers/study.js";
import { counted } from "../../protocol/sport.js";
import { Namesake } from "../shared/ui/namesake.js";
import { useShortened } from "./use-shortened.js";
import { meanText } from "./words.js";

const FEW = 5;

export function HeadToHead({ meetings }: { meetings: Meetings[] }): VNode | null {
  const [wantsTeammates, setWantsTeammates] = useState(false);
  const hasBoth = new Set(meetings.map(({ teammate }) => teammate)).size > 1;
  const listed = hasBoth ? meetings.filter(({ teammate }) => teammate === wantsTeammates) : meetings;
  const [shown, showAll] = useShortened(listed, FEW, "bowlers");
  if (meetings.length === 0) return null;
  return (
    <section class="panel">
      <h2>Head to head</h2>
      {hasBoth && (
        <div class="row">
          <button type="button" aria-pressed={!wantsTeammates} onClick={() => setWantsTeammates(false)}>
            Opponents
          </button>
          <button type="button" aria-pressed={wantsTeammates} onClick={() => setWantsTeammates(true)}>
            Teammates
          </button>
        </div>
      )}
      <table>
        <thead>
          <tr>
            <th>Bowler</th>
            <th class="number">Won–lost</th>
            <th class="number">Average</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((met) => (
            <tr key={met.id}>
              <th scope="row">
                <a href={`/bowlers/${met.id}`}>
                  <bdi>{met.name}</bdi>
                </a>{" "}
                <Namesake bowler={met} among={meetings} />
              </th>
              <td class="number">
                <b>
                  {met.won}–{met.lost}
                </b>{" "}
                <small>{met.tied > 0 ? `${met.tied} tied` : counted(met.games, "game")}</small>
              </td>
              <td class="number">
                <b>{meanText(met)}</b> <small>to {meanText({ pins: met.theirPins, games: met.games })}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
      <p class="muted">Game against game, without handicap, whenever both bowled in one match or on one sheet.</p>
    </section>
  );
}
