import { DAY_STARTS_AT_HOUR } from "../../../protocol/limits.js";

const HOUR_MS = 3_600_000;

/** As 2026-09-01, which is how Swedish writes a date. It lasts into the small hours. With no zone it is this device's. */
export const bowlingDay = (timeZone?: string): string =>
  new Date(Date.now() - DAY_STARTS_AT_HOUR * HOUR_MS).toLocaleDateString("sv", { timeZone });

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / (24 * HOUR_MS);
