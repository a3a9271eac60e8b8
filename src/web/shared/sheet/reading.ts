// Small readings of a sheet that several pages word the same way. They score nothing.
import type { LaneSummary } from "../../../protocol/lanes/lane.js";
import type { Game } from "../../../protocol/sheets/game.js";
import type { Line, Sheet, Up } from "../../../protocol/sheets/sheet.js";
import { disciplines } from "../../../protocol/sport.js";

export type AnySheet = NonNullable<LaneSummary["sheet"]>;

/** The sides of a match or of a tournament's squad change lanes at every frame. A party on a pair keeps to its own. */
export const crossesLanes = ({ match, tournament }: AnySheet): boolean => match !== null || tournament !== undefined;

/** The lines that bowl on a lane. */
export function linesOn(sheet: AnySheet, lane: number): AnySheet["lines"] {
  if (crossesLanes(sheet) || sheet.lanes.length === 1) return sheet.lines;
  return sheet.lines.filter(({ side }) => side === sheet.lanes.indexOf(lane) + 1);
}

/** The game being bowled, on one lane or on any. The last one once all is over there. */
export function gameUp(sheet: AnySheet, lane?: number): number {
  const here = sheet.up.find((up) => up.lane === lane);
  if (here) return here.game;
  const lines = lane === undefined ? sheet.lines : linesOn(sheet, lane);
  const called = sheet.up.filter((up) => lines.some(({ id }) => id === up.line));
  if (called.length > 0) return Math.min(...called.map((up) => up.game));
  return Math.max(1, ...lines.flatMap(({ games }) => games.map(({ kind }, index) => (kind === "out" ? 0 : index + 1))));
}

/** The side that is bowling on a lane, or that last did. */
export function sideOn(sheet: Sheet, lane: number): number {
  const latest = [...sheet.up, ...sheet.last].find((ball) => ball.lane === lane);
  return sheet.lines.find(({ id }) => id === latest?.line)?.side ?? (lane === sheet.lanes[1] ? 2 : 1);
}

/** A line's pins over the games in which it has a part. */
export const seriesOf = (line: AnySheet["lines"][number]): number =>
  line.games.reduce((pins, game) => pins + (game.kind === "out" ? 0 : game.total), 0);

export const hasStarted = (game: Game): boolean => game.frames.some(({ balls }) => balls.some((ball) => !ball.free));

/**
 * The game to put on a screen for these lines. A finished game stays up until the next one has a ball. Where they are
 * up in two games at once, it is the one on `lane`, or else the earlier.
 */
export function gameOnShow(sheet: Sheet, lines: Line[] = sheet.lines, lane?: number): number {
  const started = lines.flatMap((line) => line.games.map((game, index) => (hasStarted(game) ? index + 1 : 0)));
  const latest = Math.max(0, ...started) || gameUp(sheet);
  const called = sheet.up.filter((up) => lines.some((line) => line.id === up.line));
  const here = called.find((up) => up.lane === lane);
  return Math.min(latest, ...(here ? [here] : called).map((up) => up.game));
}

/** The game to show for one side of a pair, which may be ahead of the other. */
export function gameOfSide(sheet: Sheet, side: number, lane?: number): number {
  const own = gameOnShow(sheet, linesOfSide(sheet, side), lane);
  // Once either team has begun a game the match's totals are that game's, so neither team may lag behind them.
  return sheet.match ? Math.max(own, gameOnShow(sheet)) : own;
}

/** The game to show to those who are at a lane. */
export const gameOnLane = (sheet: Sheet, lane: number): number =>
  sheet.lanes.length > 1 ? gameOfSide(sheet, sideOn(sheet, lane), lane) : gameOnShow(sheet);

export const linesOfSide = (sheet: Sheet, side: number): Line[] => sheet.lines.filter((line) => line.side === side);

export const bowlerUp = (sheet: AnySheet, up: Up): string =>
  up.bowler ?? sheet.lines.find((line) => line.id === up.line)?.name ?? "";

/** The pins that a bowler faces. Null when only a count is known. */
export const rackOf = (sheet: AnySheet, up: Up): number[] | null =>
  up.standing ?? (up.newRack ? disciplines[sheet.discipline].pinValues.map((_, index) => index + 1) : null);

export const lanesText = (lanes: number[]): string => `${lanes.length > 1 ? "Lanes" : "Lane"} ${lanes.join("–")}`;

/** As 4, or 4= for a place that is shared. */
export const placeText = ({ place, tied }: { place: number | null; tied: boolean }): string =>
  place === null ? "–" : `${place}${tied ? "=" : ""}`;

/** A calendar date such as 2026-09-08, which no time zone may move. */
export const dateText = (date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string =>
  new Date(`${date}T00:00Z`).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });

/** How every page writes a time of day: "6:30 PM" or "18:30", as the device's language has it. */
export const TIME_OF_DAY = { hour: "numeric", minute: "2-digit" } as const;

/** A time on the centre's own clock, given as 18:30. */
export const timeText = (time: string): string =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(undefined, { ...TIME_OF_DAY, timeZone: "UTC" });

/** An instant, on the device's own clock. */
export const instantText = (instant: string): string =>
  new Date(instant).toLocaleString(undefined, { year: "numeric", month: "short", day: "numeric", ...TIME_OF_DAY });

/** A league night, such as "Tue, Sep 8 · 7:00 PM". */
export function nightText({ date, time }: { date: string; time: string | null }): string {
  const day = dateText(date, { weekday: "short", month: "short", day: "numeric" });
  return time ? `${day} · ${timeText(time)}` : day;
}

/** As "Week 3", or "Play-off final". */
export const roundText = ({ week, occasion }: { week: number; occasion?: string }): string =>
  occasion ?? `Week ${week}`;

export const stakeText = ({ stake }: Up): string | undefined => stake && `${stake.goal} · ${stake.text}`;
