import { z } from "zod";
import { DisciplineName } from "../fields.js";
import { Sheet } from "../sheets/sheet.js";
import { Match } from "./match.js";
import { Rules } from "./rules.js";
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
  startDate: z.iso.date(),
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
  pointsFrom: z.string().nullable().describe("The withdrawn team whose points it took over"),
  carried: Carried.nullable(),
  bowlers: z.array(LeagueBowler),
});
export type LeagueTeam = z.infer<typeof LeagueTeam>;

/** With the rosters of one week: by default `nextWeek`. */
export const League = LeagueSummary.extend({
  nextWeek: z.int().describe("The first week that nobody has begun, or the last. Roster changes start here."),
  firstLane: z.int(),
  firstWeek: z.int(),
  rules: Rules,
  pointsOnOffer: z.number().describe("To one team in one match"),
  holidays: z.array(z.iso.date()),
  positionRounds: z.array(z.int()),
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
  status: WeekStatus,
  matches: z.array(
    Match.pick({ id: true, date: true, lanes: true, sheetId: true, status: true }).extend({
      sides: z.array(z.object({ teamId: z.string(), team: z.string(), points: z.number() })),
    }),
  ),
});
export type ScheduleWeek = z.infer<typeof ScheduleWeek>;

const Named = z.object({ id: z.string(), name: z.string() });
const Latest = z.array(Named.extend({ from: z.int().nullable(), to: z.int().nullable() }));
const Weekly = z.array(Named.extend({ week: z.int(), from: z.number(), to: z.number() }));

/** What a change does, or with ?dryRun=true would do. Averages and places are the latest ones. */
export const Effects = z.object({ averages: Latest, handicaps: Weekly, points: Weekly, places: Latest });
export type Effects = z.infer<typeof Effects>;

/** The answer to a change of a league. With ?dryRun=true it shows the league as it would be, and saves nothing. */
export const ChangedLeague = League.extend({ effects: Effects });
export type ChangedLeague = z.infer<typeof ChangedLeague>;

/** The answer to a change of a match, which takes ?dryRun=true too. */
export const ChangedMatch = Match.extend({ effects: Effects });
export type ChangedMatch = z.infer<typeof ChangedMatch>;

export const Started = z.object({ sheets: z.array(Sheet) });
export type Started = z.infer<typeof Started>;
