import {
  bowlsIn,
  spellIn,
  type Match,
  type Member,
  type Override,
  type Season,
  type Side,
  type Team,
} from "../season/season.js";
import { addUpTallies, type Tallies } from "./averages.js";

/** A season arranged for looking things up. */
export class Lookup {
  readonly teams: Map<string, Team>;
  readonly members: Map<string, Member>;
  readonly tallies: Tallies;
  readonly #overrides = new Map<number, Map<string, Override>>();
  readonly #matches = new Map<number, Match[]>();
  readonly #rosters: Map<number, Map<string | null, Member[]>>;

  /** `older` is the lookup of a season that differs only in what is entered in its matches. */
  constructor(
    readonly season: Season,
    older?: Lookup,
  ) {
    this.teams = older?.teams ?? new Map(season.teams.map((team) => [team.id, team]));
    this.members = older?.members ?? new Map(season.members.map((member) => [member.id, member]));
    this.tallies = addUpTallies(season, older ? rescored(older.season, season) : season.members, older?.tallies);
    this.#rosters = older ? older.#rosters : new Map();
    for (const { number } of season.weeks) {
      this.#overrides.set(number, new Map());
      this.#matches.set(number, []);
    }
    for (const override of season.overrides) this.#overrides.get(override.week)?.set(override.bowlerId, override);
    for (const match of season.matches) this.#matches.get(match.week)?.push(match);
  }

  /** The sides that take part. A withdrawn team stays in the schedule, so that another can take its place. */
  sides(match: Match): Side[] {
    return match.sides.filter((side) => {
      const team = this.teams.get(side.teamId);
      return team !== undefined && bowlsIn(team, match.week);
    });
  }

  /** A week's matches, from the lowest lane. */
  matches(week: number): Match[] {
    const order = ({ lanes, sides }: Match): number => lanes[0] ?? this.teams.get(sides[0]?.teamId ?? "")?.number ?? 0;
    return (this.#matches.get(week) ?? [])
      .filter((match) => this.sides(match).length > 0)
      .sort((a, b) => order(a) - order(b));
  }

  override(week: number, bowlerId: string): Override | undefined {
    return this.#overrides.get(week)?.get(bowlerId);
  }

  teamName(id: string): string {
    return this.teams.get(id)?.name ?? "";
  }

  /** A team's bowlers in one week, in order. With no team, the substitutes. */
  roster(week: number, teamId: string | null): Member[] {
    const rosters = this.#rosters.get(week) ?? rostersIn(this.season, week);
    this.#rosters.set(week, rosters);
    return rosters.get(teamId) ?? [];
  }
}

/** The bowlers of the matches in which two seasons differ. */
function rescored(before: Season, after: Season): Member[] {
  const changed = [
    ...before.matches.filter((match, index) => match !== after.matches[index]),
    ...after.matches.filter((match, index) => match !== before.matches[index]),
  ];
  const ids = new Set(changed.flatMap(({ sides }) => sides.flatMap(({ lines }) => lines.map((line) => line.bowlerId))));
  return after.members.filter((member) => ids.has(member.id));
}

function rostersIn(season: Season, week: number): Map<string | null, Member[]> {
  const rosters = new Map<string | null, Member[]>([[null, []]]);
  for (const team of season.teams) if (team.fromWeek <= week) rosters.set(team.id, []);
  for (const member of season.members) {
    (rosters.get(spellIn(member, week)?.teamId ?? null) ?? rosters.get(null))?.push(member);
  }
  const position = (member: Member): number => spellIn(member, week)?.position ?? 0;
  for (const [teamId, roster] of rosters) {
    roster.sort((a, b) => (teamId === null ? a.name.localeCompare(b.name) : position(a) - position(b)));
  }
  return rosters;
}
