import { buildLedger, type Ledger } from "./averages.js";
import {
  bowlsIn,
  spellIn,
  type Match,
  type Member,
  type Override,
  type Season,
  type Side,
  type Team,
} from "./season.js";

/** A season arranged for looking things up. */
export class Book {
  readonly teams: Map<string, Team>;
  readonly members: Map<string, Member>;
  readonly ledger: Ledger;
  readonly #overrides = new Map<number, Map<string, Override>>();
  readonly #matches = new Map<number, Match[]>();
  readonly #rosters = new Map<number, Map<string | null, Member[]>>();

  constructor(readonly season: Season) {
    this.teams = new Map(season.teams.map((team) => [team.id, team]));
    this.members = new Map(season.members.map((member) => [member.id, member]));
    this.ledger = buildLedger(season);
    for (const { number } of season.weeks) {
      this.#overrides.set(number, new Map());
      this.#matches.set(number, []);
    }
    for (const override of season.overrides) this.#overrides.get(override.week)?.set(override.bowlerId, override);
    for (const match of season.matches) if (this.sides(match).length > 0) this.#matches.get(match.week)?.push(match);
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
    return (this.#matches.get(week) ?? []).toSorted((a, b) => (a.lanes[0] ?? 0) - (b.lanes[0] ?? 0));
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
