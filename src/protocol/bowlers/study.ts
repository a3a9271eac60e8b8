// A bowler's statistics over the games that a filter chooses. docs/reference/statistics.md defines each figure.
import { z } from "zod";
import { DisciplineName } from "../fields.js";
import { Bowler, InTournament, Rate, Statistics } from "./bowler.js";

const Pinfall = z.object({ games: z.int(), pins: z.int() });
const Totals = Pinfall.extend({ average: z.int().nullable() });

const LeagueBowledIn = z.object({ id: z.string(), name: z.string(), season: z.int() });

const InLeague = Totals.extend({
  id: z.string(),
  highGame: z.int().nullable(),
  highSeries: z.int().nullable(),
  standing: z
    .object({ games: z.int(), average: z.int().nullable() })
    .nullable()
    .describe("As the latest standing sheet has it, with carried games and the league's own rule for an average"),
});

const Best = z.object({
  score: z.int(),
  totals: z.array(z.int()).describe("The games that make it up"),
  date: z.iso.date(),
  leagueId: z.string().nullable(),
  tournament: InTournament,
});
export type Best = z.infer<typeof Best>;

const Award = z.object({
  name: z.string(),
  honour: z.boolean().describe("An honour score, and not one of the league's own awards"),
  leagueId: z.string(),
  week: z.int(),
  date: z.iso.date(),
  game: z.int().nullable().describe("Null for a series"),
  score: z.int(),
});
export type Award = z.infer<typeof Award>;

const Trend = z.object({
  leagueId: z.string(),
  weeks: z.array(z.object({ week: z.int(), date: z.iso.date(), own: Pinfall, league: Pinfall })),
});
export type Trend = z.infer<typeof Trend>;

const OnLane = Statistics.pick({
  strikes: true,
  spares: true,
  singlePins: true,
  splits: true,
  firstBallAverage: true,
}).extend({ started: Totals.describe("The games whose first frame was on this lane, typed ones too") });

const Lanes = z.object({ left: OnLane, right: OnLane, gamesWithBalls: z.int() });
export type Lanes = z.infer<typeof Lanes>;

const Spares = z.object({
  gamesPinByPin: z.int(),
  leaves: z.array(Rate.extend({ pins: z.array(z.int()), split: z.boolean(), peers: Rate.nullable() })),
  peers: z
    .object({
      from: z.int(),
      to: z.int(),
      bowlers: z.int(),
      games: z.int(),
      spares: Rate,
      singlePins: Rate,
      splits: Rate,
    })
    .nullable()
    .describe("The centre's other bowlers who average between `from` and `to`"),
});
export type Spares = z.infer<typeof Spares>;

const Meetings = Bowler.extend({
  teammate: z.boolean(),
  games: z.int(),
  won: z.int(),
  lost: z.int(),
  tied: z.int(),
  pins: z.int(),
  theirPins: z.int(),
  lastMet: z.iso.date(),
});
export type Meetings = z.infer<typeof Meetings>;

const StudyFigures = Statistics.extend({
  gamesWithBalls: z.int().describe("The games that the rates rest on"),
  bests: z.object({
    game: Best.nullable(),
    series: z.array(Best).describe("One for each length of series, the commonest first"),
    strikes: Best.nullable().describe("In a row, within one game"),
  }),
  awards: z.array(Award).describe("The latest first"),
  byLeague: z.array(InLeague),
  bySeason: z.array(Totals.extend({ season: z.int(), highGame: z.int().nullable() })),
  byGame: z.array(Totals).describe("Game 1, game 2 and so on, over whole series"),
  trend: Trend.nullable().describe("In the league of the latest league game"),
  lanes: Lanes.nullable(),
  spareShooting: Spares.nullable(),
  headToHead: z.array(Meetings),
});
export type StudyFigures = z.infer<typeof StudyFigures>;

export const Study = Bowler.extend({
  discipline: DisciplineName.nullable().describe("The one asked for, or else the one with the most games"),
  disciplines: z.array(DisciplineName).describe("All that the bowler has games in"),
  leagues: z.array(LeagueBowledIn).describe("All that the bowler has games in, in this discipline"),
  seasons: z.array(z.int()).describe("Likewise"),
  figures: StudyFigures.nullable().describe("Null when no game passes the filter"),
});
export type Study = z.infer<typeof Study>;
