import type { VNode } from "preact";
import type { Line, Sheet } from "../../protocol/sheets/sheet.js";
import { FrameNumbers, Frames } from "../shared/sheet/frames.js";
import { seriesOf } from "../shared/sheet/reading.js";
import { Fit } from "../shared/ui/tv/fit.js";
import type { Board } from "./layout.js";
import "./board.css";

export function ScoreBoard({ sheet, board, lanes }: { sheet: Sheet; board: Board; lanes: number[] }): VNode {
  const { game, lines } = board;
  const handicapped = sheet.lines.some((line) => line.handicap);
  const sides = new Set(lines.map((line) => line.side));
  const team = sides.size === 1 ? sheet.match?.sides[(lines[0]?.side ?? 0) - 1]?.team : undefined;
  return (
    <div class={`board${handicapped ? " with-handicap" : ""}${game > 1 ? " with-series" : ""}`}>
      <div class="board-row board-head">
        <Fit class="name" text={team ?? ""} />
        <span class="handicap">Hcp</span>
        <FrameNumbers discipline={sheet.discipline} />
        <span class="total">
          {(sheet.tournament ? sheet.lines[0]!.games.length > 1 : sheet.match) ? `Game ${game}` : "Total"}
        </span>
        <span class="max">Max</span>
        <span class="series">Series</span>
      </div>
      {lines.map((line) => (
        <Row key={line.id} sheet={sheet} line={line} game={game} lanes={lanes} />
      ))}
    </div>
  );
}

function Row({ sheet, line, game, lanes }: { sheet: Sheet; line: Line; game: number; lanes: number[] }): VNode | null {
  const score = line.games[game - 1];
  if (!score) return null;
  const up = sheet.up.find((turn) => turn.line === line.id);
  const state = !up ? "" : lanes.includes(up.lane) ? " up" : " up-beside";
  const name = [line.name, score.relief && `/ ${score.relief.name}`, score.kind === "pacer" && "(pacer)"];
  return (
    <div class={`board-row side-${sheet.match ? line.side : 0}${state}`} role="group" aria-label={line.name}>
      <div class="name">
        <Fit text={name.filter(Boolean).join(" ")} />
        {up && (lanes.length > 1 || up.lane !== lanes[0]) && <span class="tag">On {up.lane}</span>}
        {!!score.penalty && <span class="tag penalty">−{score.penalty}</span>}
      </div>
      <span class="handicap" data-label="Hcp">
        {line.handicap}
        {line.provisional && "*"}
      </span>
      <Frames
        game={score}
        discipline={sheet.discipline}
        name={line.name}
        current={up?.game === game ? up.frame : undefined}
      />
      <b class="total">{score.total}</b>
      <span class="max" data-label="Max">
        {score.complete ? null : score.max}
      </span>
      <span class="series" data-label="Series">
        {seriesOf(line)}
      </span>
    </div>
  );
}
