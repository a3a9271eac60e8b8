import { z } from "zod";
import { weekKinds } from "../../league/season/season.js";
import { DisciplineName } from "../fields.js";
import { Sheet } from "../sheets/sheet.js";
import { Effects } from "./effects.js";
import { Match } from "./match.js";
import { Rules, WeekNumber } from "./rules.js";
import { WeekStatus } from "./standings.js";

export const LeagueSummary = z.object({
  id: z.string(),
  version: z.int(),
  name: z.string(),
  discipline: DisciplineName,
  teamSize: z.int(),
  gamesPerMatch: z.int(),
  weeks: z.int(),
  week: z.int().describe("The latest week with scores, or the first"),
  startDate: z.iso.date().describe("The date of week 1"),
  firstNight: z.iso.date().describe("The first usual night, which gives the day of the week even if week 1 has moved"),
  everyWeeks: z.int(),
  startTime: z.string().nullable(),
  locked: z.boolean(),
});
export type LeagueSummary = z.infer<typeof LeagueSummary>;

const CarriedPoints = z.number().min(0).max(100_000).multipleOf(0.5).default(0);
const CarriedPins = z.int().min(0).max(10_000_000).default(0);

export const Carried = z.object({
  won: CarriedPoints,
  lost: CarriedPoints,
  unearned: CarriedPoints,
  scratchPins: CarriedPins,
  handicapPins: CarriedPins,
});

export const LeagueBowler = z.object({
  id: z.string(),
  name: z.string(),
  enteringAverage: z.int().nullable(),
  carriedPins: z.int(),
  carriedGames: z.int(),
  group: z.string().nullable(),
  spells: z
    .array(z.object({ fromWeek: z.int(), teamId: z.string().nullable(), position: z.int() }))
    .describe("Where the bowler belongs from each week on. With no team, a substitute."),
});
export type LeagueBowler = z.infer<typeof LeagueBowler>;

export const LeagueTeam = z.object({
  id: z.string(),
  number: z.int(),
  name: z.string(),
  fromWeek: z.int(),
  withdrawnFrom: z.int().nullable(),
  weeksAway: z.array(z.int()).describe("Weeks that it missed before coming back, or has yet to make up"),
  replaces: z.string().nullable().describe("The withdrawn team that it took over from"),
  pointsFrom: z.string().nullable().describe("The withdrawn team whose points it took over"),
  carried: Carried.nullable(),
  division: z.string().optional(),
  bowlers: z.array(LeagueBowler),
});
export type LeagueTeam = z.infer<typeof LeagueTeam>;

export const SpecialWeek = z.object({
  week: WeekNumber,
  kind: z.enum(weekKinds),
  discipline: DisciplineName.optional().describe("For a fun night that is not of the league's own"),
});
export type SpecialWeek = z.infer<typeof SpecialWeek>;

/** With the rosters of one week: by default `nextWeek`. */
export const League = LeagueSummary.extend({
  nextWeek: z.int().describe("The first week that nobody has begun, or the last. Roster changes start here."),
  firstLane: z.int(),
  firstWeek: z.int(),
  rules: Rules,
  pointsOnOffer: z.number().describe("To one team in one match"),
  holidays: z.array(z.iso.date()),
  doubleHeaders: z.array(z.iso.date()).describe("Nights on which two weeks are bowled"),
  positionRounds: z.array(z.int()),
  specialWeeks: z.array(SpecialWeek).describe("Weeks that add nothing to the standings"),
  officers: z.string(),
  certification: z.string(),
  note: z.string().describe("The secretary's, for the standing sheet"),
  teams: z.array(LeagueTeam),
  substitutes: z.array(LeagueBowler),
  overrides: z.array(
    z.object({ week: z.int(), bowlerId: z.string(), average: z.int().nullable(), handicap: z.int().nullable() }),
  ),
  adjustments: z.array(
    z.object({ id: z.string(), week: z.int(), teamId: z.string(), points: z.number(), reason: z.string() }),
  ),
  rollOffs: z.array(z.object({ week: z.int(), scope: z.enum(["part", "season"]), teamIds: z.array(z.string()) })),
});
export type League = z.infer<typeof League>;

export const ScheduleWeek = z.object({
  week: z.int(),
  date: z.iso.date(),
  positionRound: z.boolean().describe("It has no matches until its pairings are confirmed"),
  kind: SpecialWeek.shape.kind.optional(),
  discipline: SpecialWeek.shape.discipline,
  status: WeekStatus,
  matches: z.array(
    Match.pick({ id: true, date: true, lanes: true, sheetId: true, status: true, kind: true, occasion: true }).extend({
      sides: z.array(z.object({ teamId: z.string(), team: z.string(), points: z.number() })),
    }),
  ),
});
export type ScheduleWeek = z.infer<typeof ScheduleWeek>;

const moved = {
  effects: Effects,
  change: z.string().optional().describe("Its id in the history. None for a dry run, or when nothing changed."),
};

/** The answer to a change of a league. With ?dryRun=true it shows the league as it would be, and saves nothing. */
export const ChangedLeague = League.extend(moved);
export type ChangedLeague = z.infer<typeof ChangedLeague>;

/** The answer to a change of a match, which takes ?dryRun=true too. */
export const ChangedMatch = Match.extend(moved);
export type ChangedMatch = z.infer<typeof ChangedMatch>;

export const Started = z.object({
  sheets: z.array(Sheet),
  waiting: z
    .array(z.object({ matchId: z.string(), title: z.string(), lanes: z.array(z.int()), reason: z.string() }))
    .describe("The matches whose lanes are not free. Start again once they are."),
});
export type Started = z.infer<typeof Started>;
