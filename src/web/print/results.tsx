import type { VNode } from "preact";
import type { Match, MatchSide } from "../../protocol/leagues/match.js";
import type { PlayOffs } from "../../protocol/leagues/play-offs.js";
import { numbersTo, printPoints } from "../../protocol/sport.js";

const UNFINISHED = { upcoming: "not yet bowled", postponed: "postponed", partial: "not finished", finished: "" };

function SideRow({ side, lane }: { side: MatchSide; lane?: number }): VNode {
  return (
    <tr>
      <td class="place">{lane}</td>
      <th scope="row" class="name">
        <bdi>{side.team}</bdi>
      </th>
      {[...side.games, side.series].map(({ total, finished, forfeited, points }) => (
        <td class={points ? "strong" : undefined}>{forfeited ? "F" : finished ? total : "–"}</td>
      ))}
      <td class="strong">{printPoints(side.points)}</td>
    </tr>
  );
}

/** Each match's games with handicap. Those that took points are in bold. */
export function Results({ matches, games }: { matches: Match[]; games: number }): VNode {
  const half = games > 4 ? matches.length : Math.ceil(matches.length / 2);
  const columns = [matches.slice(0, half), matches.slice(half)].filter((some) => some.length > 0);
  return (
    <div class={games > 4 ? undefined : "twos"}>
      {columns.map((some) => (
        <table class="results">
          <thead>
            <tr>
              <th class="place">Lane</th>
              <th class="name">Team</th>
              {numbersTo(games).map((game) => (
                <th>Gm {game}</th>
              ))}
              <th>Total</th>
              <th>Won</th>
            </tr>
          </thead>
          {some.map(({ sides, lanes, status, occasion }) => (
            <tbody class="whole">
              {sides.map((side, index) => (
                <SideRow side={side} lane={lanes[index]} />
              ))}
              {(sides.length === 1 || status !== "finished" || occasion) && (
                <tr>
                  <td />
                  <td class="name aside" colSpan={games + 3}>
                    {[occasion, sides.length === 1 && "bye", UNFINISHED[status]].filter(Boolean).join(", ")}
                  </td>
                </tr>
              )}
            </tbody>
          ))}
        </table>
      ))}
    </div>
  );
}

export function NextLanes({ matches }: { matches: Match[] }): VNode {
  return (
    <ul class="next-lanes">
      {matches.map(({ lanes, sides: [left, right] }) => (
        <li>
          <b>{lanes.join("–")}</b>
          <span>
            <bdi>{left?.team}</bdi> <i>v</i> <bdi>{right?.team ?? "bye"}</bdi>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function PlayOffResults({ playOffs: { champion, meetings } }: { playOffs: PlayOffs }): VNode {
  const sideText = (side: PlayOffs["meetings"][number]["sides"][number]): string =>
    side && side.points !== null ? `${side.team} ${printPoints(side.points)} (${side.pins} pins)` : (side?.team ?? "");
  return (
    <section class="whole">
      <h2>{champion ? `Champions: ${champion.team}` : "Play-offs"}</h2>
      <ul>
        {meetings
          .filter(({ week }) => week !== null)
          .map(({ title, week, sides }) => (
            <li>
              {title}, week {week}: {sides.map(sideText).join(" v ")}
            </li>
          ))}
      </ul>
    </section>
  );
}
