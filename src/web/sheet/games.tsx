import type { VNode } from "preact";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { linesOfSide } from "../shared/sheet/reading.js";
import { gameNumbers, gameText } from "../shared/sheet/result.js";
import { ScoreGrid } from "../shared/sheet/score-grid.js";

interface Group {
  team?: string;
  total?: number;
  lines: Line[];
}

function groupsOf(sheet: Sheet, game: number): Group[] {
  if (!sheet.match || sheet.match.bankedOn) return [{ lines: sheet.lines }];
  return sheet.match.sides.map(({ team, totals }, index) => ({
    team,
    total: totals[game - 1],
    lines: linesOfSide(sheet, index + 1),
  }));
}

/** The frames of every game that somebody began. */
export function Games({ sheet }: { sheet: Sheet }): VNode {
  const begun = gameNumbers(sheet).filter((game) => sheet.lines.some(({ games }) => gameText(games[game - 1])));
  const withNobodyUp = { ...sheet, up: [] };
  return (
    <>
      {begun.flatMap((game) =>
        groupsOf(sheet, game).map(({ team, total, lines }) => (
          <section class="game">
            <h2>
              <span>
                Game {game}
                {team && " · "}
                <bdi>{team}</bdi>
              </span>{" "}
              {!!total && <b>{total}</b>}
            </h2>
            <ScoreGrid sheet={withNobodyUp} game={game} lines={lines} />
          </section>
        )),
      )}
    </>
  );
}
