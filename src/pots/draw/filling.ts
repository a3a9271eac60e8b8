// How many brackets some entries fill. Nobody is in one bracket twice, so a bowler can use only one entry in each.
import { sum } from "../../competition/lists.js";
import { BRACKET_SIZE, MAX_BRACKETS, type PotEntry } from "../pot.js";

export type Count = PotEntry["count"];

const usable = (count: Count, brackets: number): number => (count === "all" ? brackets : Math.min(count, brackets));

const usableIn = (counts: Count[], brackets: number): number => sum(counts.map((count) => usable(count, brackets)));

/** The most brackets that have `size` bowlers each. */
function mostOf(counts: Count[], size: number): number {
  // Bowlers who ask for all could fill brackets among themselves without end, so one place in each needs somebody else.
  const all = counts.filter((count) => count === "all");
  const bounded = [...counts.filter((count) => count !== "all"), ...all.slice(0, size - 1)];
  let brackets = all.length >= size ? Math.min(all.length, MAX_BRACKETS) : 0;
  while (brackets < MAX_BRACKETS && usableIn(bounded, brackets + 1) >= size * (brackets + 1)) brackets++;
  return brackets;
}

/** A bracket has one bye at most, and byes are used only to let more entries play. */
export function bracketsFilled(counts: Count[], byes: boolean): number {
  const full = mostOf(counts, BRACKET_SIZE);
  if (!byes) return full;
  const playing = (brackets: number): number => Math.min(usableIn(counts, brackets), BRACKET_SIZE * brackets);
  let brackets = Math.max(full, mostOf(counts, BRACKET_SIZE - 1));
  while (brackets > full && playing(brackets - 1) === playing(brackets)) brackets--;
  return brackets;
}

/** How many more entries would fill another, from bowlers who are not already in them all. */
export function entriesShort(counts: Count[], byes: boolean): number {
  const brackets = bracketsFilled(counts, byes);
  if (brackets === MAX_BRACKETS) return 0;
  const more = [...counts];
  while (bracketsFilled(more, byes) <= brackets) more.push(1);
  return more.length - counts.length;
}

/** How many entries of each bowler play. The largest buyers give way first, and among equals the earlier. */
export function entriesPlaying(counts: Count[], brackets: number): number[] {
  const playing = counts.map((count) => usable(count, brackets));
  let surplus = sum(playing) - BRACKET_SIZE * brackets;
  for (let level = brackets; surplus > 0; level--) {
    for (const [index, count] of playing.entries()) {
      if (count !== level || surplus === 0) continue;
      playing[index] = level - 1;
      surplus--;
    }
  }
  return playing;
}
