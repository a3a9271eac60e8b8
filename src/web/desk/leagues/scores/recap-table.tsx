import type { JSX } from "preact";
import type { MatchSide } from "../../../../protocol/leagues/match.js";
import { mistakeIn, type RecapDraft, type TypedLine } from "./recap-draft.js";
import { release, steer } from "./recap-keys.js";

interface TableProps {
  side: MatchSide;
  draft: RecapDraft;
  /** Totals come from the server, so they show only while the boxes hold what it has. */
  saved: boolean;
  sending: boolean;
  /** The highest possible game. */
  best: number;
  onChange: (draft: RecapDraft) => void;
}

/** As `2`, or `2, 1` for a bowler who changed position. */
const positionsText = ({ slot, slots = [] }: TypedLine): string =>
  [...new Set([slot, ...slots.filter(Boolean)])].join(", ");

export function RecapTable({ side, draft, saved, sending, best, onChange }: TableProps): JSX.Element {
  const games = side.games.length;
  // The paper has nothing for a team that forfeited, so Enter passes it by.
  const staysAway = side.forfeit?.games.length === games;
  const begun = saved && side.series.scratch > 0;

  function type(row: number, line: TypedLine, game: number, typed: string): void {
    onChange({ ...draft, lines: draft.lines.with(row, { ...line, games: line.games.with(game, typed) }) });
  }

  return (
    <table class="recap-table">
      <thead>
        <tr>
          <th>Bowler</th>
          {side.games.map((_, game) => (
            <th key={game} class="number">
              {game + 1}
            </th>
          ))}
          <th class="number">Series</th>
        </tr>
      </thead>
      <tbody>
        {draft.lines.map((line, row) => (
          <tr key={row}>
            <th scope="row">
              <span class="muted">{positionsText(line)}</span> <bdi>{line.name}</bdi>
            </th>
            {line.games.map((typed, game) => (
              <td key={game} class="number">
                <input
                  data-stop={!staysAway || undefined}
                  aria-label={`${line.name}, game ${game + 1}`}
                  aria-invalid={mistakeIn(typed, best) !== undefined}
                  autocomplete="off"
                  autocapitalize="off"
                  maxLength={6}
                  readOnly={sending}
                  value={typed}
                  onFocus={(event) => event.currentTarget.select()}
                  onInput={(event) => type(row, line, game, event.currentTarget.value)}
                  onPointerDown={release}
                  onBlur={release}
                  onKeyDown={(event) => steer(event, games)}
                />
              </td>
            ))}
            <td class="number">{begun && (side.lines[row]?.series || "")}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        {(["scratch", "total"] as const).map((figure) => (
          <tr key={figure}>
            <th scope="row">{figure === "scratch" ? "Scratch" : "With handicap"}</th>
            {[...side.games, side.series].map((total, game) => (
              <td key={game} class="number">
                {begun && total.scratch > 0 && total[figure]}
              </td>
            ))}
          </tr>
        ))}
      </tfoot>
    </table>
  );
}
