/** Both sides' chances as percentages that add up. Only a certainty reads 0% or 100%. */
export function percentsOf([first = 0]: number[]): [string, string] {
  const percent = Math.round(100 * first);
  if (percent === 0 && first > 0) return ["<1%", ">99%"];
  if (percent === 100 && first < 1) return [">99%", "<1%"];
  return [`${percent}%`, `${100 - percent}%`];
}

/** How long to draw a side's part of a bar. A slim chance keeps a sliver. */
export function widthOf(chance = 0): string {
  const isCertain = chance === 0 || chance === 1;
  return `${isCertain ? 100 * chance : Math.min(99, Math.max(1, 100 * chance))}%`;
}
