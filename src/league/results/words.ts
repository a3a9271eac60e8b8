// Figures as they are printed.

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Points as they are printed, such as 2½. */
export function printPoints(points: number): string {
  if (Math.abs(points % 1) !== 0.5) return String(points);
  const sign = points < 0 ? "-" : "";
  const whole = Math.trunc(Math.abs(points));
  return whole === 0 ? `${sign}½` : `${sign}${whole}½`;
}

export const pointsInWords = (points: number): string =>
  `${printPoints(points)} ${points > 1 || points === 0 ? "points" : "point"}`;

/** As "1, 2 and 3". Old TVs run this, and they have no `at`. */
export const listInWords = (items: (string | number)[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}` : items.join();

/** A quotient, and what is left of it when the fraction is dropped. */
export function dropped(exact: number, whole: number): string {
  if (exact === whole) return String(whole);
  return `${Math.trunc(exact * 100 + Math.sign(exact) * 1e-9) / 100}, which is ${whole} with the fraction dropped`;
}
