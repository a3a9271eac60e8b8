// Holding every new name against every known one takes too long at a large centre. So each is filed under labels, and
// a search reads only the labels that a near name must have. There is one for each way in which `nearlyMatches` holds.
import { addTo } from "../../../competition/lists.js";
import { digitsOf, isSlip, slipsAllowedIn } from "./near.js";

interface Filed<Item> {
  item: Item;
  order: number;
  letters: number;
}

/** A bit for each letter that a key has. */
const lettersOf = (key: string): number =>
  key.split("").reduce((bits, letter) => bits | (1 << letter.charCodeAt(0)), 0);

/** A slip takes away one letter at most, and brings one. */
function haveAlikeLetters(a: number, b: number, slips: number): boolean {
  let differing = a ^ b;
  // Each turn clears the lowest bit.
  for (let spared = 0; spared < 2 * slips; spared++) differing &= differing - 1;
  return differing === 0;
}

/** The labels that a key is filed under, and those that it is sought under. */
function labelsOf(key: string): { filed: string[]; sought: string[] } {
  const words = key.split(" ");
  const [given, family] = [words[0]!, words.at(-1)!];
  const either = [`family ${family} ${digitsOf(key)}`, `either way round ${[given, family].sort().join(" ")}`];
  const [initial, inFull] = [`initial ${given} ${family[0]}`, `in full ${given} ${family[0]}`];
  const isInitial = family.length === 1;
  // For "ada wren jr", "ada wren".
  const beginnings = words.slice(2).map((_, extra) => words.slice(0, 2 + extra).join(" "));
  return {
    filed: [...either, isInitial ? initial : inFull, `is ${key}`, ...beginnings.map((start) => `begins ${start}`)],
    sought: [...either, isInitial ? inFull : initial, `begins ${key}`, ...beginnings.map((start) => `is ${start}`)],
  };
}

/** A slip keeps the digits, and nearly keeps the length. */
const slipLabel = (key: string, longerBy: number): string => `length ${key.length + longerBy} ${digitsOf(key)}`;

export class NearIndex<Item extends { key: string }> {
  readonly #byLabel = new Map<string, Filed<Item>[]>();
  #size = 0;

  add(item: Item): void {
    const filed = { item, order: this.#size++, letters: lettersOf(item.key) };
    for (const label of [...labelsOf(item.key).filed, slipLabel(item.key, 0)]) addTo(this.#byLabel, label, filed);
  }

  /** All whose keys are this one or nearly match it, and few others, in the order that they were added. */
  near(key: string): Item[] {
    const found = new Set(labelsOf(key).sought.flatMap((label) => this.#byLabel.get(label) ?? []));
    const letters = lettersOf(key);
    const slips = slipsAllowedIn(key.length);
    for (let longerBy = -slips; longerBy <= slips; longerBy++) {
      for (const filed of this.#byLabel.get(slipLabel(key, longerBy)) ?? []) {
        if (haveAlikeLetters(letters, filed.letters, slips) && isSlip(key, filed.item.key)) found.add(filed);
      }
    }
    return [...found].sort((a, b) => a.order - b.order).map(({ item }) => item);
  }
}
