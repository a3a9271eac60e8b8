// A signature names the state of the scores that it was given for. So any later change clears it, by whatever path.
import { refuse } from "../../scoring/refusal.js";
import type { Match, Side } from "./season.js";

const stateOf = ({ sides }: Match): string =>
  sides.map(({ teamId, version, forfeit }) => [teamId, version, ...(forfeit?.games ?? [])].join(":")).join(" ");

export const isSigned = (match: Match, { signedFor }: Side): boolean =>
  signedFor !== undefined && signedFor === stateOf(match);

/**
 * Whether all the captains signed for the same scores. That outlasts the secretary's corrections. `sides` are those
 * that take part, and a team that forfeits the whole match has nobody there to sign.
 */
export function isSealed(sides: Side[], gamesPerMatch: number): boolean {
  const signatures = sides
    .filter(({ forfeit }) => forfeit?.games.length !== gamesPerMatch)
    .map((side) => side.signedFor);
  return signatures[0] !== undefined && signatures.every((signature) => signature === signatures[0]);
}

export function signed(match: Match, side: Side): Side {
  return isSigned(match, side) ? side : { ...side, signedFor: stateOf(match) };
}

export function withoutSignatures(match: Match): Match {
  if (!match.sides.some(({ signedFor }) => signedFor)) refuse("not_signed", "Nobody has signed that recap.");
  return { ...match, sides: match.sides.map(({ signedFor, ...side }) => side) };
}
