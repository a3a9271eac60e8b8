// One bowler for another in a lineup, before the match.
import type { Lookup } from "../results/lookup.js";
import { withMatch, withSide } from "../season/entry.js";
import { orderOf, withStarters } from "../season/line-up.js";
import { hasScores, type Season, type Side } from "../season/season.js";
import type { Fixture } from "./nights.js";

export const withoutLineup = ({ linedUp, partners, ...side }: Side): Side => ({ ...side, lines: [] });

/** A lineup that is the roster's again is let go, so that it follows the roster as it did before. */
export function swapped(lookup: Lookup, { match, side }: Fixture, outId: string, inId: string | null): Fixture {
  const order = orderOf(lookup, match, side).map((id) => (id === outId ? inId : id));
  const plain = withoutLineup(side);
  const asRoster = { match: withSide(match, plain), side: plain };
  if (!hasScores(side) && orderOf(lookup, asRoster.match, plain).join() === order.join()) return asRoster;

  const starters = order.map((bowlerId) => ({ bowlerId, absent: bowlerId === inId ? false : undefined }));
  const linedUp = withStarters(lookup, match, side, starters);
  return { match: linedUp, side: linedUp.sides.find(({ teamId }) => teamId === side.teamId)! };
}

export function withSwap(lookup: Lookup, fixtures: Fixture[], outId: string, inId: string | null): Season {
  return fixtures.reduce((season, one) => withMatch(season, swapped(lookup, one, outId, inId).match), lookup.season);
}
