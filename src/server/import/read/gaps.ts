// What may be an absence, and is not typed as one.
import type { Intake } from "./intake.js";
import { numberIn } from "./numbers.js";
import { choicesOf } from "./questions.js";
import type { FileLine } from "./score-row.js";

/** More answers than this would not fit in an address. */
const MAX_ONE_BY_ONE = 50;

const OPEN = { absent: "Absent", vacant: "A vacancy", open: "Not bowled yet" };
const UNFINISHED = "Counted as not bowled yet.";

/** A mark means the same in a league's next file. A blank may not. */
const kinds = {
  dash: { has: "has a dash for a game", choices: OPEN, meanwhile: UNFINISHED, lasts: true },
  blank: { has: "has a game left blank", choices: OPEN, meanwhile: UNFINISHED, lasts: false },
  missing: { has: "has no row", choices: OPEN, meanwhile: UNFINISHED, lasts: false },
  zero: {
    has: "has a game of 0",
    choices: { absent: "Absent", open: "Not bowled", bowled: "Really bowled" },
    meanwhile: "Counted as bowled.",
    lasts: true,
  },
  series: {
    has: "has games that the series leaves out",
    choices: { absent: "Absent scores", bowled: "Really bowled" },
    meanwhile: "Counted as bowled.",
    lasts: true,
  },
};

export type GapKind = keyof typeof kinds;

/** Asks once for all the gaps of one kind, or if so answered, about each. Those with no answer are not in the result. */
export function askOfGaps<Gap extends { line: FileLine }>(kind: GapKind, gaps: Gap[], intake: Intake): [Gap, string][] {
  const [first] = gaps;
  if (!first) return [];
  const { has, choices, meanwhile, lasts } = kinds[kind];
  const whoOf = ({ line }: Gap): string => `${line.name ?? `Place ${line.slot}`} of ${line.team}, week ${line.week}`;
  const more = gaps.length > 1 ? ` There ${gaps.length > 2 ? "are" : "is"} ${gaps.length - 1} more like it.` : "";
  const canSplit = gaps.length > 1 && gaps.length <= MAX_ONE_BY_ONE;
  const forAll = intake.questions.ask({
    name: `gap: ${kind}`,
    kind: "gap",
    text: `${whoOf(first)}, ${has}.${more} What does that mean?`,
    place: first.line.row.place(),
    choices: choicesOf({ ...choices, ...(canSplit && { each: "Ask about each" }) }),
    meanwhile,
    lasts,
  });
  const answerTo = (gap: Gap): string | undefined =>
    intake.questions.ask({
      name: `gap: ${kind}, ${whoOf(gap)}`,
      kind: "gap",
      text: `${whoOf(gap)}, ${has}.`,
      place: gap.line.row.place(),
      choices: choicesOf(choices),
      meanwhile,
    });
  return gaps.flatMap((gap): [Gap, string][] => {
    const answer = forAll === "each" ? answerTo(gap) : forAll;
    return answer ? [[gap, answer]] : [];
  });
}

const bowledIn = ({ games }: FileLine): number[] => [...games.keys()].filter((game) => games[game]?.kind === "bowled");

/** The games that a series leaves out, where it is 0 or is short by just the games that have one same score. */
function gamesLeftOut(line: FileLine): number[] {
  const series = numberIn(line.row.text("series"));
  const pinsOf = (games: number[]): number => games.reduce((sum, game) => sum + line.games[game]!.pins!, 0);
  const bowled = bowledIn(line).filter((game) => line.games[game]!.pins);
  if (series === null || series >= pinsOf(bowled)) return [];
  if (series === 0) return bowled;
  const alike = bowled.map((game) => bowled.filter((other) => line.games[other]!.pins === line.games[game]!.pins));
  return alike.find((games) => pinsOf(games) === pinsOf(bowled) - series) ?? [];
}

/** Settles the scores that may stand for an absence: a 0, and one that its own series leaves out. */
export function settleDoubtfulScores(lines: FileLine[], intake: Intake): void {
  const gapsOf = (gamesOf: (line: FileLine) => number[]): { line: FileLine; games: number[] }[] =>
    lines.map((line) => ({ line, games: gamesOf(line) })).filter(({ games }) => games.length > 0);

  for (const [{ line, games }, answer] of askOfGaps("series", gapsOf(gamesLeftOut), intake)) {
    for (const game of answer === "absent" ? games : []) line.games[game]!.kind = "absent";
  }
  const zeros = gapsOf((line) => bowledIn(line).filter((game) => line.games[game]!.pins === 0));
  for (const [{ line, games }, answer] of askOfGaps("zero", zeros, intake)) {
    if (answer !== "absent" && answer !== "open") continue;
    // It becomes an absence later, unless a substitute has the place.
    for (const game of games) [line.games[game], line.marks[game]] = [null, answer];
  }
}
