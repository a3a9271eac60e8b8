import { blankCard } from "../../src/play/sheet.js";
import { disciplines } from "../../src/scoring/discipline.js";
import { scoreGame } from "../../src/scoring/game.js";
import { readGame } from "../../src/scoring/notation.js";
import { seasonOfDate } from "../../src/statistics/games.js";

/** A league night of typed totals. A null is a game that the bowler missed. */
export const night = (date, totals, more = {}) =>
  totals.flatMap((total, index) =>
    total === null
      ? []
      : {
          discipline: "tenpin",
          date,
          season: seasonOfDate(date),
          contestId: date,
          game: index + 1,
          total,
          league: { id: "Tuesday", week: 1, winsPrizes: true },
          seriesOf: totals.length,
          startedOn: null,
          beside: [],
          balls: null,
          ...more,
        },
  );

/** One game with balls, from its marks or its frames. */
export function bowled(marks, { discipline = "tenpin", lanes = null } = {}) {
  const frames = typeof marks === "string" ? readGame(disciplines[discipline], marks) : marks;
  const { total } = scoreGame(disciplines[discipline], frames);
  const balls = { card: { ...blankCard(), frames }, lanes };
  return night("2026-09-01", [total], { discipline, balls, startedOn: lanes?.[0] ?? null })[0];
}

/** A game whose first frames leave these pins, each then `"made"` or `"missed"`. The rest are strikes. */
export function leaving(...leaves) {
  const strike = { standing: [] };
  const frames = leaves.map(([pins, result]) => [{ standing: pins }, { standing: result === "made" ? [] : pins }]);
  return [...frames, ...Array(9 - frames.length).fill([strike]), [strike, strike, strike]];
}
