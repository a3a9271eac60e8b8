import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Line, Sheet, Up } from "../../protocol/sheets/sheet.js";
import { PinDeck } from "../shared/sheet/pin-deck.js";
import { bowlerUp, gameOnShow, rackOf } from "../shared/sheet/reading.js";
import { ScoreGrid } from "../shared/sheet/score-grid.js";
import { MatchCard } from "./match-card.js";
import { SeriesTable } from "./series-table.js";

/** The teams of a match, with the followed bowler's first. Open play is one group with no name. */
function groupsOf({ match, lines }: Sheet, mine: Line | undefined): { team?: string; lines: Line[] }[] {
  if (!match) return [{ lines }];
  const teams = match.sides.map(({ team }, index) => ({
    team,
    lines: lines.filter((line) => line.side === index + 1),
  }));
  return mine?.side === 2 ? teams.reverse() : teams;
}

export function LiveSheet({ sheet, bowlerId }: { sheet: Sheet; bowlerId?: string }): VNode {
  const [chosen, choose] = useState<number | null>(null);
  const games = sheet.lines[0]?.games.map((_, index) => index + 1) ?? [];
  const mine = sheet.lines.find((line) => line.bowlerId === bowlerId);
  const live = gameOnShow(
    sheet,
    sheet.lines.filter((line) => !mine || line.side === mine.side),
  );
  return (
    <>
      {sheet.match && <MatchCard sheet={sheet} match={sheet.match} />}
      <div class="turns" aria-live="polite" hidden={sheet.match !== null && sheet.status !== "open"}>
        {sheet.lanes.map((lane) => (
          <Turn sheet={sheet} lane={lane} up={sheet.up.find((up) => up.lane === lane)} />
        ))}
      </div>
      {games.length > 1 && (
        <div class="row" role="group" aria-label="Game">
          {games.map((game) => (
            <button
              type="button"
              aria-pressed={game === (chosen ?? live)}
              onClick={() => choose(game === live ? null : game)}
            >
              Game {game}
            </button>
          ))}
        </div>
      )}
      {groupsOf(sheet, mine).map(({ team, lines }) => (
        <section>
          {team && (
            <h2>
              <bdi>{team}</bdi>
            </h2>
          )}
          <ScoreGrid sheet={sheet} game={chosen ?? live} lines={lines} />
        </section>
      ))}
      {(games.length > 1 || sheet.lines.some((line) => line.bowlerId)) && (
        <SeriesTable lines={sheet.lines} games={games} />
      )}
    </>
  );
}

function Turn({ sheet, lane, up }: { sheet: Sheet; lane: number; up: Up | undefined }): VNode {
  const rack = up && rackOf(sheet, up);
  return (
    <div class="panel turn">
      <div>
        <p class="eyebrow">{up ? `Up on ${lane}` : `Lane ${lane}`}</p>
        <p class="turn-name">{up ? bowlerUp(sheet, up) : sheet.status === "open" ? "Waiting" : "Final"}</p>
        {up && (
          <p class="muted">
            Frame {up.frame}, ball {up.ball}
            {!rack && `, ${Math.max(...up.legal)} standing`}
          </p>
        )}
      </div>
      {rack && <PinDeck discipline={sheet.discipline} standing={rack} />}
    </div>
  );
}
