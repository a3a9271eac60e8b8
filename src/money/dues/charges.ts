// What a week costs each bowler. Nothing here is stored: it follows from the roster, the calendar and the lineups.
import { sum } from "../../competition/lists.js";
import { byLargestRemainder } from "../../competition/prizes.js";
import type { Lookup } from "../../league/results/lookup.js";
import { isPairedLater } from "../../league/season/occasions.js";
import { bowlsIn } from "../../league/season/season.js";
import { feeIn, LINEAGE, NO_FEE, partsOf, PRIZE_FUND, type Fee } from "../fees.js";
import type { DuesRules, Terms } from "../terms.js";
import { placesOf, type Place } from "./places.js";

/** Which parts of a fee are owed. */
export type Owed = "owes" | "no-lineage" | "lineage" | "prize-fund" | "free";

export type Cause = "bowling" | "absent" | "replaced" | "substitute" | "vacancy" | "bye" | "resting";

interface Claim {
  /** A bowler's id, or for a vacancy the team's. */
  holder: string;
  owed: Owed;
  cause: Cause;
}

export interface Charge extends Claim {
  week: number;
  teamId: string;
  /** How many of the night's games it is for. */
  games: number;
  fee: Fee;
  cents: number;
}

export interface Night {
  week: number;
  charges: Charge[];
  /** The same money, by where it goes. */
  parts: Map<string, number>;
}

export function covers(owed: Owed, part: string): boolean {
  if (owed === "no-lineage") return part !== LINEAGE;
  if (owed === "lineage") return part === LINEAGE;
  if (owed === "prize-fund") return part === PRIZE_FUND;
  return owed === "owes";
}

function claimsOf({ bowlerId, absent, regularId }: Place, teamId: string, rules: DuesRules): Claim[] {
  if (bowlerId === null) return [{ holder: teamId, owed: rules.vacancy, cause: "vacancy" }];
  if (absent) return [{ holder: regularId ?? bowlerId, owed: rules.absentee, cause: "absent" }];
  if (!regularId) return [{ holder: bowlerId, owed: "owes", cause: "bowling" }];
  if (rules.substitute === "regular") return [{ holder: regularId, owed: "owes", cause: "replaced" }];
  if (rules.substitute === "substitute") return [{ holder: bowlerId, owed: "owes", cause: "substitute" }];
  return [
    { holder: regularId, owed: "no-lineage", cause: "replaced" },
    { holder: bowlerId, owed: "lineage", cause: "substitute" },
  ];
}

/** One claim for each place in each game. */
function claimsOfTeam(lookup: Lookup, rules: DuesRules, week: number, teamId: string): Claim[] {
  const { season } = lookup;
  const matches = lookup.matches(week);
  const match = matches.find(({ sides }) => sides.some((side) => side.teamId === teamId));
  // Play-offs, roll-offs and fun nights are paid for by those who bowl in them.
  if (!match && season.weeks[week - 1]!.kind) return [];
  const isPaired = !isPairedLater(season.weeks[week - 1]!) || matches.some(({ sides }) => sides.length > 1);
  const isBye = isPaired && match !== undefined && lookup.sides(match).length === 1;
  // A league that moved here may have given its rosters only from that week.
  const known = lookup.roster(week, teamId);
  const roster = (known.length === 0 && week < season.firstWeek ? lookup.roster(season.firstWeek, teamId) : known).map(
    ({ id }) => id,
  );

  return placesOf(lookup, roster, teamId, match).flatMap((places) => {
    const claims = places.flatMap((place) => claimsOf(place, teamId, rules));
    const isResting = (id: string): boolean =>
      !places.some(({ bowlerId, regularId }) => id === bowlerId || id === regularId);
    const resting = rules.sharing === "everyone" ? roster.filter(isResting) : [];
    claims.push(...resting.map((holder): Claim => ({ holder, owed: "no-lineage", cause: "resting" })));
    return isBye && rules.bye !== "owes" ? claims.map((claim) => onBye(claim, rules.bye)) : claims;
  });
}

function onBye({ holder, owed }: Claim, bye: Owed): Claim {
  const isFree = bye === "free" || owed === "free" || owed === "lineage";
  if (isFree) return { holder, owed: "free", cause: "bye" };
  return { holder, owed: owed === "owes" ? bye : owed, cause: "bye" };
}

/** Weeks before the league moved here cost nothing, since opening balances cover them. They still earn a share of prizes. */
export function chargesOfWeek(lookup: Lookup, { fees, rules }: Terms, week: number): Night {
  const { teams, firstWeek, gamesPerMatch } = lookup.season;
  const night: Night = { week, charges: [], parts: new Map() };
  for (const { id: teamId } of teams.filter((team) => bowlsIn(team, week))) {
    const charges: Charge[] = [];
    for (const claim of claimsOfTeam(lookup, rules, week, teamId)) {
      const { holder, owed, cause } = claim;
      if (owed === "free") continue;
      const same = charges.find((one) => one.holder === holder && one.owed === owed && one.cause === cause);
      if (same) same.games += 1;
      else
        charges.push({
          holder,
          owed,
          cause,
          week,
          teamId,
          games: 1,
          fee: week < firstWeek ? NO_FEE : feeIn(fees, week, holder),
          cents: 0,
        });
    }
    price(night, charges, gamesPerMatch);
  }
  return night;
}

/** A fee is split by games inside its team, so that the odd cents leave the team's total whole. */
function price(night: Night, charges: Charge[], gamesPerMatch: number): void {
  const byPart = new Map<string, number>();
  const byCharge = charges.map(({ fee, owed, games }) => {
    const parts = partsOf(fee).filter(([part]) => covers(owed, part));
    for (const [part, cents] of parts) byPart.set(part, (byPart.get(part) ?? 0) + cents * games);
    return sum(parts.map(([, cents]) => cents * games));
  });
  byLargestRemainder(byCharge, gamesPerMatch).forEach((cents, index) => (charges[index]!.cents = cents));
  const partCents = byLargestRemainder([...byPart.values()], gamesPerMatch);
  [...byPart.keys()].forEach((part, index) => night.parts.set(part, (night.parts.get(part) ?? 0) + partCents[index]!));
  night.charges.push(...charges);
}
