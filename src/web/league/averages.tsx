import type { JSX } from "preact";
import type { BowlerStanding } from "../../protocol/leagues/standings.js";
import type { Given } from "../../protocol/request.js";
import { groupsAmong, hasHandicap } from "../../protocol/sport.js";
import { groupText } from "../shared/ui/league-words.js";
import { Figure } from "./figure.js";
import { pinsText, type Viewing } from "./viewing.js";

function nextSeries({ toRaise, toDrop }: BowlerStanding): string | null {
  return toRaise === null
    ? null
    : `A next series of ${toRaise} raises it${toDrop === null ? "" : `, and one below ${toDrop} drops it`}.`;
}

export function BowlerTable({
  viewing,
  bowlers,
  title,
  withTeams,
}: {
  viewing: Viewing;
  bowlers: BowlerStanding[];
  title: string;
  withTeams?: boolean;
}): JSX.Element {
  const { standings, league } = viewing;
  const route = "GET /leagues/{id}/bowlers/{bowlerId}/working";
  const working = (bowler: BowlerStanding): { route: typeof route; given: Given<typeof route>; version: number } => ({
    route,
    given: { id: viewing.league.id, bowlerId: bowler.id, query: { week: standings.week } },
    version: viewing.version,
  });

  return (
    <table class="averages">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th>Bowler</th>
          <th class="number">Avg</th>
          {hasHandicap(league.rules) && <th class="number">Hcp</th>}
          <th class="number">Games</th>
          <th class="number">Pins</th>
          <th class="number roomy">High game</th>
          <th class="number roomy">High series</th>
        </tr>
      </thead>
      <tbody>
        {bowlers.map((bowler) => (
          <tr key={bowler.id}>
            <th scope="row">
              <a href={`/bowlers/${bowler.id}`}>{bowler.name}</a>{" "}
              {withTeams && (
                <small class="muted">
                  {standings.teams.find(({ id }) => id === bowler.teamId)?.name ?? "Substitute"}
                </small>
              )}
            </th>
            <td class="number">
              <Figure
                title={`Average of ${bowler.name}`}
                {...working(bowler)}
                explain={({ average }) => [average, nextSeries(bowler)]}
              >
                {bowler.average ?? "–"}
              </Figure>
            </td>
            {hasHandicap(league.rules) && (
              <td class="number">
                <Figure
                  title={`Handicap of ${bowler.name}`}
                  {...working(bowler)}
                  explain={({ handicap }) => [handicap]}
                >
                  {bowler.handicap ?? "–"}
                </Figure>
              </td>
            )}
            <td class="number">{bowler.games}</td>
            <td class="number">{pinsText(bowler.pins)}</td>
            <td class="number roomy">{bowler.highGame ?? "–"}</td>
            <td class="number roomy">{bowler.highSeries ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const fractionOf = ({ pins, games }: BowlerStanding): number => (games > 0 ? (pins / games) % 1 : 0);

/** The dropped fraction breaks a tie. Those who have not bowled come last, by entering average. */
function byAverage(a: BowlerStanding, b: BowlerStanding): number {
  const bowledFirst = Number(b.games > 0) - Number(a.games > 0);
  const higherFirst = (b.average ?? 0) - (a.average ?? 0);
  return bowledFirst || higherFirst || fractionOf(b) - fractionOf(a);
}

export function AveragesTab({ viewing }: { viewing: Viewing }): JSX.Element {
  const { bowlers, week } = viewing.standings;
  const { rollingGames } = viewing.league.rules.average;
  if (bowlers.length === 0) return <p>This league has no bowlers yet.</p>;
  const ranked = [...bowlers].sort(byAverage);
  const groups = groupsAmong(ranked);
  return (
    <>
      {groups.map(({ group, bowlers: own }) => (
        <BowlerTable
          key={group}
          viewing={viewing}
          bowlers={own}
          title={`${groups.length > 1 ? `${groupText(group, groups)}: averages` : "Averages"} to week ${week}`}
          withTeams
        />
      ))}
      <p class="muted">
        {rollingGames && `An average is of the last ${rollingGames} games. `}The handicap is for the next night. Tap an
        underlined figure to see its sum.
      </p>
    </>
  );
}
