import type { VNode } from "preact";
import type { MatchLine, MatchSide, TeamTotal } from "../../protocol/leagues/match.js";
import { printPoints } from "../../protocol/sport.js";
import { recapText } from "../shared/sheet/typed-match.js";

/** A newcomer's average comes from the night itself, so a sheet printed beforehand has none. */
export const isRated = ({ averageSource, bowlerId }: MatchLine, blank: boolean): boolean =>
  bowlerId === null || (averageSource !== "vacancy" && !(blank && averageSource === "tonight"));

function LineRow({ line, blank, hasPoints }: { line: MatchLine; blank: boolean; hasPoints: boolean }): VNode {
  return (
    <tr>
      <th scope="row" class="name">
        <bdi>{line.name}</bdi>
        {line.substitute && <small> sub</small>}
      </th>
      <td>{isRated(line, blank) && line.average}</td>
      <td>{isRated(line, blank) && line.handicap}</td>
      {line.games.map((game) => (
        <td>{!blank && recapText(game)}</td>
      ))}
      <td class="strong">{!blank && line.games.some(Boolean) && line.series}</td>
      {hasPoints && <td>{!blank && line.games.some(Boolean) && printPoints(line.points)}</td>}
    </tr>
  );
}

interface SideProps {
  side: MatchSide;
  lane?: number;
  blank: boolean;
  /** The rows for bowlers, so that both teams' totals line up. */
  rows: number;
  handicapKnown: boolean;
  /** Whether bowlers meet for points of their own. */
  hasPoints: boolean;
}

export function Side({ side, lane, blank, rows, handicapKnown, hasPoints }: SideProps): VNode {
  const totals = [...side.games, side.series];
  const handicaps = side.games.map(({ handicap }) => handicap);
  const sum = (label: string, figure: (total: TeamTotal, index: number) => string | number | false): VNode => (
    <tr>
      <th scope="row" colSpan={3}>
        {label}
      </th>
      {totals.map((total, index) => (
        <td>{figure(total, index)}</td>
      ))}
      {hasPoints && <td />}
    </tr>
  );
  const isIn = (total: TeamTotal): boolean => !blank && total.finished;
  const others: [number | undefined, string][] = [
    [side.lines.reduce((won, { points }) => won + points, 0), "by bowlers"],
    [side.pinPoints, "for pins"],
    [side.allPlayAll?.won, "against all"],
  ];
  const more = others.flatMap(([points, what]) => (points ? `${printPoints(points)} ${what}` : []));

  return (
    <div>
      <table class="recap">
        <caption>
          <bdi>{side.team}</bdi>
          {lane && <small> starts on lane {lane}</small>}
        </caption>
        <thead>
          <tr>
            <th class="name">Bowler</th>
            <th class="figure">Avg</th>
            <th class="figure">Hcp</th>
            {side.games.map((_, index) => (
              <th>Gm {index + 1}</th>
            ))}
            <th>Series</th>
            {hasPoints && <th class="figure">Pts</th>}
          </tr>
        </thead>
        <tbody>
          {side.lines.map((line) => (
            <LineRow line={line} blank={blank} hasPoints={hasPoints} />
          ))}
          {Array.from({ length: rows - side.lines.length }, () => (
            <tr>
              {Array.from({ length: totals.length + 3 + Number(hasPoints) }, () => (
                <td />
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {sum("Scratch", (total) => isIn(total) && total.scratch)}
          {sum("Handicap", (total, index) =>
            isIn(total) ? total.handicap : handicapKnown && (handicaps[index] ?? handicaps.reduce((a, b) => a + b)),
          )}
          {sum("Total", (total) => (!blank && total.forfeited ? "F" : isIn(total) && total.total))}
          {totals.some(({ target }) => target !== null) &&
            sum("Scratch to earn", ({ target }) => handicapKnown && (target ?? false))}
          {sum("Points", ({ points }) => !blank && points !== null && printPoints(points))}
        </tfoot>
      </table>
      {!blank && side.forfeit && <p class="aside">Forfeit: {side.forfeit.reason}</p>}
      <p class="signature">
        <span>Captain</span>
        <span>
          Points won <b>{!blank && side.games.some(({ points }) => points !== null) && printPoints(side.points)}</b>
          {!blank && more.length > 0 && ` (${more.join(", ")})`}
        </span>
      </p>
    </div>
  );
}
