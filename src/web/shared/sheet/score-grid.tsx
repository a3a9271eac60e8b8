import type { VNode } from "preact";
import { dotted } from "../../../protocol/sharing/words.js";
import type { Line, Sheet } from "../../../protocol/sheets/sheet.js";
import { FrameNumbers, Frames } from "./frames.js";
import "./score-grid.css";

interface ScoreGridProps {
  sheet: Sheet;
  game: number;
  /** Some of the sheet's lines, such as one side's. All of them by default. */
  lines?: Line[];
  /** Makes each frame a button. */
  onFrame?: (line: Line, frame: number) => void;
}

/** One game of a sheet. On a narrow screen each name goes above its frames. */
export function ScoreGrid({ sheet, game, lines = sheet.lines, onFrame }: ScoreGridProps): VNode {
  return (
    <div class="score-grid">
      <div class="score-line score-head">
        <FrameNumbers discipline={sheet.discipline} />
      </div>
      {lines.map((line) => {
        const score = line.games[game - 1];
        if (!score || score.kind === "out") return null;
        const up = sheet.up.find((turn) => turn.line === line.id && turn.game === game);
        const notes = [
          up && (sheet.lanes.length > 1 ? `Up on ${up.lane}` : "Up"),
          up?.bowler ?? score.relief?.name,
          score.kind === "pacer" && "Pacer",
          line.handicap !== undefined && `Hcp ${line.handicap}${line.provisional ? "*" : ""}`,
          score.penalty && `Fouls −${score.penalty}`,
        ];
        return (
          <div key={line.id} class={up ? "score-line up" : "score-line"} role="group" aria-label={line.name}>
            <div class="score-name">
              <bdi>{line.name}</bdi> <small>{dotted(...notes)}</small>
            </div>
            <Frames
              game={score}
              discipline={sheet.discipline}
              name={line.name}
              current={up?.frame}
              onFrame={onFrame && ((frame) => onFrame(line, frame))}
            />
            <div class="score-total">
              <b>{score.total}</b> {!score.complete && <small>max {score.max}</small>}
            </div>
          </div>
        );
      })}
    </div>
  );
}
