import { z } from "zod";
import { knockoutFormats } from "../../competition/knockout.js";
import { bowlerPrizes, leagueFormats } from "../../league/season/rules.js";
import { MAX_GAMES_PER_MATCH, MAX_TEAM_SIZE, MAX_TEAMS, MAX_WEEKS } from "../../league/season/season.js";
import { DisciplineName, Name, typedText } from "../fields.js";
import { MAX_LOCAL_AWARDS } from "../limits.js";

export const WeekNumber = z.int().min(1).max(MAX_WEEKS);
export const Pins = z.int().min(0).max(450);
export const LeagueDate = z.iso
  .date("Give a date such as 2026-09-01.")
  .refine((date) => date >= "1900" && date < "2200", "Give a date between 1900 and 2199.");
export const StartTime = z.iso.time({ precision: -1, error: "Give a time such as 19:00." });

const Points = z.number().min(0).max(100).multipleOf(0.5, "Points are whole or half.");

const Handicap = z.strictObject({
  percent: z.union([z.number().min(0).max(200), z.string().max(12)]).describe('Such as 90, or "66 2/3"'),
  basis: Pins,
  max: Pins.nullable().describe("The most that one bowler gets"),
  negative: z.boolean(),
  team: z.enum(["sum", "difference", "basis"]),
});

const Percent = z.number().min(0).max(100);
const Games = z
  .int()
  .min(0)
  .max(MAX_WEEKS * MAX_GAMES_PER_MATCH);

const Vacancy = z.strictObject({
  score: Pins,
  average: Pins.nullable().describe("For its handicap. Null is its score."),
});

export const GroupName = typedText(40);

const Group = z.strictObject({
  handicap: z.strictObject({ max: Pins.nullable() }),
  vacancy: Vacancy.extend({ score: Pins.nullable() }),
  extraPins: Pins.describe("Added to the handicap after its cap"),
  inLineup: z.int().min(0).max(MAX_TEAM_SIZE).nullable().describe("How many of them a lineup must have"),
});

const PlayOffRules = z.strictObject({
  format: z.enum(knockoutFormats),
  wildCards: z
    .int()
    .min(0)
    .max(MAX_TEAMS)
    .describe("Teams that join the winners of parts and divisions, by overall record"),
  repeatWinner: z.enum(["champion", "next"]).describe("One who wins every part is champion, or the next team moves up"),
  decidedBy: z.enum(["points", "pins"]),
});

const LocalAward = z.strictObject({
  name: Name,
  of: z.enum(["game", "series"]),
  score: z.int().min(0).max(4500).nullable(),
  averageUpTo: Pins.nullable(),
  overAverage: z.int().min(0).max(4500).nullable().describe("Pins over average, in the game or the whole series"),
});

export const Rules = z.strictObject({
  format: z.enum(leagueFormats).describe("In Scotch doubles and Baker, a team bowls one line"),
  handicap: Handicap.nullable().describe("Null in a scratch league"),
  lanes: z.enum(["cross", "stay"]),
  framesPerTurn: z.literal([1, 2, 5]),
  practiceMinutes: z.int().min(0).max(60).describe("Between starting a match on the lanes and its first ball"),
  lateUntilFrame: z.int().min(1).max(9).nullable().describe("A late bowler may catch up until this frame is over"),
  chances: z.boolean().describe("Whether screens show chances, expected points and what is at stake"),
  enteringAverageGames: Games,
  average: z.strictObject({
    dropLimit: Pins.nullable().describe("Handicap comes from no less than the entering average less this"),
    rollingGames: Games.min(1).nullable().describe("Only the last so many games count"),
  }),
  absent: z.strictObject({
    minus: Pins,
    percent: Percent.nullable().describe("Takes the place of `minus`"),
    score: Pins.nullable().describe("A flat score, in place of `minus`"),
    handicap: z.boolean(),
  }),
  vacancy: Vacancy,
  groups: z.record(z.string(), Group).describe("By name, in any letter case"),
  legalLineup: z.int().min(0).max(MAX_TEAM_SIZE),
  bestScores: z.int().min(1).max(MAX_TEAM_SIZE).nullable().describe("How many scores count in each game. Null is all."),
  unopposed: z.strictObject({
    mode: z.enum(["earn", "win"]),
    within: Pins,
    withinPercent: Percent.nullable().describe("Takes the place of `within`"),
  }),
  points: z.strictObject({
    game: Points,
    series: Points,
    bowlerGame: Points,
    bowlerSeries: Points,
    perPins: z
      .int()
      .min(1)
      .max(5000)
      .nullable()
      .describe("A point for every so many pins of a team's game with handicap"),
    allPlayAll: z.int().min(0).max(100).describe("In each game, for every team in the league that scored less"),
  }),
  tieBreak: z.enum(["handicap", "scratch"]).describe("The pins that order teams level on points"),
  splitAfterWeeks: z.array(WeekNumber).max(MAX_WEEKS).describe("The weeks after which team points start again"),
  scheduleInsideDivisions: z.boolean(),
  playOffs: PlayOffRules.nullable(),
  eligibility: z.strictObject({
    rosterSize: z.int().min(1).max(40).nullable(),
    lineupAverage: z
      .int()
      .min(1)
      .max(3600)
      .nullable()
      .describe("The most that a lineup's entering averages may add up to"),
    positionRoundGames: Games.nullable(),
    playOffGames: Games.nullable(),
    lastWeekForNewSubstitutes: WeekNumber.nullable(),
    preBowls: z.int().min(0).max(MAX_WEEKS).nullable().describe("For each bowler, in a season"),
    oneMatchANight: z.boolean(),
  }),
  awards: z.strictObject({
    minimumGames: z.int().min(0).max(10_000).nullable().describe("Null is two thirds of the season's games"),
    substitutes: z.boolean(),
    improvedFromGames: Games.min(1)
      .nullable()
      .describe("With no entering average, most improved starts from this many games"),
    onePrize: z.boolean(),
    prizeOrder: z.array(z.enum(bowlerPrizes)).max(bowlerPrizes.length).describe("The largest prize first"),
    local: z.array(LocalAward).max(MAX_LOCAL_AWARDS),
  }),
});
export type Rules = z.infer<typeof Rules>;

const GivenGroup = Group.extend({
  handicap: Group.shape.handicap.partial(),
  vacancy: Group.shape.vacancy.partial(),
}).partial();

/** Rules with any key left out: the `rules` of a request, and the file of `pindeck standings --rules`. */
export const GivenRules = Rules.extend({
  handicap: Handicap.partial().nullable(),
  average: Rules.shape.average.partial(),
  absent: Rules.shape.absent.partial(),
  vacancy: Vacancy.partial(),
  groups: z.record(GroupName.min(1), GivenGroup.nullable()).describe("A null takes a group's rules away"),
  unopposed: Rules.shape.unopposed.partial(),
  points: Rules.shape.points.partial(),
  playOffs: PlayOffRules.partial().nullable(),
  eligibility: Rules.shape.eligibility.partial(),
  awards: Rules.shape.awards
    .extend({ local: z.array(LocalAward.partial().required({ name: true })).max(MAX_LOCAL_AWARDS) })
    .partial(),
}).partial();
export type GivenRules = z.infer<typeof GivenRules>;

export const PlainRules = z.array(z.object({ title: z.string(), sentences: z.array(z.string()) }));

export const DefaultsQuery = z.object({
  discipline: DisciplineName.default("tenpin"),
  teamSize: z.coerce.number().int().min(1).max(MAX_TEAM_SIZE).default(5),
  gamesPerMatch: z.coerce.number().int().min(1).max(MAX_GAMES_PER_MATCH).default(3),
});
