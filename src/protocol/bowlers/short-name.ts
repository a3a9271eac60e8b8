// How a name is shortened for the public. The server and the pages must agree.
const SUFFIX = /^(jr|sr|jnr|snr|ii|iii|iv)\.?$/i;
/** Chinese, Japanese and Korean names put the family first, and its initial would be all of it. */
const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hangul}][\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー\s]*$/u;

/** Numbers and remarks in brackets are no part of a name. */
function wordsOf(text: string): string[] {
  const words = text.replace(/\(.*?\)/g, " ").split(/[\s_·・]+|\.(?=\p{L})/u);
  return words.filter((word) => /\p{L}/u.test(word) && !SUFFIX.test(word));
}

/** The capital where there is one, so that al-Rashid is R. */
function initialOf(word: string): string {
  return (/\p{Lu}\p{M}*/u.exec(word) ?? /\p{L}\p{M}*/u.exec(word))![0];
}

/** With no space to say where it starts, it is taken to be the last two characters, and never the first. */
function givenNameAtEnd(name: string): string {
  const words = name.split(/\s+/);
  if (words.length > 1) return words[words.length - 1]!;
  return Array.from(name).slice(1).slice(-2).join("") || name;
}

/** `Ada Whitfield`, `Whitfield, Ada` and `Ada May Whitfield Jr.` are all `Ada W.` A single word stays as it is. */
export function shortNameOf(name: string): string {
  if (FAMILY_FIRST.test(name)) return givenNameAtEnd(name);
  const parts = name.split(/[,،，]/).map(wordsOf);
  const [beforeComma, afterComma = []] = parts.filter((words) => words.length > 0);
  if (!beforeComma) return name;
  const [first, ...others] = [...afterComma, ...beforeComma];
  const surname = others.pop();
  return surname ? `${first} ${initialOf(surname)}.` : first!;
}
