// Where `fromWeek` is left out it is the league's `nextWeek`.
import { z } from "zod";
import { MAX_GAMES_PER_MATCH, MAX_TEAM_SIZE, MAX_TEAMS, MAX_WEEKS } from "../../league/season/season.js";
import { isSomebody, NOBODY, personFields } from "../bowlers/person.js";
import { DisciplineName, Id, LaneNumber, Name, Ordinal, typedText } from "../fields.js";
import { MAX_NOTE_LENGTH, MAX_SCHEDULE_LENGTH } from "../limits.js";
import { Lanes } from "../sheets/requests.js";
import { Carried, SpecialWeek } from "./league.js";
import { GivenRules, GroupName, LeagueDate, Pins, StartTime, WeekNumber } from "./rules.js";

export const ByWeek = z.object({ id: Id, week: Ordinal });
export const WeekQuery = z.object({ week: Ordinal.optional() });
export const MatchQuery = WeekQuery.extend({ teamId: Id.optional() });
export const HighsQuery = WeekQuery.extend({ count: z.coerce.number().int().min(1).max(25).default(3) });

const Reason = typedText(200).min(1, "Give the reason. It is printed with the standings.");
const GameNumber = z.int().min(1).max(MAX_GAMES_PER_MATCH);
const Holidays = z.array(LeagueDate).max(200).describe("League nights that are not bowled");
const DoubleHeaders = z.array(LeagueDate).max(200).describe("League nights on which two weeks are bowled");
const SpecialWeeks = z.array(SpecialWeek).max(MAX_WEEKS);
const Division = typedText(40).nullable().optional();
const PositionRounds = z.array(WeekNumber).max(MAX_WEEKS);
const EveryWeeks = z.int().min(1).max(4).describe("1 for a weekly league, and 2 for a fortnightly one");
const was = z
  .record(z.string(), z.unknown())
  .optional()
  .describe("What the sender saw in the fields that it changes. If one differs now, that is a 409.");
const TeamSize = z.int().min(1).max(MAX_TEAM_SIZE);
const Pair = z.array(z.int().min(1).max(999)).length(2, "A match takes a pair of lanes.");
const Handicap = z.int().min(-450).max(450);

const bowlerFigures = {
  enteringAverage: Pins.nullable().optional(),
  carriedPins: z.int().min(0).max(1_000_000).optional(),
  carriedGames: z.int().min(0).max(2000).optional(),
  group: GroupName.nullable().optional().describe("For awards and any rules of its own, such as Women or Juniors"),
};

const bowlerFields = { ...personFields, ...bowlerFigures };

/** A known bowler by id, or a new one by name. */
export const RosterEntry = z.object(bowlerFields).refine(isSomebody, NOBODY);
export type RosterEntry = z.infer<typeof RosterEntry>;

const Roster = z.array(RosterEntry).max(40, "A team's roster holds at most 40 bowlers.");
const TeamEntry = z.object({
  name: Name,
  bowlers: Roster.default([]),
  carried: Carried.nullable().optional(),
  division: Division,
});

export const NewLeague = z.object({
  name: Name,
  discipline: DisciplineName.default("tenpin"),
  teamSize: TeamSize,
  gamesPerMatch: GameNumber,
  weeks: WeekNumber,
  startDate: LeagueDate.describe("The night of week 1"),
  everyWeeks: EveryWeeks.default(1),
  startTime: StartTime.nullable().default(null),
  firstLane: LaneNumber.default(1),
  firstWeek: WeekNumber.default(1).describe("For a league that moves here in mid-season, with carried figures"),
  holidays: Holidays.default([]),
  doubleHeaders: DoubleHeaders.default([]),
  positionRounds: PositionRounds.default([]),
  specialWeeks: SpecialWeeks.default([]),
  rules: GivenRules.default({}),
  teams: z.array(TeamEntry).max(MAX_TEAMS, `A league has at most ${MAX_TEAMS} teams.`).default([]),
  substitutes: z.array(RosterEntry).max(500).default([]),
});
export type NewLeague = z.infer<typeof NewLeague>;

/** Rules that are not named stay as they are. */
export const LeagueSettings = z.object({
  name: Name.optional(),
  startTime: StartTime.nullable().optional(),
  rules: GivenRules.optional(),
  teamSize: TeamSize.optional().describe("Only before the first score"),
  gamesPerMatch: GameNumber.optional().describe("Only before the first score"),
  officers: typedText(300).optional().describe("Printed on the standing sheet, like the next two"),
  certification: typedText(40).optional(),
  note: typedText(MAX_NOTE_LENGTH).optional(),
  locked: z.boolean().optional().describe("A locked season refuses every change but this one"),
  was,
});
export type LeagueSettings = z.infer<typeof LeagueSettings>;

/** New position rounds or special weeks, or a new first lane, draw the weeks not yet begun again. */
export const Calendar = z.object({
  startDate: LeagueDate.optional(),
  weeks: WeekNumber.optional(),
  firstWeek: WeekNumber.optional(),
  firstLane: LaneNumber.optional(),
  holidays: Holidays.optional(),
  doubleHeaders: DoubleHeaders.optional(),
  positionRounds: PositionRounds.optional(),
  specialWeeks: SpecialWeeks.optional(),
  everyWeeks: EveryWeeks.optional(),
  was,
});
export type Calendar = z.infer<typeof Calendar>;

export const FromWeek = z.object({ fromWeek: WeekNumber.optional() });

export const PrintedSchedule = z.object({
  text: z
    .string()
    .max(MAX_SCHEDULE_LENGTH, `Use at most ${MAX_SCHEDULE_LENGTH} characters.`)
    .describe("A line for each week, such as: 1  1-2  3-4"),
});

export const WeekEdit = z.object({
  date: LeagueDate.optional(),
  matches: z
    .array(z.object({ lanes: Pair, teamIds: z.array(Id).min(1).max(2).describe("Left lane first. One is a bye.") }))
    .max(MAX_TEAMS)
    .optional(),
  was,
});
export type WeekEdit = z.infer<typeof WeekEdit>;

export const StartWeek = z.object({
  date: LeagueDate.optional().describe("When its matches are bowled early or late"),
});

export const StartMatch = z.object({
  lanes: Pair.optional(),
  date: LeagueDate.optional(),
  side: z.literal([1, 2]).optional().describe("Starts this side alone. The date is then its own."),
});
export type StartMatch = z.infer<typeof StartMatch>;

export const PreBowl = z.object({ bowlerId: Id, lanes: Lanes });

/** Before the first score the schedule is drawn again. After it, the team takes the place of `replaces`, or the bye's. */
export const NewTeam = TeamEntry.extend({
  fromWeek: WeekNumber.optional(),
  replaces: Id.optional(),
  withPoints: z.boolean().default(false).describe("Takes over the points and pins of the team replaced"),
});
export type NewTeam = z.infer<typeof NewTeam>;

export const TeamEdit = z.object({
  name: Name.optional(),
  division: Division,
  carried: Carried.nullable().optional(),
  bowlers: Roster.optional().describe("The whole roster in order. Those left out become substitutes."),
  fromWeek: WeekNumber.optional(),
  was,
});
export type TeamEdit = z.infer<typeof TeamEdit>;

const placeFields = { teamId: Id.nullable().optional().describe("Null is a substitute"), ...FromWeek.shape };

export const NewMember = z.object({ ...bowlerFields, ...placeFields }).refine(isSomebody, NOBODY);
export type NewMember = z.infer<typeof NewMember>;

export const MemberEdit = z.object({
  ...bowlerFigures,
  ...placeFields,
  rename: Name.optional().describe("A new name, in every league. Only an admin may give one."),
  was,
});
export type MemberEdit = z.infer<typeof MemberEdit>;

/** With neither figure it takes the override away. */
export const OverrideEdit = z.object({
  average: Pins.nullable().default(null),
  handicap: Handicap.nullable().default(null),
});
export type OverrideEdit = z.infer<typeof OverrideEdit>;

export const NewAdjustment = z.object({
  week: WeekNumber,
  teamId: Id,
  points: z
    .number()
    .min(-1000)
    .max(1000)
    .multipleOf(0.5, "Points are whole or half.")
    .refine((points) => points !== 0, "Give the points to add, or with a minus to take away."),
  reason: Reason,
});
export type NewAdjustment = z.infer<typeof NewAdjustment>;

export const RollOffResult = z.object({
  teamIds: z.array(Id).max(MAX_TEAMS).describe("In finishing order. None takes the roll-off back."),
  scope: z.enum(["part", "season"]).default("part").describe("In a split season, `season` sets the year's places"),
});
export type RollOffResult = z.infer<typeof RollOffResult>;

/** Final averages become entering averages. */
export const NextSeason = z.object({ name: Name, startDate: LeagueDate, weeks: WeekNumber.optional() });
export type NextSeason = z.infer<typeof NextSeason>;

export const MatchEdit = z.object({
  date: LeagueDate.nullable().optional().describe("Null is the week's own night"),
  lanes: Pair.optional(),
  postponed: z.boolean().optional(),
  sideDates: z.array(LeagueDate.nullable()).max(2).optional().describe("For each side, a day of its own or null"),
  was,
});
export type MatchEdit = z.infer<typeof MatchEdit>;

export const SideEdit = z.object({
  date: LeagueDate.nullable().optional(),
  forfeit: z
    .object({ games: z.array(GameNumber).min(1).max(MAX_GAMES_PER_MATCH).optional(), reason: Reason })
    .nullable()
    .optional()
    .describe("Every game unless `games` says which. Null takes it back."),
});
export type SideEdit = z.infer<typeof SideEdit>;

const Slot = z
  .int()
  .min(1)
  .max(4 * MAX_TEAM_SIZE);

const TypedLine = z.object({
  bowlerId: Id.nullable().optional().describe("None for a vacancy. One from outside joins as a substitute."),
  name: Name.optional().describe("With no bowlerId, a new bowler"),
  slot: Slot.optional(),
  slots: z
    .array(Slot.nullable())
    .max(MAX_GAMES_PER_MATCH)
    .optional()
    .describe("For a bowler who changes slots, each game's"),
  games: z.array(z.union([z.number(), z.string().max(20), z.null()])).max(MAX_GAMES_PER_MATCH),
  date: LeagueDate.nullable().optional().describe("When this bowler bowled early or late"),
});

/** All of one side's lines. */
const TypedSide = z.object({
  lines: z.array(TypedLine).max(4 * MAX_TEAM_SIZE),
  version: z.int().optional().describe("The side's version that the sender saw"),
  date: LeagueDate.optional().describe(
    "When the side bowled early or late. A postponed match takes it as its new date.",
  ),
});
export type TypedSide = z.infer<typeof TypedSide>;

const typingChoices = {
  replace: z.boolean().default(false).describe("Allows totals to replace games bowled on the lanes"),
  keepLaterHandicaps: z.boolean().default(false).describe("Pins later weeks' averages and handicaps as overrides"),
};

export const TypedScores = TypedSide.extend(typingChoices);

/** Several sides of one week, as one change. */
export const TypedWeek = z.object({
  sides: z
    .array(TypedSide.extend({ matchId: Id, side: z.int().min(1).max(2) }))
    .min(1)
    .max(MAX_TEAMS),
  ...typingChoices,
});
export type TypedWeek = z.infer<typeof TypedWeek>;
export type TypedScores = z.infer<typeof TypedScores>;
