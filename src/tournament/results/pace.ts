// A stage while it is being bowled. Entries have bowled different numbers of frames, so they are ranked by pace: what
// they have, with each frame still to come counted at the field's average.
import { addTo, sum } from "../../competition/lists.js";
import { levels } from "../../competition/ranking.js";
import { scoreCard } from "../../play/score-card.js";
import { hasBalls, type Sheet } from "../../play/sheet.js";
import { disciplines, FRAMES } from "../../scoring/discipline.js";
import { lineId, type StageOf } from "../tournament.js";
import { isPending, isScored, type Cell } from "./cells.js";
import { lineupOf, type Results } from "./results.js";
import type { Row, StageResult } from "./row.js";

/** A game on the lanes. */
export interface Progress {
  pins: number;
  framesBegun: number;
  /** The frames whose bonus balls are all in, and their pins. */
  framesSettled: number;
  settled: number;
}

export type Live = (cell: Cell) => Progress | undefined;

/** A sheet's cards are an entry's games from `firstGames[entry]` on, or else from its first. */
export function liveOn(sheets: Sheet[]): Live {
  const byId = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  return (cell) => {
    const sheet = isPending(cell) ? byId.get(cell.score!.sheetId!) : undefined;
    const line = sheet?.lines.find(({ id }) => id === lineId(cell.entryId, cell.seat));
    const card = line?.cards[cell.game - (sheet!.billing!.firstGames[cell.entryId] ?? 1)];
    if (!card || !hasBalls(card)) return undefined;
    const { total, frames } = scoreCard(sheet!.discipline, card);
    const settled = frames.filter((frame) => frame.total !== null && frame.balls.length > 0);
    const framesBegun = card.frames.filter((balls) => balls.length > 0).length;
    return { pins: total, framesBegun, framesSettled: settled.length, settled: settled.at(-1)?.total ?? 0 };
  };
}

export interface Paced {
  row: Row;
  /** With the games in play, and their handicap. */
  total: number;
  /** Begun, over all of the entry's seats. */
  frames: number;
  pace: number;
  /** The handicap of the games not yet begun. */
  handicapToCome: number;
  hasBegun: boolean;
}

/** One seat's game with handicap: the mean of those finished, or else of the averages. */
function parOf({ tournament }: Results, rows: Row[]): number {
  const scored = sum(rows.map((row) => row.scored));
  if (scored > 0) return sum(rows.map(({ scratch, handicap }) => scratch + handicap)) / scored;
  const usual = disciplines[tournament.setup.discipline].best / 2;
  const expected = rows.map(
    ({ entry, cells }) => (entry.bowlers[0]!.average ?? usual) + (cells[0]?.[0]?.handicap ?? 0),
  );
  return sum(expected) / Math.max(1, expected.length);
}

/** For an entry with no game on the lanes. */
function resting(row: Row, par: number): Paced {
  const { entry, total, scored, unscored, unscoredHandicap, hasBowled } = row;
  return {
    row,
    total,
    frames: scored * FRAMES,
    pace: Math.round(total + (entry.withdrawn ? 0 : unscored * par)),
    handicapToCome: entry.withdrawn ? 0 : unscoredHandicap,
    hasBegun: hasBowled,
  };
}

function paced(row: Row, par: number, live: Live): Paced {
  const figures = { row, total: row.total, frames: 0, pace: row.total, handicapToCome: 0, hasBegun: row.hasBowled };
  for (const game of row.cells) {
    for (const cell of game) {
      const progress = live(cell);
      if (isScored(cell)) {
        figures.frames += FRAMES;
      } else if (progress) {
        const { pins, framesBegun, framesSettled, settled } = progress;
        const aFrame = (par - cell.handicap) / FRAMES;
        // A strike or a spare that waits for its bonus is worth an average frame at least.
        const scratch = Math.max(pins + (FRAMES - framesBegun) * aFrame, settled + (FRAMES - framesSettled) * aFrame);
        figures.total += pins + cell.handicap;
        figures.frames += framesBegun;
        figures.pace += scratch + cell.handicap;
        figures.hasBegun = true;
      } else if (!row.entry.withdrawn) {
        figures.pace += par;
        figures.handicapToCome += cell.handicap;
      }
    }
  }
  figures.pace = Math.round(figures.pace);
  return figures;
}

/** What no ball in mid-game can change. */
interface Settled {
  par: number;
  all: Paced[];
  /** For each lineup, where its entries are in `all`. */
  lineups: number[][];
}

const settledIn = new WeakMap<StageResult, Settled>();

function settledOf(results: Results, stage: StageResult): Settled {
  if (!settledIn.has(stage)) {
    const par = parOf(results, stage.rows);
    const lineups = new Map<string, number[]>();
    for (const [index, { entry }] of stage.rows.entries()) addTo(lineups, lineupOf(results.tournament, entry), index);
    settledIn.set(stage, { par, all: stage.rows.map((row) => resting(row, par)), lineups: [...lineups.values()] });
  }
  return settledIn.get(stage)!;
}

/** All of a stage's entries, by seed, and the order of those who have a place. */
export function paceOf(results: Results, at: StageOf, live: Live): { all: Paced[]; order: Paced[][] } {
  const settled = settledOf(results, results.stage(at));
  const all = settled.all.map((one) => (one.row.onLanes ? paced(one.row, settled.par, live) : one));
  const placed: Paced[] = [];
  for (const indexes of settled.lineups) {
    let best: Paced | undefined;
    for (const index of indexes) {
      const one = all[index]!;
      if ((one.hasBegun || at.number > 1) && one.pace > (best?.pace ?? -1)) best = one;
    }
    if (best) placed.push(best);
  }
  return { all, order: levels(placed, ({ pace }) => pace) };
}

/** The scratch pins that an entry must still knock down to finish among the first `places`, if the rest keep their pace. */
export function pinsNeeded(ranked: Paced[], index: number, places: number): number | null {
  const rival = ranked[index < places ? places : places - 1];
  const own = ranked[index]!;
  return rival ? Math.max(0, rival.pace + 1 - own.total - own.handicapToCome) : null;
}
