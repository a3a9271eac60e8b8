import { spellIn, type Member, type Season, type Team } from "../../../league/season/season.js";
import { bowlerKey, teamKey } from "./names.js";

/** A bowler's record at the centre. */
export interface CentreBowler {
  id: string;
  name: string;
  fullName?: string | null;
  listed: boolean;
  mergedInto: string | null;
  memberNumber: string | null;
  email: string | null;
  /** In any league. Only a namesake has it, to be told from the others. */
  team?: string;
}

export interface KnownBowler {
  id: string;
  name: string;
  /** Their latest. */
  team: string | null;
  /** False for a bowler whom only the centre knows. */
  inLeague: boolean;
}

/** Finds a team by its name, or else by its number. Of two with one number, the later has taken the other's place. */
export function teamFinder(teams: Team[]): (written: string) => Team | undefined {
  const byKey = new Map(teams.map((team) => [teamKey(team.name), team]));
  return (written) => {
    const key = teamKey(written);
    const number = /^(?:team )?#?(\d+)$/.exec(key)?.[1];
    if (byKey.has(key) || !number) return byKey.get(key);
    // Where teams are called "Team 20" and "Team 4", a number is a name and not a place in the schedule.
    if (teams.some(({ name }) => /^(team )?\d+$/i.test(name))) return byKey.get(`team ${number}`) ?? byKey.get(number);
    return teams.findLast((team) => team.number === Number(number));
  };
}

/** Whom a file's names may mean. A tournament's bowlers stand as a league's members, each with a `team` of their own. */
export class Directory {
  readonly teams: Team[];
  readonly team: (written: string) => Team | undefined;
  /** The league's first, and then the centre's others. */
  readonly bowlers: KnownBowler[];
  readonly records: Map<string, CentreBowler>;
  private readonly members: Map<string, Season["members"][number]>;
  private readonly membersByKey: Map<string, KnownBowler>;

  constructor(
    private readonly season: Pick<Season, "teams" | "weeks" | "matches"> & { members: (Member & { team?: string })[] },
    centre: CentreBowler[],
    readonly newId: () => string,
  ) {
    this.teams = season.teams;
    this.team = teamFinder(season.teams);
    this.members = new Map(season.members.map((member) => [member.id, member]));
    this.records = new Map(centre.map((bowler) => [bowler.id, bowler]));
    const own = season.members.map(({ id, name, team }) => {
      return { id, name, team: team ?? this.teamOf(id, season.weeks.length), inLeague: true };
    });
    const others = centre.filter(({ id, listed }) => listed && !this.members.has(id));
    this.bowlers = [...own, ...others.map(({ id, name, team = null }) => ({ id, name, team, inLeague: false }))];
    this.membersByKey = new Map(own.flatMap((member) => this.keysOf(member).map((key) => [key, member])));
  }

  /** For matching only: a report says `name`, which for a shortened bowler is the short form. */
  wholeName({ id, name }: Pick<KnownBowler, "id" | "name">): string {
    return this.records.get(id)?.fullName ?? name;
  }

  /** A file may have a shortened bowler by either name. */
  keysOf(bowler: Pick<KnownBowler, "id" | "name">): string[] {
    const whole = this.wholeName(bowler);
    return whole === bowler.name ? [bowlerKey(whole)] : [...new Set([whole, bowler.name].map(bowlerKey))];
  }

  member(written: string): KnownBowler | undefined {
    return this.membersByKey.get(bowlerKey(written));
  }

  /** Null for a substitute. */
  teamOf(bowlerId: string, week: number): string | null {
    const member = this.members.get(bowlerId);
    const teamId = member && spellIn(member, week)?.teamId;
    return this.teams.find(({ id }) => id === teamId)?.name ?? null;
  }

  hasBowledFor(bowlerId: string, written: string): boolean {
    const id = this.team(written)?.id;
    return this.season.matches.some(({ sides }) =>
      sides.some(({ teamId, lines }) => teamId === id && lines.some((line) => line.bowlerId === bowlerId)),
    );
  }

  /** The record with an id, and the one that stands for it since any merge. */
  byId(id: string): { name: string; kept: Pick<KnownBowler, "id" | "name"> } | undefined {
    const record = this.records.get(id) ?? this.members.get(id);
    if (!record) return undefined;
    const mergedInto = this.records.get(id)?.mergedInto;
    const kept = (mergedInto && this.byId(mergedInto)?.kept) || { id, name: record.name };
    return { name: record.name, kept };
  }
}
