import { randomInt } from "node:crypto";
import { isDuplicate } from "../platform/database/errors.js";

// No vowels, so that a code spells nothing, and nothing that looks like a digit.
const LETTERS = "CDFHJKMNPRTVWX";
const LENGTH = 6;

/** Saves something under a code that no other display has. */
export async function withFreshCode<T>(save: (code: string) => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await save(Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join(""));
    } catch (error) {
      if (!isDuplicate(error)) throw error;
    }
  }
}

export const codeAsShown = (code: string): string => `${code.slice(0, LENGTH / 2)} ${code.slice(LENGTH / 2)}`;

export const codeAsStored = (typed: string): string => typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
