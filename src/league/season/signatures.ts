// A signature names the state of the scores that it was given for. So any later change clears it, by whatever path.
import { printScore } from "../../competition/score.js";
import { refuse } from "../../scoring/refusal.js";
import type { Match, Side } from "./season.js";

/** It names no bowler, so that it outlasts a merge. A version tells of a change of bowler. */
function stateOf({ sides }: Match): string {
  const scoresOf = ({ lines }: Side): string[] => lines.flatMap(({ games }) => games.map((score) => printScore(score)));
  const states = sides.map((side) => [side.teamId, side.version, side.forfeit?.games, scoresOf(side).filter(Boolean)]);
  return states.map((state) => state.join(":")).join(" ");
}

export const isSigned = (match: Match, { signature }: Side): boolean =>
  signature !== undefined && signature.of === stateOf(match);

/** Whether all the captains signed for the same scores. That outlasts the secretary's corrections. */
export const isSealed = ({ sides }: Match): boolean => sides.some(({ signature }) => signature?.seals);

/** `others` are the other sides that take part. One that forfeits the whole match has nobody there to sign. */
export function signed(match: Match, side: Side, others: Side[], gamesPerMatch: number): Side {
  if (isSigned(match, side)) return side;
  const isLast = others.every((other) => isSigned(match, other) || other.forfeit?.games.length === gamesPerMatch);
  return { ...side, signature: { of: stateOf(match), seals: isLast || side.signature?.seals === true } };
}

export function withoutSignatures(match: Match): Match {
  if (!match.sides.some(({ signature }) => signature)) refuse("not_signed", "Nobody has signed that recap.");
  return { ...match, sides: match.sides.map(({ signature, ...side }) => side) };
}
