import type { JSX } from "preact";
import type { MatchSide, TeamTotal } from "../../protocol/leagues/match.js";
import type { Recap } from "../../protocol/leagues/recap.js";
import { api } from "../shared/api/client.js";
import { pointsInWords, printPoints } from "../../protocol/sport.js";
import { recapText } from "../shared/sheet/typed-match.js";
import { ActionButton } from "../shared/ui/forms/action-button.js";

function SideTable({ side }: { side: MatchSide }): JSX.Element {
  const sum = (label: string, figure: (total: TeamTotal) => string | number): JSX.Element => (
    <tr>
      <th scope="row">{label}</th>
      {[...side.games, side.series].map((total) => (
        <td>{(total.finished || total.forfeited) && figure(total)}</td>
      ))}
    </tr>
  );
  return (
    <div class="side-table" role="region" aria-label={side.team} tabIndex={0}>
      <table>
        <caption>
          <bdi>{side.team}</bdi>
          <span>
            {pointsInWords(side.points)}
            {side.signed && <span class="badge signed">Signed</span>}
          </span>
        </caption>
        <thead>
          <tr>
            <th>Bowler</th>
            {side.games.map((_, game) => (
              <th>{game + 1}</th>
            ))}
            <th>Series</th>
          </tr>
        </thead>
        <tbody>
          {side.lines.map(({ name, games, series }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {games.map((game) => (
                <td>{recapText(game).toUpperCase()}</td>
              ))}
              <td>{games.some(Boolean) && series}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          {side.series.handicap !== 0 && sum("Scratch", ({ scratch }) => scratch)}
          {side.series.handicap !== 0 && sum("Handicap", ({ handicap }) => handicap)}
          {sum("Total", ({ total, forfeited }) => (forfeited ? "F" : total))}
          {sum("Points", ({ points }) => (points === null ? "" : printPoints(points)))}
        </tfoot>
      </table>
    </div>
  );
}

export function BothTeams({ recap }: { recap: Recap }): JSX.Element {
  return (
    <>
      {recap.match.sides.map((side) => (
        <SideTable key={side.teamId} side={side} />
      ))}
    </>
  );
}

interface SigningProps {
  recap: Recap;
  side: number;
  /** Scores that the server does not have. */
  unsent: number;
  onSigned: () => Promise<void>;
}

export function Signing({ recap, side, unsent, onSigned }: SigningProps): JSX.Element {
  const { id, sides } = recap.match;
  const { team, signed } = sides[side - 1]!;
  const lacking = sides.flatMap((one) => {
    const game = one.games.findIndex(({ finished, forfeited }) => !finished && !forfeited) + 1;
    return game > 0 ? `game ${game} of ${one.team}` : [];
  });
  const body = { side: side as 1 | 2, versions: sides.map(({ version }) => version) };

  function content(): JSX.Element {
    if (unsent > 0) return <p>You can sign once every score has been sent.</p>;
    if (lacking.length > 0) return <p>You can sign once every score is in. Still to come: {lacking.join(", and ")}.</p>;
    if (signed) return <p>{team} has signed. If a score is changed now, both captains sign again.</p>;
    return (
      <ActionButton class="primary" onAct={() => api("POST /matches/{id}/sign", { id, body }).then(onSigned)}>
        Sign for {team}
      </ActionButton>
    );
  }
  return (
    <div class="onward">
      {recap.sides[side - 1]!.signAgain && (
        <p class="problem">A score has changed since {team} signed. Check it again.</p>
      )}
      {content()}
    </div>
  );
}
