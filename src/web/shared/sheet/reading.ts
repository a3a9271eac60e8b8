// Small readings of a sheet that several pages word the same way. They score nothing.
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import type { Game } from "../../../protocol/sheets/game.js";
import type { Line, Sheet, Up } from "../../../protocol/sheets/sheet.js";
import { disciplines } from "../../../protocol/sport.js";

type AnySheet = NonNullable<LaneSummary["sheet"]>;

/** The game being bowled, on one lane or on any. The last one once all is over. */
export function gameUp(sheet: AnySheet, lane?: number): number {
  const here = sheet.up.find((up) => up.lane === lane);
  if (here) return here.game;
  if (sheet.up.length > 0) return Math.min(...sheet.up.map((up) => up.game));
  return sheet.lines[0]?.games.length ?? 1;
}

/** A line's pins over the games in which it has a part. */
export const seriesOf = (line: AnySheet["lines"][number]): number =>
  line.games.reduce((pins, game) => pins + (game.kind === "out" ? 0 : game.total), 0);

export const hasStarted = (game: Game): boolean => game.frames.some(({ balls }) => balls.some((ball) => !ball.free));

/** The game to put on a screen for these lines. A finished game stays up until the next one has a ball. */
export function gameOnShow(sheet: Sheet, lines: Line[] = sheet.lines): number {
  const started = lines.flatMap((line) => line.games.map((game, index) => (hasStarted(game) ? index + 1 : 0)));
  const latest = Math.max(0, ...started) || gameUp(sheet);
  const called = sheet.up.filter((up) => lines.some((line) => line.id === up.line));
  return Math.min(latest, ...called.map((up) => up.game));
}

export const bowlerUp = (sheet: AnySheet, up: Up): string =>
  up.bowler ?? sheet.lines.find((line) => line.id === up.line)?.name ?? "";

/** The pins that a bowler faces. Null when only a count is known. */
export const rackOf = (sheet: AnySheet, up: Up): number[] | null =>
  up.standing ?? (up.newRack ? disciplines[sheet.discipline].pinValues.map((_, index) => index + 1) : null);

export const lanesText = (lanes: number[]): string => `${lanes.length > 1 ? "Lanes" : "Lane"} ${lanes.join("–")}`;

/** Points as a league prints them: 2½, never 2.5. */
export const pointsText = (points: number): string =>
  String(points)
    .replace(/^(-?)0\.5$/, "$1½")
    .replace(/\.5$/, "½");

/** A calendar date such as 2026-09-08, which no time zone may move. */
export const dateText = (date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string =>
  new Date(`${date}T00:00Z`).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });

/** A league night, such as "Tue, Sep 8 · 7:00 PM". Its time is the centre's own. */
export function nightText({ date, time }: { date: string; time: string | null }): string {
  const day = dateText(date, { weekday: "short", month: "short", day: "numeric" });
  if (!time) return day;
  const start = new Date(`${date}T${time}Z`);
  return `${day} · ${start.toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit", timeZone: "UTC" })}`;
}
