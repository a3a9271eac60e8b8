import { Figures } from "../../league/results/figures.js";
import { addDays, weekly } from "../../league/schedule/calendar.js";
import { drawSchedule } from "../../league/schedule/schedule.js";
import { checkSeason } from "../../league/season/check.js";
import { amendRules, resolveRules } from "../../league/season/resolve-rules.js";
import type { GivenRules } from "../../league/season/rules.js";
import { MAX_TEAM_SIZE, MAX_WEEKS, newSeason, spellIn, type Season, type Week } from "../../league/season/season.js";
import type { DateOrder, ImportReport } from "../../protocol/files/import.js";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import { checkScores } from "./check/check.js";
import { draftOf, type Draft } from "./merge/draft.js";
import { mergeRoster } from "./merge/roster.js";
import { mergeScores, teamsIn } from "./merge/scores.js";
import { mergeTeams } from "./merge/teams.js";
import { Directory } from "./read/directory.js";
import { readGrids } from "./read/file.js";
import { quoted, wholeFile } from "./read/findings.js";
import { Intake, type Sent } from "./read/intake.js";
import { readRoster } from "./read/roster.js";
import { readScores, type ScoresFile } from "./read/scores.js";
import type { FileSide } from "./read/sides.js";
import { NOTHING_CHECKED, reportOf } from "./report.js";
import { readWholeLeague } from "./whole/season.js";
import { isWholeLeague } from "./whole/tabs.js";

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
function noteStrangers({ findings }: Draft, { sides, bowlers }: ScoresFile): void {
  const noted = new Set<string>();
  for (const { row, bowlerId } of sides.flatMap(({ lines }) => lines)) {
    const bowler = bowlers.get(bowlerId ?? "");
    if (!bowler?.isNew || bowler.isInDoubt || noted.has(bowler.name)) continue;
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
    return new Directory(this.season, [], () => this.newId("bowler"));
  }

  /** Nobody is here to answer a question, so each that can wait is a note. */
  private draft(sent: Sent): Draft {
    return draftOf(this.season, new Intake(sent, "none"), this.newId);
  }

  async addRoster(bytes: Uint8Array, sent: Sent = {}): Promise<ImportReport> {
    const [draft, directory] = [this.draft(sent), this.directory()];
    const { best } = disciplines[this.season.discipline];
    mergeRoster(draft, await readRoster(await readGrids(bytes), { best, directory }, draft.intake), directory);
    this.season = draft.season;
    return reportOf(draft, NOTHING_CHECKED, false);
  }

  /** With no roster before it, the workbook of a whole league is taken whole, and `rules` are laid over its own. */
  async addScores(
    bytes: Uint8Array,
    rules: GivenRules,
    sent: Sent & { dateOrder?: DateOrder } = {},
  ): Promise<ImportReport> {
    const [draft, directory, grids] = [this.draft(sent), this.directory(), await readGrids(bytes)];
    const { discipline, teams, members } = this.season;
    if (members.length === 0 && isWholeLeague(grids)) {
      const whole = await readWholeLeague(grids, directory, draft.intake, this.newId);
      this.season = { ...whole.season, rules: amendRules(whole.season.rules, rules, whole.season) };
      return reportOf(whole, NOTHING_CHECKED, false);
    }
    const context = { directory, best: disciplines[discipline].best, weeks: MAX_WEEKS, dateOrder: sent.dateOrder };
    const file = await readScores(grids, context, draft.intake);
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
    this.season = draft.season;
    return reportOf(draft, await checkScores(file, new Figures(draft.season)), false);
  }

  get result(): Season {
    return this.season;
  }
}
