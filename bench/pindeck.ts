// The built server as a process of its own, and the league nights that the soak and the benchmark bowl on it.
import { fileURLToPath } from "node:url";
import { randomBall, type Random } from "../src/cli/demo/pinfall.js";
import type { Sheet, Up } from "../src/protocol/sheets/sheet.js";

export const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
export const ADMIN_KEY = "the-admin-key-of-the-benchmarks";

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** A league of five-bowler teams and three games a night. */
export function newLeague(teams: number, weeks: number, firstLane = 1): object {
  return {
    name: `${teams} teams from lane ${firstLane}`,
    teamSize: 5,
    gamesPerMatch: 3,
    weeks,
    firstLane,
    startDate: "2026-09-01",
    teams: range(teams).map((team) => ({
      name: `Team ${team + 1}`,
      bowlers: range(5).map((slot) => ({
        name: `Bowler ${team + 1}-${slot + 1}`,
        enteringAverage: 150 + ((7 * team + 11 * slot) % 50),
      })),
    })),
  };
}

/** The body of the next ball, as a console sends it. */
export function nextRoll(sheet: Sheet, up: Up, random: Random): { standing: number[]; expect: object } {
  const { line, game, frame, ball } = up;
  return { ...randomBall(sheet.discipline, up, 0.6, random), expect: { sheetId: sheet.id, line, game, frame, ball } };
}
