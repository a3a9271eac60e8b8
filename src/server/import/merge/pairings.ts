import { withMakeUp } from "../../../league/schedule/late-teams.js";
import { newMatch, newSide, titleOf } from "../../../league/schedule/pairing.js";
import { bowlsIn, hasScores, type Match, type Side, type Team } from "../../../league/season/season.js";
import { teamFinder } from "../read/directory.js";
import { quoted, wholeFile } from "../read/findings.js";
import { leftLaneOf, matchesOfWeek, type FileMatch } from "../read/matches.js";
import { choicesOf } from "../read/questions.js";
import type { FileSide } from "../read/sides.js";
import type { Draft } from "./draft.js";

const teamIdsOf = (match: Match): string[] => match.sides.map((side) => side.teamId);

/** One week's matches, as the file's pairings are laid over the schedule's. */
class Pairings {
  private readonly find: (name: string) => Team | undefined;
  private readonly scheduled: Match[];
  /** Scheduled matches of which the file has so far said nothing. */
  private readonly untouched: Set<Match>;
  private readonly matches: Match[] = [];
  /** Sides whose scheduled opponent the file gives to another team. */
  private spare: Side[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly week: number,
  ) {
    this.find = teamFinder(draft.season.teams);
    this.scheduled = draft.season.matches.filter((match) => match.week === week);
    this.untouched = new Set(this.scheduled);
  }

  private takesPart(teamId: string): boolean {
    return this.draft.season.teams.some((team) => team.id === teamId && bowlsIn(team, this.week));
  }

  private sideOf(teamId: string): Side {
    const side = this.scheduled.flatMap(({ sides }) => sides).find((side) => side.teamId === teamId);
    return side ?? newSide(teamId);
  }

  private open(sides: Side[], lane: number | null): void {
    const lanes = lane === null ? [] : [lane, lane + 1];
    this.matches.push({ ...newMatch(this.draft.newId("match"), this.week, { lanes, teamIds: [] }), sides });
  }

  /** A schedule that was drawn for this very file's teams is nothing that the file changes. */
  private tell({ row }: FileSide, change: string): void {
    const { changes } = this.draft;
    if (changes.added.teams === 0) changes.change("matches", row, `Week ${this.week}: ${change}.`);
  }

  /** The same teams meet as scheduled, but perhaps on other lanes. */
  private keep(match: Match, teamIds: string[], { lane, teams, source }: FileMatch): void {
    this.untouched.delete(match);
    const whole = teamIds.length === match.sides.length;
    const same = lane === match.lanes[0] && (!whole || teamIds.join() === teamIdsOf(match).join());
    if (lane === null || same || match.sheetId !== null) {
      this.matches.push(match);
      return;
    }
    const sides = whole ? teamIds.map((id) => this.sideOf(id)) : match.sides;
    this.matches.push({ ...match, lanes: [lane, lane + 1], sides });
    this.tell(source, `${teams.join(" and ")} bowl on lanes ${lane} and ${lane + 1}`);
  }

  lay(pairing: FileMatch): void {
    const { teams, lane, source } = pairing;
    const teamIds = teams.flatMap((name) => this.find(name)?.id ?? []);
    this.draft.season = teamIds.reduce((season, id) => withMakeUp(season, id, this.week), this.draft.season);
    const out = teams.find((name) => !this.takesPart(this.find(name)?.id ?? ""));
    if (out) return void source.row.problem("team", `${quoted(out)} is not in the league in week ${this.week}.`);

    const met = this.scheduled.filter((match) => teamIdsOf(match).some((id) => teamIds.includes(id)));
    const [first] = met;
    const active = first ? teamIdsOf(first).filter((id) => this.takesPart(id)) : [];
    if (first && active.toSorted().join() === teamIds.toSorted().join()) return this.keep(first, teamIds, pairing);

    const meeting = teams.length === 1 ? `${teams[0]} has a bye` : `${teams.join(" meets ")}`;
    if (met.some((match) => match.sheetId !== null)) {
      source.row.problem("opponent", `The file says that ${meeting}, but week ${this.week} was bowled otherwise here.`);
    }
    for (const match of met) if (this.untouched.delete(match)) this.spare.push(...match.sides);
    this.spare = this.spare.filter((side) => !teamIds.includes(side.teamId));
    this.open(
      teamIds.map((id) => this.sideOf(id)),
      lane,
    );
    if (this.scheduled.length > 0) this.tell(source, meeting);
  }

  /** A team that has scores and no opponent is on a bye, if nothing else can be meant. */
  layByes(sides: FileSide[]): void {
    const placed = new Set([...this.matches, ...this.untouched].flatMap(teamIdsOf));
    const alone = sides.filter(({ team }) => !placed.has(this.find(team)?.id ?? ""));
    for (const side of alone) {
      const who = `${quoted(side.team)} has no opponent in week ${this.week}`;
      if (alone.length > 1 && side.lane === null) {
        side.row.problem("opponent", `${who}. Give its opponent or its lane.`);
      } else {
        this.draft.findings.note(side.row.place(), `${who}, so it is on a bye.`);
        const lane = side.lane && leftLaneOf(side.lane);
        this.lay({ week: this.week, teams: [side.team], lane, source: side });
      }
    }
  }

  /** Pairs the teams that were left over, and finds lanes for each match that has none or has lost its own. */
  finish(source: FileSide): Match[] {
    const bowled = this.spare.find(hasScores);
    if (bowled) {
      const name = this.draft.season.teams.find(({ id }) => id === bowled.teamId)?.name ?? "";
      const cause = `In week ${this.week} the file takes away the opponent of ${quoted(name)}, which has scores.`;
      source.row.problem("opponent", `${cause} Add that team's rows too.`);
    }
    const spare = this.spare.filter((side) => this.takesPart(side.teamId));
    while (spare.length > 0) this.open(spare.splice(0, 2), null);

    const all = [...this.matches, ...this.untouched];
    const keepsLanes = new Set<Match>();
    const taken = new Set<number>();
    for (const match of all.toSorted((a, b) => Number(b.sheetId !== null) - Number(a.sheetId !== null))) {
      if (match.lanes.length === 0 || match.lanes.some((lane) => taken.has(lane))) continue;
      keepsLanes.add(match);
      for (const lane of match.lanes) taken.add(lane);
    }
    let lane = this.draft.season.firstLane - 2;
    return all.map((match) => {
      if (keepsLanes.has(match) || match.sheetId !== null) return match;
      do lane += 2;
      while (taken.has(lane) || taken.has(lane + 1));
      return { ...match, lanes: [lane, lane + 1] };
    });
  }
}

/** Makes a week's matches agree with the opponents or lanes in its rows. Without them, the schedule stands. */
export function mergePairings(draft: Draft, week: number, sides: FileSide[]): void {
  const pairings = new Pairings(draft, week);
  const pairsTaken = new Set<number | null>();
  for (const match of matchesOfWeek(sides)) {
    if (match.lane !== null && pairsTaken.has(match.lane)) {
      match.source.row.problem(
        "lane",
        `Another match of week ${week} is on lanes ${match.lane} and ${match.lane + 1}.`,
      );
    }
    pairsTaken.add(match.lane);
    pairings.lay(match);
  }
  pairings.layByes(sides);

  const others = draft.season.matches.filter((match) => match.week !== week);
  const matches = [...others, ...sides.slice(0, 1).flatMap((side) => pairings.finish(side))];
  draft.season = { ...draft.season, matches: matches.sort((a, b) => a.week - b.week) };

  const { kind } = draft.season.weeks[week - 1] ?? {};
  if (kind && kind !== "fun" && !matches.some((match) => match.week === week && match.stake)) {
    const message = `Week ${week} is a ${kind} week. Its games count for nothing until you pair it under Schedule.`;
    draft.findings.note(sides[0]!.row.place(), message);
  }
}

/** A season that was bowled elsewhere had a schedule of its own, and with any other its points come out wrong. */
export function askOfSchedule({ season, intake }: Draft, sides: FileSide[]): void {
  const weeks = [...new Set(sides.map(({ week }) => week))];
  const isUnsaid = sides.every(({ opponent, lane }) => opponent === null && lane === null);
  if (!isUnsaid || weeks.length < 2 || season.teams.length < 3) return;
  const week = Math.max(...weeks);
  const titles = season.matches.filter((match) => match.week === week).map((match) => titleOf(season, match));
  const advice =
    "If yours was another, paste it under Schedule first, with a roster imported so that the teams are there.";
  intake.questions.ask({
    name: "league: schedule",
    kind: "league",
    text: `The file does not say who met whom, so points follow the schedule here. Its week ${week} has ${titles.slice(0, 3).join(", ")}. ${advice}`,
    place: wholeFile,
    choices: choicesOf({ use: "That is our schedule" }),
    meanwhile: "The schedule here is used.",
    lasts: true,
  });
}
