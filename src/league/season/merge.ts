// Two records of one person become one member.
import { refuse } from "../../scoring/refusal.js";
import { withCrewsNamed } from "./crews.js";
import { withLines } from "./entry.js";
import { isInMatch, memberOf } from "./roster.js";
import {
  newMember,
  spellIn,
  type Match,
  type Member,
  type ScoreLine,
  type Season,
  type Side,
  type Spell,
} from "./season.js";

/** Where both records carry figures in from before: add them up, or take those of one record. */
export type CarriedChoice = "add" | "kept" | "merged";

/** Gives one bowler's place and scores to another, who keeps their own figures where they have any. */
export function mergeMembers(
  given: Season,
  fromId: string,
  into: Pick<Member, "id" | "name">,
  carried?: CarriedChoice,
): Season {
  const both = [fromId, into.id];
  const season = {
    ...given,
    matches: withCrewsNamed(given, both).matches.map((match) => withoutBlankRow(match, both)),
  };
  const from = memberOf(season, fromId);
  const kept = season.members.find((member) => member.id === into.id) ?? newMember(into);
  const together = season.matches.find((match) => isInMatch(match, fromId) && isInMatch(match, into.id));
  if (together) {
    const where = `one match in week ${together.week} of ${season.name}`;
    refuse("bowler_twice", `${from.name} and ${into.name} both bowled in ${where}, so they cannot be one bowler.`);
  }
  const merged: Member = {
    ...kept,
    ...carriedOf(season, from, kept, carried),
    enteringAverage: kept.enteringAverage ?? from.enteringAverage,
    group: kept.group ?? from.group,
    spells: spellsOfBoth(kept, from),
  };
  const renamed = <Part extends { bowlerId: string | null }>(part: Part): Part =>
    part.bowlerId === fromId ? { ...part, bowlerId: into.id } : part;
  const renamedLine = (line: ScoreLine): ScoreLine => ({
    ...renamed(line),
    games: line.games.map((score) => (score?.relief ? { ...score, relief: renamed(score.relief) } : score)),
  });
  const renamedSide = ({ partners, ...side }: Side): Side => ({
    ...side,
    lines: side.lines.map(renamedLine),
    ...(partners && { partners: partners.map((id) => (id === fromId ? into.id : id)) }),
  });
  const ownWeeks = season.overrides.filter(({ bowlerId }) => bowlerId === into.id).map(({ week }) => week);
  return {
    ...season,
    members: [...season.members.filter((member) => member !== from && member !== kept), merged],
    overrides: season.overrides.filter((one) => one.bowlerId !== fromId || !ownWeeks.includes(one.week)).map(renamed),
    matches: season.matches.map((match) =>
      isInMatch(match, fromId) ? { ...match, sides: match.sides.map(renamedSide) } : match,
    ),
  };
}

/** Where one record was typed as the other's substitute, the row that was left blank goes. */
function withoutBlankRow(match: Match, ids: string[]): Match {
  if (match.sheetId !== null || !ids.every((id) => isInMatch(match, id))) return match;
  const isBlank = ({ bowlerId, games }: ScoreLine): boolean => ids.includes(bowlerId!) && !games.some(Boolean);
  const blank = match.sides.flatMap(({ lines }) => lines).find(isBlank);
  const sides = match.sides.map((side) =>
    withLines(
      side,
      side.lines.filter((line) => line !== blank),
    ),
  );
  return { ...match, sides };
}

/** Two records that both carry games have most often had the same games entered twice, so somebody must say. */
function carriedOf(
  season: Season,
  from: Member,
  kept: Member,
  choice?: CarriedChoice,
): Pick<Member, "carriedPins" | "carriedGames"> {
  const bothCarry = from.carriedGames > 0 && kept.carriedGames > 0;
  if (bothCarry && !choice) {
    const [merged, keeper] = [from, kept].map(
      ({ carriedPins, carriedGames }) => `${carriedPins} pins in ${carriedGames} games`,
    );
    const both = `In ${season.name}, the record to keep carries ${keeper}, and the other ${merged}.`;
    refuse("both_carry_figures", `${both} Say whether to add them up, or which to keep.`);
  }
  const counted = { add: [from, kept], kept: [kept], merged: [from] }[bothCarry ? choice! : "add"];
  return {
    carriedPins: counted.reduce((pins, member) => pins + member.carriedPins, 0),
    carriedGames: counted.reduce((games, member) => games + member.carriedGames, 0),
  };
}

/** Each week, the team that either record is on. Where both are on one, the team joined later, or else the first's. */
function spellsOfBoth(first: Member, second: Member): Spell[] {
  const weeks = [...new Set([...first.spells, ...second.spells].map(({ fromWeek }) => fromWeek))].sort((a, b) => a - b);
  const spells: Spell[] = [];
  for (const fromWeek of weeks) {
    const onTeams = [first, second]
      .flatMap((member) => spellIn(member, fromWeek) ?? [])
      .filter(({ teamId }) => teamId !== null);
    const { teamId = null, position = 0 } = onTeams.sort((a, b) => b.fromWeek - a.fromWeek)[0] ?? {};
    const last = spells.at(-1) ?? { teamId: null, position: 0 };
    if (last.teamId !== teamId || last.position !== position) spells.push({ fromWeek, teamId, position });
  }
  return spells;
}
