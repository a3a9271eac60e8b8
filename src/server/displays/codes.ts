import { randomInt } from "node:crypto";
import type { Reader } from "../platform/database/database.js";

// No vowels, so that a code spells nothing, and nothing that looks like a digit.
const LETTERS = "CDFHJKMNPRTVWX";
const LENGTH = 6;

/** A code that no display has. If two requests draw the same one at once, the unique index refuses the second. */
export async function freshCode(db: Reader): Promise<string> {
  for (;;) {
    const code = Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join("");
    if ((await db.display.count({ where: { code } })) === 0) return code;
  }
}

export const codeAsShown = (code: string): string => `${code.slice(0, LENGTH / 2)} ${code.slice(LENGTH / 2)}`;

export const codeAsStored = (typed: string): string => typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
