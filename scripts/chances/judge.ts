import { forecaster } from "../../src/chance/bowler.js";
import { chanceToBeat, pinByPin, type Estimate } from "../../src/chance/estimate.js";
import type { Model } from "../../src/chance/model.js";
import type { Random } from "../../src/cli/demo/pinfall.js";
import { disciplines } from "../../src/scoring/discipline.js";
import { scoreGame } from "../../src/scoring/game.js";
import type { RealGame } from "./games.js";

export const READ_AFTER = [1, 3, 5, 7, 9];
const BINS = 10;

/** One look at one match. `won` and `leads` are 1, 0, or a half for a tie. */
export interface Reading {
  frame: number;
  chance: number;
  leads: number;
  won: number;
}

const handicapOf = ({ average }: RealGame): number => Math.max(0, Math.floor((9 * (220 - average)) / 10));
const outcome = (lead: number): number => (Math.sign(lead) + 1) / 2;

/** Singles matches at 90% of 220, between random games of two different bowlers. */
export function readMatches(model: Model, games: RealGame[], matches: number, random: Random): Reading[] {
  const forecast = forecaster(model);
  function after(game: RealGame, frame: number): { estimate: Estimate; soFar: number } {
    const counts = game.frames.map((balls, index) => (index < frame ? balls : []));
    const frames = counts.map((balls) => balls.map((pins) => ({ pins })));
    return {
      estimate: { ...pinByPin(forecast(counts, game.average, model.form.doubt)), mean: handicapOf(game) },
      soFar: scoreGame(disciplines.tenpin, frames).total + handicapOf(game),
    };
  }
  const sides = games.map((game) => ({
    bowler: game.bowler,
    total: game.total + handicapOf(game),
    looks: READ_AFTER.map((frame) => after(game, frame)),
  }));
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;

  return Array.from({ length: matches }).flatMap(() => {
    const own = pick(sides);
    const other = pick(sides.filter(({ bowler }) => bowler !== own.bowler));
    return READ_AFTER.map((frame, look) => {
      const [ours, theirs] = [own.looks[look]!, other.looks[look]!];
      const chance = chanceToBeat(ours.estimate, theirs.estimate);
      return { frame, chance, leads: outcome(ours.soFar - theirs.soFar), won: outcome(own.total - other.total) };
    });
  });
}

const meanOver = (readings: Reading[], figure: (reading: Reading) => number): number =>
  readings.reduce((sum, reading) => sum + figure(reading), 0) / readings.length;

export const brier = (readings: Reading[], stated: "chance" | "leads"): number =>
  meanOver(readings, (reading) => (reading[stated] - reading.won) ** 2);

export function binsOf(readings: Reading[]): { from: number; count: number; stated: number; won: number }[] {
  return Array.from({ length: BINS }, (_, bin) => {
    const own = readings.filter(({ chance }) => Math.min(BINS - 1, Math.floor(chance * BINS)) === bin);
    const [stated, won] = [meanOver(own, ({ chance }) => chance), meanOver(own, (reading) => reading.won)];
    return { from: bin / BINS, count: own.length, stated, won };
  }).filter(({ count }) => count > 0);
}

/** Between what was stated and what happened, over the bins, weighted by count. */
export const meanGap = (readings: Reading[]): number =>
  binsOf(readings).reduce((sum, { count, stated, won }) => sum + count * Math.abs(stated - won), 0) / readings.length;
