// What must hold of a league after any act. A view is `{ league, schedule, matches, standings }`.
import { expect } from "vitest";
import { bowlsIn } from "../../../src/league/season/season.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function expectPointsAddUp({ league, matches, standings }) {
  for (const { status, sides } of matches) {
    for (const { points, lost, unearned } of sides) {
      expect(Math.min(points, lost, unearned)).toBeGreaterThanOrEqual(0);
      if (status === "finished") expect(points + lost + unearned).toBe(league.pointsOnOffer);
    }
    expect(sum(sides.map(({ points }) => points))).toBeLessThanOrEqual(league.pointsOnOffer);
  }
  const sides = matches.filter(({ week, kind }) => week <= standings.week && !kind).flatMap(({ sides }) => sides);
  for (const { id, won, lost, unearned, percent } of standings.teams) {
    expect(Math.min(won, lost, unearned, percent, 100 - percent)).toBeGreaterThanOrEqual(0);
    const isAdjusted = league.adjustments.some(({ teamId }) => teamId === id);
    const sharesPoints = league.teams.some(({ id: heir, pointsFrom }) => pointsFrom && [heir, pointsFrom].includes(id));
    if (isAdjusted || sharesPoints) continue;
    expect(won).toBe(sum(sides.filter(({ teamId }) => teamId === id).map(({ points }) => points)));
  }
}

export function expectOneMatchEach({ league, schedule }) {
  for (const { week, positionRound, kind, matches } of schedule) {
    if (kind || (positionRound && matches.every(({ sides }) => sides.length < 2))) continue;
    const placed = matches.flatMap(({ sides }) => sides.map(({ team }) => team));
    const bowling = league.teams.filter((team) => bowlsIn(team, week)).map(({ name }) => name);
    expect(placed.sort(), `week ${week}`).toEqual(bowling.sort());
  }
}

function daysOfGames({ matches }) {
  const days = new Map();
  for (const { week, sides } of matches) {
    for (const { teamId, lines } of sides) {
      for (const { bowlerId, games } of lines.filter((line) => line.bowlerId)) {
        games.forEach(
          (game, index) => game && days.set(`${week} ${teamId} ${bowlerId} ${index} ${game.typed}`, game.date),
        );
      }
    }
  }
  return days;
}

export function expectDatesStay(before, after, { movesWeek = (_week) => false, movesGames }) {
  for (const { week, date } of before.schedule.slice(0, after.schedule.length)) {
    if (!movesWeek(week)) expect(after.schedule[week - 1].date, `the night of week ${week}`).toBe(date);
  }
  const now = daysOfGames(after);
  for (const [game, date] of movesGames ? [] : daysOfGames(before)) {
    if (now.has(game) && !movesWeek(parseInt(game))) expect(now.get(game), `the day of game ${game}`).toBe(date);
  }
}

/** Every figure of a locked season. A merge may still change whose they are. */
export const figuresOf = ({ standings, matches }) => [
  standings.teams,
  matches.map(({ date, sides }) => [date, sides.map(({ points, totals }) => [points, totals])]),
];
