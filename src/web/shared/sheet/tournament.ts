// What the screens say of a tournament's sheet.
import { listInWords } from "../../../protocol/sport.js";
import { lanesText, type AnySheet } from "./reading.js";

export type Billing = NonNullable<AnySheet["tournament"]>;

export const billingText = ({ name, occasion }: Billing): string => `${name} · ${occasion}`;

export const leaderboardPath = ({ id, eventId, stage }: Pick<Billing, "id" | "eventId" | "stage">): string =>
  `/tournaments/${id}?event=${eventId}&stage=${stage}`;

/** Where the bowlers on a sheet can see how they stand. Nowhere in open play. */
export function tableOf({ tournament, match }: AnySheet): { href: string; words: string } | undefined {
  if (tournament) return { href: leaderboardPath(tournament), words: "Leaderboard" };
  return match ? { href: `/leagues/${match.leagueId}`, words: "Standings" } : undefined;
}

export interface Move {
  side: number;
  names: string;
  lane: number;
}

/** Where each side that has bowlers goes when the sheet is finished. Nothing if these are their last games. */
export function movesOf({ tournament, lines }: AnySheet): Move[] {
  return (tournament?.nextLanes ?? []).flatMap((lane, index) => {
    const names = lines.filter(({ side }) => side === index + 1).map(({ name }) => name);
    return names.length > 0 ? { side: index + 1, names: listInWords(names), lane } : [];
  });
}

/** Such as "Next game on lanes 5–6", or "Next game on lanes 1 and 6" for sides that part. */
export function moveText(sheet: AnySheet): string | undefined {
  const lanes = movesOf(sheet).map(({ lane }) => lane);
  if (lanes.length === 0) return undefined;
  const areApart = lanes.length > 1 && lanes[1] !== lanes[0]! + 1;
  return `Next game on ${areApart ? `lanes ${listInWords(lanes)}` : lanesText(lanes).toLowerCase()}`;
}
