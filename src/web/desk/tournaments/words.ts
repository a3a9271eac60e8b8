import { counted } from "../../../protocol/sport.js";
import type { Stage } from "../../../protocol/tournaments/requests.js";
import type { Event, Squad, Tournament } from "../../../protocol/tournaments/views.js";
import { lanesText, nightText } from "../../shared/sheet/reading.js";

export const entriesText = (count: number): string => (count === 1 ? "1 entry" : `${count.toLocaleString()} entries`);

export const stageTitle = ({ progress, name }: Event, stage: number): string => progress[stage - 1]?.title || name;

export function handicapText({ handicap }: Tournament): string {
  if (!handicap) return "Scratch";
  return `${handicap.percent}% of ${handicap.basis}${handicap.max === null ? "" : `, at most ${handicap.max}`}`;
}

export function stageText(stage: Stage): string {
  if (stage.kind !== "pins" && stage.kind !== "round-robin") return `a ${stage.kind}`;
  const bowled = stage.kind === "pins" ? counted(stage.games, "game") : "a round robin";
  const each = stage.kind === "pins" && stage.bySquad ? " from each squad" : "";
  return `${bowled}${stage.carry ? " with pins carried" : ""}${stage.advance ? `, cut to ${stage.advance}${each}` : ""}`;
}

export function squadText({ date, startTime, firstLane, lastLane, move }: Squad): string {
  const after = move && (move.every === 1 ? "each game" : `every ${move.every} games`);
  const moves = move ? [`Moves ${counted(move.pairs, "pair")} ${move.apart ? "apart" : "right"} after ${after}`] : [];
  return [nightText({ date, time: startTime }), lanesText([firstLane, lastLane]), ...moves].join(" · ");
}
