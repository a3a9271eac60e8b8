import type { VNode } from "preact";
import type { Match, MatchGame, MatchLine } from "../../protocol/leagues/match.js";
import type { BowlerStanding, Standings } from "../../protocol/leagues/standings.js";
import { markedText } from "../shared/sheet/typed-match.js";
import { legendOf } from "../shared/ui/league-words.js";
import { Placings } from "./high-scores.js";

interface RosterProps {
  title: string;
  bowlers: BowlerStanding[];
  lines: MatchLine[];
  games: number;
}

function Roster({ title, bowlers, lines, games }: RosterProps): VNode {
  const numbers = Array.from({ length: games }, (_, index) => index);
  const gameOf = (id: string, index: number): MatchGame | null =>
    lines.find(({ bowlerId, games }) => bowlerId === id && games[index])?.games[index] ?? null;
  const seriesOf = (id: string): number =>
    numbers
      .map((index) => gameOf(id, index))
      .reduce((sum, game) => sum + (game?.kind === "bowled" || game?.kind === "extra" ? game.total : 0), 0);
  return (
    <table class="roster whole">
      <caption>
        <bdi>{title}</bdi>
      </caption>
      <thead>
        <tr>
          <th class="name">Bowler</th>
          <th>Avg</th>
          <th>Hcp</th>
          <th class="pins">Pins</th>
          <th>Gms</th>
          {numbers.map((index) => (
            <th class="wider">G{index + 1}</th>
          ))}
          <th class="wider">Ser</th>
          <th>HG</th>
          <th class="wider">HS</th>
          <th class="wider">Raise</th>
          <th class="wider">Drop</th>
        </tr>
      </thead>
      <tbody>
        {bowlers.map((bowler) => (
          <tr>
            <th scope="row" class="name">
              <bdi>{bowler.name}</bdi>
              {bowler.nextAverage !== bowler.average && <i> ({bowler.average})</i>}
            </th>
            <td class="strong">
              {bowler.nextAverage !== null && (bowler.games === 0 || bowler.nextAverage !== bowler.average) && "e"}
              {bowler.nextAverage}
            </td>
            <td>{bowler.handicap}</td>
            <td>{bowler.pins}</td>
            <td>{bowler.games}</td>
            {numbers.map((index) => (
              <td>{markedText(gameOf(bowler.id, index))}</td>
            ))}
            <td>{seriesOf(bowler.id) || ""}</td>
            <td>{bowler.highGame}</td>
            <td>{bowler.highSeries}</td>
            <td>{bowler.toRaise}</td>
            <td>{bowler.toDrop}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function rostersOf(standings: Standings): Pick<RosterProps, "title" | "bowlers">[] {
  const teams = [...standings.teams].sort((a, b) => a.number - b.number);
  return [
    ...teams.map(({ id, number, name }) => ({ id, title: `${number} ${name}` })),
    { id: null, title: "Substitutes" },
  ]
    .map(({ id, title }) => ({ title, bowlers: standings.bowlers.filter(({ teamId }) => teamId === id) }))
    .filter(({ bowlers }) => bowlers.length > 0);
}

/** Where a team bowls one line, its bowlers have only the averages that its handicap comes from. */
export function Crews({ standings }: { standings: Standings }): VNode {
  return (
    <section>
      <h2>Rosters and averages</h2>
      <div class="fours">
        {rostersOf(standings).map(({ title, bowlers }) => (
          <Placings
            title={title}
            placings={bowlers.map(({ name, nextAverage }, index) => ({
              place: index + 1,
              name,
              score: nextAverage ?? "",
            }))}
          />
        ))}
      </div>
    </section>
  );
}

export function Rosters({
  standings,
  matches,
  games,
}: {
  standings: Standings;
  matches: Match[];
  games: number;
}): VNode {
  const lines = matches.flatMap(({ sides }) => sides.flatMap((side) => side.lines));
  return (
    <section>
      <h2>Rosters</h2>
      <p class="aside legend">
        Avg and Hcp are for the next night, and e marks an entering average, with the bowler's real one so far beside
        the name. Ser is this week's series, and HG and HS the high game and series. A series of Raise lifts the
        average, and one below Drop lowers it. In the games, {legendOf(matches, markedText)}
      </p>
      <div class={games > 3 ? "ones" : "twos"}>
        {rostersOf(standings).map((roster) => (
          <Roster {...roster} lines={lines} games={games} />
        ))}
      </div>
    </section>
  );
}
