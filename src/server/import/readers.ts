// Reading each kind of file for a league that exists.
import type { Figures } from "../../league/results/figures.js";
import { disciplineIn } from "../../league/season/occasions.js";
import { slotsOf } from "../../league/season/rules.js";
import type { Season } from "../../league/season/season.js";
import type { DateOrder } from "../../protocol/files/import.js";
import { disciplines } from "../../scoring/discipline.js";
import { checkRoster, checkScores, type Checked } from "./check/check.js";
import type { Draft } from "./merge/draft.js";
import { askOfSchedule } from "./merge/pairings.js";
import { mergeRoster } from "./merge/roster.js";
import { mergeScores, teamsIn } from "./merge/scores.js";
import { mergeTeams, scheduleNewTeams } from "./merge/teams.js";
import type { Directory } from "./read/directory.js";
import type { Grid } from "./read/grid.js";
import type { Intake } from "./read/intake.js";
import { readRoster } from "./read/roster.js";
import { readScores } from "./read/scores.js";

/** A file that has been read, and is ready to be laid over its league. */
export interface ReadFile {
  merge(draft: Draft): void | Promise<void>;
  /** Given the league with the file in it. */
  check(figures: Figures): Promise<Checked>;
}

interface Setting {
  season: Season;
  directory: Directory;
  dateOrder?: DateOrder;
}

export type FileReader = (grids: Grid[], setting: Setting, intake: Intake) => Promise<ReadFile>;

export const readers = {
  async roster(grids, { season, directory }, intake) {
    const context = { directory, best: disciplines[season.discipline].best, teamSize: season.teamSize };
    const roster = await readRoster(grids, context, intake);
    return {
      merge: (draft) => mergeRoster(draft, roster, directory),
      check: (figures) => checkRoster(roster, figures),
    };
  },

  async scores(grids, { season, directory, dateOrder }, intake) {
    const { weeks } = season;
    const context = {
      directory,
      dateOrder,
      best: Math.max(...weeks.map(({ number }) => disciplines[disciplineIn(season, number)].best)),
      games: season.gamesPerMatch,
      teamSize: slotsOf(season),
      weeks: weeks.length,
      weekOfDate: new Map(weeks.map(({ date, number }) => [date, number])),
      doubleHeaders: weeks.filter(({ date }, index) => date === weeks[index + 1]?.date).map(({ date }) => date),
    };
    const file = await readScores(grids, context, intake);
    return {
      merge(draft) {
        mergeTeams(draft, teamsIn(file), draft.season.teams.length === 0);
        scheduleNewTeams(draft);
        askOfSchedule(draft, file.sides);
        return mergeScores(draft, file);
      },
      check: (figures) => checkScores(file, figures),
    };
  },
} satisfies Record<string, FileReader>;
