import { addDays, weekly } from "../../league/schedule/calendar.js";
import { drawSchedule } from "../../league/schedule/schedule.js";
import { checkSeason } from "../../league/season/check.js";
import { resolveRules } from "../../league/season/resolve-rules.js";
import type { GivenRules } from "../../league/season/rules.js";
import { MAX_TEAM_SIZE, MAX_WEEKS, newSeason, spellIn, type Season, type Week } from "../../league/season/season.js";
import type { DateOrder, FileRemark, NameQuestion } from "../../protocol/files/import.js";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import { Changes } from "./merge/changes.js";
import { bowlersOf } from "./merge/directory.js";
import type { Draft } from "./merge/draft.js";
import { mergeRoster } from "./merge/roster.js";
import { mergeScores, teamsIn } from "./merge/scores.js";
import { mergeTeams, teamFinder } from "./merge/teams.js";
import { questionText, type Directory } from "./read/bowlers.js";
import { Findings, quoted, wholeFile } from "./read/findings.js";
import { readRoster } from "./read/roster.js";
import { readScores, type ScoresFile } from "./read/scores.js";
import type { FileSide } from "./read/sides.js";

function commonest<T extends string | number>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Each week takes its rows' usual date, and a week with none takes the date before it. Undated files have none. */
function weeksOf(sides: FileSide[]): Week[] {
  const dates = Array.from({ length: Math.max(...sides.map(({ week }) => week)) }, (_, index) =>
    commonest(
      sides.filter(({ week }) => week === index + 1).flatMap(({ lines }) => lines.flatMap(({ date }) => date ?? [])),
    ),
  );
  const first = dates.findIndex(Boolean);
  let date = first < 0 ? "" : addDays(dates[first] ?? "", -7 * (first + 1));
  return dates.map((own, index) => {
    date = own ?? (index < first ? addDays(date, 7) : date);
    return { number: index + 1, date, positionRound: false };
  });
}

/** A shared line has one row, so the roster must say how many bowl it: as many as the usual team has. */
function crewSize({ teams, members }: Season, { format }: GivenRules): number {
  if (format === "scotch") return 2;
  const sizes = teams.map(({ id }) => members.filter((member) => spellIn(member, 1)?.teamId === id).length);
  return Math.min(
    MAX_TEAM_SIZE,
    commonest(sizes) || refuse("no_roster", "A Baker league needs its roster, to say who bowls each line."),
  );
}

/** With no preview to show who joins, a name that the roster lacks gets a note. */
function noteStrangers({ findings }: Draft, { sides, bowlers, questions }: ScoresFile): void {
  const noted = new Set(questions.map(({ name }) => name));
  for (const { row, bowlerId } of sides.flatMap(({ lines }) => lines)) {
    const bowler = bowlers.get(bowlerId ?? "");
    if (!bowler?.isNew || noted.has(bowler.name)) continue;
    noted.add(bowler.name);
    findings.note(row.place("bowler"), `${quoted(bowler.name)} is not on the roster, so has no entering average.`);
  }
}

/** Builds a season from a roster and scores alone. Its format is whatever the scores show. */
export class SeasonFromFiles {
  private readonly counts = new Map<string, number>();
  private season: Season;

  constructor(discipline: DisciplineName) {
    const format = { discipline, teamSize: 1, gamesPerMatch: 1 };
    const weeks = [{ number: 1, date: "", positionRound: false }];
    this.season = newSeason({ ...format, rules: resolveRules({}, format), calendar: weekly(""), weeks });
  }

  /** Counted and not random, so that the same files always print the same. */
  private newId = (kind: string): string => {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    return `${kind}-${this.counts.get(kind)}`;
  };

  private directory(): Directory {
    return { bowlers: bowlersOf(this.season), answers: {}, newId: () => this.newId("bowler") };
  }

  private draft(): Draft {
    return { season: this.season, findings: new Findings(), changes: new Changes(), newId: this.newId };
  }

  /** Nobody is here to answer a question, so the name counts as a new bowler's, and a note says so. */
  private finish({ season, findings }: Draft, questions: NameQuestion[]): FileRemark[] {
    for (const question of questions) {
      const { sheet, row } = question;
      findings.note({ sheet, row, column: null }, `${questionText(question)} Counted as a new bowler.`);
    }
    this.season = season;
    return findings.notes;
  }

  async addRoster(bytes: Uint8Array): Promise<FileRemark[]> {
    const draft = this.draft();
    const roster = await readRoster(bytes, disciplines[this.season.discipline].best, this.directory(), draft.findings);
    mergeRoster(draft, roster);
    return this.finish(draft, roster.questions);
  }

  async addScores(bytes: Uint8Array, rules: GivenRules, dateOrder?: DateOrder): Promise<FileRemark[]> {
    const draft = this.draft();
    const { discipline, teams } = this.season;
    const findTeam = teamFinder(teams);
    const teamName = (written: string): string => findTeam(written)?.name ?? written;
    const context = { ...this.directory(), best: disciplines[discipline].best, weeks: MAX_WEEKS, dateOrder, teamName };
    const file = await readScores(bytes, context, draft.findings);
    mergeTeams(draft, teamsIn(file), true);
    draft.findings.refuseIfAny();

    const { sides } = file;
    const teamSize = (rules.format ?? "individual") === "individual" ? file.teamSize : crewSize(draft.season, rules);
    const format = { discipline, teamSize, gamesPerMatch: file.games };
    const firstWeek = Math.min(...sides.map(({ week }) => week));
    const weeks = weeksOf(sides);
    const splitAfterWeeks = rules.splitAfterWeeks?.filter((week) => week < weeks.length);
    const resolved = resolveRules({ ...rules, splitAfterWeeks }, format);
    draft.season = { ...draft.season, ...format, rules: resolved, weeks, firstWeek, matches: [] };
    if (sides.every(({ opponent, lane }) => opponent === null && lane === null)) {
      draft.season = drawSchedule(draft.season, 1, () => this.newId("match"));
      const message = "With no opponents or lanes, teams meet as in a round robin, numbered in the order they appear.";
      if (draft.season.teams.length > 2) draft.findings.note(wholeFile, message);
    }
    if (teams.length > 0) noteStrangers(draft, file);
    await mergeScores(draft, file);
    checkSeason(draft.season);
    return this.finish(draft, file.questions);
  }

  get result(): Season {
    return this.season;
  }
}
