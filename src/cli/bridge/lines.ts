// Balls from standard input, a line each. Each line is answered by one line, in the same order.
import { createInterface } from "node:readline";
import type { Ball } from "../../protocol/sheets/game.js";
import { Refusal, refuse } from "../../scoring/refusal.js";
import type { Outcome } from "./lane-client.js";
import { upOn } from "./placing.js";
import type { Sender } from "./sender.js";

/** Resolves at the end of the input. It reads on while answers are due, so that no ball waits unsaved in the pipe. */
export async function readLines(sender: Sender, lane: number): Promise<void> {
  let printed = Promise.resolve();
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    const outcome = take(sender, line);
    printed = printed.then(async () => console.log(answerTo(await outcome, lane)));
  }
}

async function take(sender: Sender, line: string): Promise<Outcome> {
  try {
    return await sender.take(ballOf(line));
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}

function ballOf(line: string): Ball {
  const words: string[] = line.toLowerCase().match(/[^\s,]+/g) ?? [];
  const foul = words.includes("foul");
  const clear = words.includes("clear");
  const standing = words.filter((word) => word !== "foul" && word !== "clear").flatMap(pinsOf);
  if (clear && standing.length > 0) refuse("bad_line", `"clear" means that no pin stands, so it takes no pins.`);
  const repeated = standing.find((pin, index) => standing.indexOf(pin) !== index);
  if (repeated) refuse("bad_line", `Pin ${repeated} is listed twice.`);
  if (clear || standing.length > 0) return { standing, foul };
  return foul ? { foul } : refuseWord(line);
}

/** One pin, or a leave such as 7-10. */
function pinsOf(word: string): number[] {
  if (!/^\d+(-\d+)*$/.test(word)) refuseWord(word);
  const pins = word.split("-").map(Number);
  const unknown = pins.find((pin) => pin < 1 || pin > 10);
  if (unknown !== undefined) refuse("bad_line", `There is no pin ${unknown}. Give pins from 1 to 10, or "clear".`);
  return pins;
}

function refuseWord(word: string): never {
  return refuse("bad_line", `${JSON.stringify(word.slice(0, 40))} is not a pin's number, "clear" or "foul".`);
}

function answerTo(outcome: Outcome, lane: number): string {
  if ("refused" in outcome) return `refused: ${outcome.refused}`;
  const up = upOn(outcome.sheet, lane);
  return up && !up.newRack ? ["respot", ...(up.standing ?? [])].join(" ") : "new rack";
}
