import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Line, Sheet, Up } from "../../protocol/sheets/sheet.js";
import { ShareGame } from "../shared/share/buttons.js";
import { ChanceChart } from "../shared/sheet/chance-chart.js";
import { Moves } from "../shared/sheet/moves.js";
import { Outcome } from "../shared/sheet/outcome.js";
import { PinDeck } from "../shared/sheet/pin-deck.js";
import { usePracticeLeft } from "../shared/sheet/practice.js";
import {
  bowlerUp,
  crossesLanes,
  gameOfSide,
  gameOnLane,
  gameOnShow,
  hasStarted,
  linesOfSide,
  rackOf,
  sideOn,
  stakeText,
} from "../shared/sheet/reading.js";
import { gameNumbers } from "../shared/sheet/result.js";
import { ScoreGrid } from "../shared/sheet/score-grid.js";
import { billingText, leaderboardPath, tableOf } from "../shared/sheet/tournament.js";
import { MatchCard } from "./match-card.js";
import { SeriesTable } from "./series-table.js";

interface Group {
  title?: string;
  lines: Line[];
  /** The game that they are in. */
  live: number;
}

/** The teams of a match or the lanes of a party, with the followed side first. One lane's party is a single group. */
function groupsOf(sheet: Sheet, first: number | null | undefined, lane: number | undefined): Group[] {
  const { match, lanes, lines } = sheet;
  if (!match && lanes.length === 1) return [{ lines, live: gameOnShow(sheet) }];
  const titles = match
    ? match.sides.map(({ team }) => team)
    : lanes.map((number) => `${sheet.tournament ? "Began on lane" : "Lane"} ${number}`);
  const groups = titles
    .map((title, index) => ({ title, lines: linesOfSide(sheet, index + 1), live: gameOfSide(sheet, index + 1, lane) }))
    .filter((group) => group.lines.length > 0);
  return first === 2 ? groups.reverse() : groups;
}

const hasFinishedGame = ({ games }: Line): boolean => games.some((game) => game.complete && hasStarted(game));

interface LiveSheetProps {
  sheet: Sheet;
  /** Who or what is being followed. */
  bowlerId?: string;
  lane?: number;
}

export function LiveSheet({ sheet, bowlerId, lane }: LiveSheetProps): VNode {
  const [chosen, choose] = useState<number | null>(null);
  const games = gameNumbers(sheet);
  const mine = sheet.lines.find((line) => line.bowlerId === bowlerId);
  const at = lane ?? sheet.up.find((up) => up.line === mine?.id)?.lane;
  // Teams cross at every frame, so only a party's order goes by the lane.
  const groups = groupsOf(sheet, lane && !crossesLanes(sheet) ? sideOn(sheet, lane) : mine?.side, at);
  const live = lane ? gameOnLane(sheet, lane) : (groups[0]?.live ?? 1);
  const areApart = chosen === null && groups.some((group) => group.live !== live);
  return (
    <>
      <Moves sheet={sheet} side={bowlerId ? mine?.side : undefined} />
      {sheet.status === "open" ? (
        <InPlay sheet={sheet} hasPlace={bowlerId !== undefined} />
      ) : (
        <Finished sheet={sheet} />
      )}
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
      {groups.map((group) => (
        <section>
          {group.title && (
            <h2>
              <bdi>{group.title}</bdi>
              {areApart && ` · Game ${group.live}`}
            </h2>
          )}
          <ScoreGrid sheet={sheet} game={chosen ?? group.live} lines={group.lines} />
        </section>
      ))}
      {(bowlerId && mine ? [mine] : sheet.lines).some(hasFinishedGame) && (
        <ShareGame on={sheet.id} who={bowlerId && mine?.id} game={chosen ?? undefined} />
      )}
      {sheet.status === "open" && <ChanceChart sheet={sheet} />}
      {(games.length > 1 || sheet.lines.some((line) => line.bowlerId)) && (
        <SeriesTable lines={sheet.lines} games={games} />
      )}
    </>
  );
}

/** A followed bowler `hasPlace` above their sheet, which names the tournament already. */
function InPlay({ sheet, hasPlace }: { sheet: Sheet; hasPlace: boolean }): VNode {
  const practiceLeft = usePracticeLeft(sheet);
  return (
    <>
      {sheet.tournament && !sheet.match && !hasPlace && (
        <div class="heading">
          <p class="eyebrow">{billingText(sheet.tournament)}</p>
          <a href={leaderboardPath(sheet.tournament)}>Leaderboard</a>
        </div>
      )}
      {sheet.match && <MatchCard sheet={sheet} match={sheet.match} inPractice={practiceLeft !== undefined} />}
      {practiceLeft ? (
        <p class="panel practice-left">
          Practice. Scoring starts in <b role="timer">{practiceLeft}</b>
        </p>
      ) : (
        <div class="turns" aria-live="polite">
          {sheet.lanes.map((lane) => (
            <Turn sheet={sheet} lane={lane} up={sheet.up.find((up) => up.lane === lane)} />
          ))}
        </div>
      )}
    </>
  );
}

function Finished({ sheet }: { sheet: Sheet }): VNode {
  const table = tableOf(sheet);
  return (
    <>
      <Outcome sheet={sheet} />
      <ChanceChart sheet={sheet} />
      <div class="row">
        <a class="button primary" href={`/sheet/${sheet.id}`}>
          Score sheet to keep
        </a>
        {table && (
          <a class="button" href={table.href}>
            {table.words}
          </a>
        )}
      </div>
    </>
  );
}

function Turn({ sheet, lane, up }: { sheet: Sheet; lane: number; up: Up | undefined }): VNode {
  const rack = up && rackOf(sheet, up);
  return (
    <div class="panel turn">
      <div>
        <p class="eyebrow">{up ? `Up on ${lane}` : `Lane ${lane}`}</p>
        <p class="turn-name">{up ? bowlerUp(sheet, up) : "Waiting"}</p>
        {up && (
          <p class="muted">
            Frame {up.frame}, ball {up.ball}
            {!rack && `, ${Math.max(...up.legal)} standing`}
          </p>
        )}
      </div>
      {rack && <PinDeck discipline={sheet.discipline} standing={rack} />}
      {up?.stake && <p class="stake">{stakeText(up)}</p>}
    </div>
  );
}
