// Small readings of a sheet that several pages word the same way. They score nothing.
import type { LaneSummary } from "../../protocol/centre.js";
import type { Game } from "../../protocol/game.js";

type AnySheet = NonNullable<LaneSummary["sheet"]>;

/** The game being bowled, on one lane or on any. The last one once all is over. */
export function gameInPlay(sheet: AnySheet, lane?: number): number {
  const here = sheet.up.find((up) => up.lane === lane);
  if (here) return here.game;
  if (sheet.up.length > 0) return Math.min(...sheet.up.map((up) => up.game));
  return sheet.lines[0]?.games.length ?? 1;
}

/** A line's pins over the games in which it has a part. */
export const seriesOf = (line: AnySheet["lines"][number]): number =>
  line.games.reduce((pins, game) => pins + (game.kind === "out" ? 0 : game.total), 0);

export const hasStarted = (game: Game): boolean => game.frames.some(({ balls }) => balls.some((ball) => !ball.free));

export const lanesText = (lanes: number[]): string => `${lanes.length > 1 ? "Lanes" : "Lane"} ${lanes.join("–")}`;

/** Points as a league prints them: 2½, never 2.5. */
export const pointsText = (points: number): string =>
  String(points)
    .replace(/^(-?)0\.5$/, "$1½")
    .replace(/\.5$/, "½");

/** A calendar date such as 2026-09-08, which no time zone may move. */
export const dateText = (date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string =>
  new Date(`${date}T00:00Z`).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });
