import { repeated } from "../../competition/lists.js";
import { refuse } from "../../scoring/refusal.js";
import { newMember, spellIn, type Match, type Member, type ScoreLine, type Season, type Side } from "./season.js";

export type MemberFigures = Partial<Pick<Member, "enteringAverage" | "carriedPins" | "carriedGames" | "group">>;

export type Entrant = Pick<Member, "id" | "name"> & MemberFigures;

export function memberOf(season: Season, id: string): Member {
  return season.members.find((one) => one.id === id) ?? refuse("unknown_bowler", "That bowler is not in this league.");
}

/** Adds the bowlers who are new to the league, as substitutes. */
export function withMembers(season: Season, bowlers: Pick<Member, "id" | "name">[]): Season {
  const newcomers = new Map(bowlers.map(({ id, name }) => [id, newMember({ id, name })]));
  for (const { id } of season.members) newcomers.delete(id);
  return newcomers.size === 0 ? season : { ...season, members: [...season.members, ...newcomers.values()] };
}

/** Adds bowlers, or gives those already in the league the figures that are named. */
export function withEntrants(season: Season, entrants: Entrant[]): Season {
  const twice = repeated(entrants.map(({ id }) => id));
  const given = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  if (twice) refuse("bowler_twice", `${given.get(twice)?.name} is on the roster twice.`);
  const members = withMembers(season, entrants).members.map((member) =>
    given.has(member.id) ? { ...member, ...given.get(member.id) } : member,
  );
  return { ...season, members };
}

/** Later moves are dropped: from that week on means just that. */
function placed(member: Member, fromWeek: number, teamId: string | null, position: number): Member {
  const earlier = member.spells.filter((spell) => spell.fromWeek < fromWeek);
  const last = earlier.at(-1);
  const unchanged = (last?.teamId ?? null) === teamId && (teamId === null || last?.position === position);
  return { ...member, spells: unchanged ? earlier : [...earlier, { fromWeek, teamId, position }] };
}

/** Sets a team's whole roster from one week on. Those left out become substitutes. */
export function setRoster(season: Season, teamId: string, bowlerIds: string[], fromWeek: number): Season {
  const members = season.members.map((member) => {
    const position = bowlerIds.indexOf(member.id) + 1;
    if (position > 0) return placed(member, fromWeek, teamId, position);
    return spellIn(member, fromWeek)?.teamId === teamId ? placed(member, fromWeek, null, 0) : member;
  });
  return { ...season, members };
}

/** Puts a bowler last on a team's roster, or among the substitutes, from one week on. */
export function moveBowler(season: Season, bowlerId: string, teamId: string | null, fromWeek: number): Season {
  const bowler = memberOf(season, bowlerId);
  const now = spellIn(bowler, fromWeek);
  const taken = season.members.flatMap(({ spells }) => spells.filter((spell) => spell.teamId === teamId));
  const position = now?.teamId === teamId ? now.position : Math.max(0, ...taken.map((spell) => spell.position)) + 1;
  const moved = placed(bowler, fromWeek, teamId, position);
  return { ...season, members: season.members.map((member) => (member === bowler ? moved : member)) };
}

const hasPart = (line: ScoreLine, bowlerId: string): boolean =>
  line.bowlerId === bowlerId || line.games.some((score) => score?.relief?.bowlerId === bowlerId);

export const isInSide = ({ partners = [], lines }: Side, bowlerId: string): boolean =>
  partners.includes(bowlerId) || lines.some((line) => hasPart(line, bowlerId));

export const isInMatch = (match: Match, bowlerId: string): boolean =>
  match.sides.some((side) => isInSide(side, bowlerId));
