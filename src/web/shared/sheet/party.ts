import type { LaneSummary } from "../../../protocol/lanes/lane.js";

/** Whose sheet it is: "Owls v Jays", "Ann and Bob" or "Ann and 3 others". */
export function partyText({ match, lines }: NonNullable<LaneSummary["sheet"]>): string {
  if (match && !match.bankedOn) return match.sides.map(({ team }) => team).join(" v ");
  const names = lines.map(({ name }) => name);
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : names.join(" and ");
}
