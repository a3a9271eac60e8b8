import fc from "fast-check";

export const seeded = (numRuns = 200) => ({ seed: 20261225, numRuns });

/** A stream of choices. `pick` turns each into one of the legal counts, with marks about as common as in a league. */
export const choices = (maxLength) => fc.array(fc.nat(29), { maxLength, size: "max" });

export const pick = (legal, choice) => (choice > 18 ? legal.at(-1) : legal[choice % legal.length]);

export const ballOf = (legal, choice) => (choice === 18 ? { foul: true } : { pins: pick(legal, choice) });

export const times = (count, ball) => Array(count).fill(ball);
