// A stepladder or a bracket, from its seeds and its scores.
import { playKnockout, roundsFor } from "../../competition/knockout.js";
import { numbersTo, sum } from "../../competition/lists.js";
import { levels } from "../../competition/ranking.js";
import { nameOfEntry, type Knockout, type StageOf, type Tournament } from "../tournament.js";
import { titleOfRound } from "../words.js";
import { isScored, pinsOf } from "./cells.js";
import type { Meeting, MeetingSide, Row, StageResult } from "./row.js";
import { partedByRollOffs, partedByRule } from "./ties.js";

export const gamesInRound = ({ games }: Knockout, round: number): number => games?.[round - 1] ?? 1;

/** The most that one entry can bowl. */
export const gamesOfKnockout = (stage: Knockout, entries: number): number =>
  sum(numbersTo(roundsFor(stage.kind, entries)).map((round) => gamesInRound(stage, round)));

const pinsOfSide = ({ cells }: MeetingSide): number => pinsOf(cells.flat());

export function playStage(tournament: Tournament, at: StageOf, stage: Knockout, rows: Row[]): StageResult {
  const gamesUsed = new Map<Row, number>();
  const flags: string[] = [];
  const played = new Map<string, Meeting>();
  const hasGoneOn = (row: Row): boolean =>
    row.cells.slice(gamesUsed.get(row)).some((game) => game.some(({ score }) => score));

  function sideOf(row: Row, round: number): MeetingSide {
    const from = gamesUsed.get(row) ?? 0;
    gamesUsed.set(row, from + gamesInRound(stage, round));
    return { row, cells: row.cells.slice(from, gamesUsed.get(row)) };
  }

  function byScores(sides: MeetingSide[]): Row | undefined {
    const hasFinished = ({ cells }: MeetingSide): boolean => cells.flat().every(isScored);
    const [quitter, other] = sides.filter((side) => side.row.entry.withdrawn && !hasFinished(side));
    if (quitter) return other ? quitter.row : sides.find((side) => side !== quitter)!.row;
    if (!sides.every(hasFinished)) return undefined;
    const level = levels(sides, pinsOfSide)[0]!.map(({ row }) => row);
    const [first] = partedByRollOffs(tournament, at, level);
    const [best] = partedByRule(at, first!, (row) => sides.find((side) => side.row === row)!.cells);
    return best!.length === 1 ? best![0] : undefined;
  }

  /** Who has bowled on is a fact, which a correction can only put in doubt. */
  function winnerOf(better: Row, worse: Row, round: number): Row | undefined {
    const sides = [sideOf(better, round), sideOf(worse, round)];
    const earned = byScores(sides);
    const goneOn = [better, worse].filter(hasGoneOn);
    const winner = goneOn.length === 1 ? goneOn[0] : earned;
    const hasAllScores = sides.every(({ cells }) => cells.flat().every(isScored));
    const isLevel = hasAllScores && !earned;
    const isUpset = winner !== undefined && winner !== earned && !isLevel;
    if (winner && winner !== earned) {
      const [name, rival] = [winner, winner === better ? worse : better].map(({ entry }) =>
        nameOfEntry(tournament, entry),
      );
      flags.push(
        `${name} went on past ${rival} (${titleOfRound(at, round, rows.length)}), but ${isLevel ? "they are level, and have had no roll-off" : "the scores no longer say so"}.`,
      );
    }
    played.set(`${round} ${better.seed}`, {
      round,
      sides,
      isBye: false,
      isOver: hasAllScores || winner !== undefined,
      winner,
      isLevel,
      isUpset,
    });
    return winner;
  }

  const meetings = playKnockout(stage.kind, rows, winnerOf).meetings.map(
    ({ round, entries }): Meeting =>
      played.get(`${round} ${entries[0]?.seed}`) ?? {
        round,
        sides: entries.map((row) => row && { row, cells: [] }),
        isBye: false,
        isOver: false,
        winner: undefined,
      },
  );
  const hasPlace = ({ entry, hasBowled }: Row): boolean => at.number > 1 || hasBowled || !entry.withdrawn;
  const order = orderOf(rows, meetings).map((level) => level.filter(hasPlace));
  return { rows, order: order.filter((level) => level.length > 0), meetings, flags };
}

/** Those still in go by their seeds. Those who went out in one round go by their pins in it. */
function orderOf(rows: Row[], meetings: Meeting[]): Row[][] {
  const losses = meetings.flatMap(({ round, sides, winner }) =>
    winner ? { round, side: sides.find((side) => side!.row !== winner)! } : [],
  );
  const out = new Set(losses.map(({ side }) => side.row));
  const beaten = levels(losses, ({ round }) => round).flatMap((ofRound) =>
    levels(ofRound, ({ side }) => pinsOfSide(side)),
  );
  return [
    ...rows.filter((row) => !out.has(row)).map((row) => [row]),
    ...beaten.map((level) => level.map(({ side }) => side.row)),
  ];
}
