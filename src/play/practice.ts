// Times are milliseconds since 1970, read by the caller.
import { refuse } from "../scoring/refusal.js";
import type { Edit, Sheet } from "./sheet.js";

const MINUTE_MS = 60_000;

export function withPractice(sheet: Sheet, minutes: number, now: number): Sheet {
  return minutes > 0 ? { ...sheet, practiceUntil: new Date(now + minutes * MINUTE_MS).toISOString() } : sheet;
}

const isPractising = ({ practiceUntil }: Sheet, now: number): boolean =>
  practiceUntil !== undefined && now < Date.parse(practiceUntil);

export function checkPracticeIsOver(sheet: Sheet, now: number): void {
  if (isPractising(sheet, now))
    refuse("practice", "This is practice, so the ball scores nothing. End practice to start.");
}

export function endPractice(sheet: Sheet, now: number): Edit {
  if (!isPractising(sheet, now)) refuse("no_practice", "Practice is over already. The next ball counts.");
  return { sheet: { ...sheet, practiceUntil: undefined }, entry: { kind: "end-practice" } };
}
