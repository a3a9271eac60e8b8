// Short forms that are not simply the start of the full name.
const shortForms = [
  "robert bob bobby",
  "william bill billy",
  "richard dick rick",
  "james jim jimmy",
  "john jack",
  "michael mike",
  "david dave",
  "joseph joe",
  "thomas tom tommy",
  "anthony tony",
  "charles chuck charlie",
  "stephen steve",
  "edward ted eddie",
  "lawrence larry",
  "margaret peggy maggie",
  "elizabeth liz beth betty",
  "katherine kate kathy",
  "susan sue",
].flatMap((line) => {
  const [full = "", ...shorts] = line.split(" ");
  return shorts.map((short): [string, string] => [short, full]);
});
const fullForms = new Map(shortForms);

/** Whether so many slips of the finger turn one into the other: a letter added, lost, changed or swapped. */
export function withinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const after = (inA: number, inB: number): boolean => withinSlips(a.slice(same + inA), b.slice(same + inB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

export const slipsAllowedIn = (length: number): number => (length >= 14 ? 2 : 1);

export const digitsOf = (name: string): string => name.replace(/\D/g, "");

/** Whether one may be the other mistyped. A different number is never a slip. */
export function isSlip(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length);
  if (length < 5 || !withinSlips(a, b, slipsAllowedIn(length))) return false;
  return digitsOf(a) === digitsOf(b);
}

function sameGivenName(a: string, b: string): boolean {
  return a.startsWith(b) || b.startsWith(a) || (fullForms.get(a) ?? a) === (fullForms.get(b) ?? b);
}

/** Whether two bowlers' keys may be one person: a slip, a short form, an initial, or the names the other way round. */
export function nearlyMatches(a: string, b: string): boolean {
  const [wordsOfA, wordsOfB] = [a.split(" "), b.split(" ")];
  const [givenA = "", givenB = ""] = [wordsOfA[0], wordsOfB[0]];
  const [familyA = "", familyB = ""] = [wordsOfA.at(-1), wordsOfB.at(-1)];

  if (wordsOfA.length > 1 && wordsOfB.length > 1) {
    if (familyA === familyB && sameGivenName(givenA, givenB)) return digitsOf(a) === digitsOf(b);
    if (givenA === familyB && givenB === familyA) return true;
    if (a.startsWith(`${b} `) || b.startsWith(`${a} `)) return true;
    // "Sub A" and "Sub B" are told apart on purpose.
    if (familyA.length === 1 && familyB.length === 1) return false;
    if (givenA === givenB && Math.min(familyA.length, familyB.length) === 1)
      return familyA[0] === familyB[0] && !/\d/.test(familyA);
  }
  return isSlip(a, b);
}

/** Whether a key of one word may be how a team-mate knows a bowler: `bob` or `lee`, for Robert Lee. */
export function isCalled(word: string, key: string): boolean {
  const [given = "", ...others] = key.split(" ");
  return !word.includes(" ") && others.length > 0 && (sameGivenName(word, given) || word === others.at(-1));
}
