// Everybody meets everybody, for pins and a bonus, and then those who stand side by side meet once more.
import { levels } from "../../competition/ranking.js";
import { rotation } from "../../league/schedule/rotation.js";
import { rulingsOf, type Stage, type StageOf, type Tournament } from "../tournament.js";
import { isScored, pinsOf } from "./cells.js";
import type { Meeting, Row } from "./row.js";

type RoundRobin = Extract<Stage, { kind: "round-robin" }>;

/** With an odd number, one bowls alone in each game, for no bonus. */
export const roundsOfRotation = (entries: number): number => Math.max(0, entries % 2 === 0 ? entries - 1 : entries);

export const gamesOfRoundRobin = ({ positionRound = true }: RoundRobin, entries: number): number =>
  entries < 2 ? 0 : roundsOfRotation(entries) + Number(positionRound);

function usualPairings(ids: string[]): string[][][] {
  if (ids.length < 2) return [];
  const rounds = rotation(ids.length + (ids.length % 2), roundsOfRotation(ids.length));
  return rounds.map((round) => round.map((places) => places.flatMap((place) => ids[place] ?? [])));
}

function meetingOf(rows: Row[], round: number): Meeting {
  const sides = rows.map((row) => ({ row, cells: [row.cells[round - 1]!] }));
  const isOver = sides.every(({ row, cells }) => row.entry.withdrawn || cells[0]!.every(isScored));
  const [best] = levels(sides, ({ cells }) => pinsOf(cells[0]!));
  const isBye = rows.length === 1;
  const isLevel = isOver && best!.length > 1;
  return { round, sides, isBye, isOver, isLevel, winner: isOver && !isBye && !isLevel ? best![0]!.row : undefined };
}

/** A tie earns half the bonus each, with the fraction dropped. */
function bonusIn({ sides, isBye, isOver, winner }: Meeting, row: Row, bonus: number): number {
  const own = sides.find((side) => side!.row === row);
  if (!own || !isOver || isBye || !own.cells[0]!.some(isScored)) return 0;
  if (!winner) return Math.floor(bonus / 2);
  return winner === row ? bonus : 0;
}

/** Adds each row's bonus pins to it. */
export function playRoundRobin(tournament: Tournament, at: StageOf, stage: RoundRobin, rows: Row[]): Meeting[] {
  const byId = new Map(rows.map((row) => [row.entry.id, row]));
  const rulings = rulingsOf(tournament, at);
  const meetings: Meeting[] = [];
  function play(pairs: string[][], round: number): void {
    for (const pair of pairs) {
      const meeting = meetingOf(
        pair.map((id) => byId.get(id)!),
        round,
      );
      meetings.push(meeting);
      for (const side of meeting.sides) {
        const bonus = bonusIn(meeting, side!.row, stage.bonus);
        side!.row.bonus += bonus;
        side!.row.total += bonus;
      }
    }
  }

  const rounds = rulings.pairings ?? usualPairings([...byId.keys()]);
  rounds.forEach((pairs, index) => play(pairs, index + 1));
  if (gamesOfRoundRobin(stage, rows.length) === rounds.length) return meetings;
  if (!rulings.positionRound && !meetings.every(({ isOver }) => isOver)) return meetings;

  const before = levels(rows, (row) => row.total - pinsOf(row.cells[rounds.length]!)).flatMap((level) =>
    level.map(({ entry }) => entry.id),
  );
  const byPosition = before.flatMap((_, index) => (index % 2 === 0 ? [before.slice(index, index + 2)] : []));
  play(rulings.positionRound ?? byPosition, rounds.length + 1);
  return meetings;
}
