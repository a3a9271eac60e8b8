import { DAY_STARTS_AT_HOUR } from "../../../protocol/limits.js";

/** By this device's clock, as 2026-09-01, which is how Swedish writes a date. It lasts into the small hours. */
export const bowlingDay = (): string => new Date(Date.now() - DAY_STARTS_AT_HOUR * 3_600_000).toLocaleDateString("sv");
