/** A name as it is searched for: in lower case, without accents or apostrophes. The server and the pages must agree. */
export function searchNameOf(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\p{M}'`´‘’ʼ]/gu, "")
    .toLowerCase();
}

/** What an erased bowler is called. */
export const ERASED_NAME = "Former bowler";
