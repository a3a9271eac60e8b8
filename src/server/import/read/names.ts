const suffix = /^(jr|sr|ii|iii|iv)\.?$/i;

/** Only letters and a name's own punctuation. Anything else, such as `=SUM(A1,B1)`, is left exactly as it is. */
const isPlain = (name: string): boolean => /^\p{L}[\p{L}\p{M} .,'’-]*$/u.test(name);

/** `Wren, Ada` is Ada Wren, and `Wren, Ada Jr.` is Ada Wren Jr. */
function givenNameFirst(name: string): string {
  if (!isPlain(name) || !name.includes(",")) return name;
  const parts = name.split(",").map((part) => part.split(" ").filter(Boolean));
  const [family, given, ...more] = parts
    .map((words) => words.filter((word) => !suffix.test(word)))
    .filter((words) => words.length > 0);
  if (!family || !given || more.length > 0) return name;
  return [...given, ...family, ...parts.flat().filter((word) => suffix.test(word))].join(" ");
}

export const isOneCase = (name: string): boolean => name === name.toUpperCase() || name === name.toLowerCase();

function capitalised(word: string): string {
  // Numerals and initials, such as III and JJ, stay in capitals.
  if (/^(ii|iii|iv|[b-df-hj-np-tv-xz][jt])$/i.test(word)) return word.toUpperCase();
  return word.toLowerCase().replace(/(?<=^|[-'’.]|^mc)\p{L}/gu, (letter) => letter.toUpperCase());
}

/** How a new bowler's name is kept. */
export function displayName(typed: string): string {
  const name = givenNameFirst(typed);
  return isPlain(name) && name.includes(" ") && isOneCase(name) ? name.split(" ").map(capitalised).join(" ") : name;
}

/** Equal for two spellings of a team's name that differ only in case, accents or punctuation. */
export function teamKey(name: string): string {
  const bare = name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
  if (!/^\p{L}/u.test(bare)) return bare;
  return bare
    .replace(/['’]/g, "")
    .replace(/[\s.,-]+/g, " ")
    .trim();
}

/** The same for a bowler's name, whichever way round it is written. */
export const bowlerKey = (name: string): string => teamKey(givenNameFirst(name));

/** The opponent of a team that has none. It ends in a character that no cell keeps, so it is no team's name. */
export const BYE = "(bye)\u200b";
