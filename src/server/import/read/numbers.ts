// Numbers as spreadsheets and league software write them.

/** Reads `167`, `167.0`, `167,0`, `1.67E+02`, and `1,347` for a count of pins. */
export function numberIn(text: string): number | null {
  const plain = text.normalize("NFKC").replace("\u2212", "-");
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(plain) && !/^\d{3},000$/.test(plain)) return Number(plain.replaceAll(",", ""));
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(plain) ? Number(plain.replace(",", ".")) : null;
}

export const isDash = (text: string): boolean => /^[-–—]+$/.test(text);

/**
 * An average without its fraction or its mark, such as the `bk167` of a book average or the `e167` of an entering one.
 * It is empty for a bowler who has none, and as it was if it is no average.
 */
export function plainAverage(text: string): string {
  if (isDash(text) || /^(n\/?a|none|new|bk)$/i.test(text)) return "";
  const bare = text.replace(/^(bk|b|ent|e|v|\*) ?| ?(bk|b|ent|e|v|\*)$|^\(|\)$/gi, "");
  const value = numberIn(bare);
  return value === null ? text : String(Math.floor(value));
}

/** Whether most of some cells are what a game's score would be. */
export function areScores(cells: string[]): boolean {
  const isScore = (cell: string): boolean => /^[abv]?([4-9]\d|[1-4]\d\d)$/i.test(String(numberIn(cell) ?? cell));
  const figures = cells.filter((cell) => cell !== "" && cell !== "0" && !isDash(cell) && !/^[abv]$/i.test(cell));
  return figures.filter(isScore).length * 2 > figures.length;
}
