// Which changes to a match must be agreed to first. A game that ends gives its points, which surprises nobody.
import type { Effects } from "../../protocol/leagues/effects.js";
import type { Sheet } from "../../protocol/sheets/sheet.js";

export const movesAnotherWeek = ({ match }: Sheet, { points, handicaps }: Effects): boolean =>
  [...points, ...handicaps].some(({ week }) => week !== match?.week);

export const takesPointsAway = ({ points }: Effects): boolean => points.some(({ from, to }) => to < from);
