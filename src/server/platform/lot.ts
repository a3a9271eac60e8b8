import { randomInt } from "node:crypto";

/** From 0 up to 1, and nobody can foresee it. */
export const lot = (): number => randomInt(2 ** 32) / 2 ** 32;
