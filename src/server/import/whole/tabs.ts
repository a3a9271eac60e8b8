// The tabs of a whole league's workbook, and what each cell of them may hold.
import { z } from "zod";
import { knockoutFormats } from "../../../competition/knockout.js";
import { MAX_GAMES_PER_MATCH, MAX_TEAMS, MAX_WEEKS, weekKinds } from "../../../league/season/season.js";
import { DisciplineName, Id, LaneNumber, Name, typedText } from "../../../protocol/fields.js";
import { nameInCell } from "../../../protocol/files/reserved.js";
import { Carried } from "../../../protocol/leagues/league.js";
import { Email, MemberNumber } from "../../../protocol/leagues/reports.js";
import {
  LeagueSettings,
  MemberEdit,
  NewAdjustment,
  NewLeague,
  OverrideEdit,
} from "../../../protocol/leagues/requests.js";
import { LeagueDate, StartTime, WeekNumber } from "../../../protocol/leagues/rules.js";
import { FRAMES } from "../../../scoring/discipline.js";
import { WORKBOOK_MARK } from "../../export/whole-league.js";
import type { Grid } from "../read/grid.js";

export const isWholeLeague = (grids: Grid[]): boolean =>
  grids.some(({ name, rows }) => name === "League" && rows.some(({ cells }) => cells[0] === WORKBOOK_MARK));

/** JSON where it is that, and else the text itself. */
export function valueIn(text: unknown): unknown {
  try {
    return JSON.parse(text as string);
  } catch {
    return text;
  }
}

const json = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> => z.preprocess(valueIn, schema);

const list = <Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> =>
  z.preprocess((text) => String(text ?? "").match(/\S+/g) ?? [], z.array(item).max(most));

const Flag = z.stringbool().default(false);
const Week = json(WeekNumber);
const Count = json(z.int().min(0).max(1_000_000));
const Slot = z.int().min(1).max(100);
const Named = z.string().transform(nameInCell).pipe(Name);
const Reason = NewAdjustment.shape.reason;
const Teams = z.array(Named).max(2 * MAX_TEAMS);
const who = { bowler: Named, "bowler id": Id.optional() };

export const Settings = z.object({
  [WORKBOOK_MARK]: Count,
  name: Name,
  discipline: DisciplineName,
  "team size": json(NewLeague.shape.teamSize),
  games: json(NewLeague.shape.gamesPerMatch),
  "start time": StartTime.optional(),
  "first lane": json(LaneNumber),
  "first week": Week,
  "first night": LeagueDate,
  "every weeks": json(NewLeague.shape.everyWeeks),
  holidays: list(LeagueDate, 200),
  "double-headers": list(LeagueDate, 200),
  places: json(
    z
      .int()
      .min(0)
      .max(2 * MAX_TEAMS)
      .multipleOf(2),
  ),
  officers: LeagueSettings.shape.officers,
  certification: LeagueSettings.shape.certification,
  note: LeagueSettings.shape.note,
  locked: Flag,
});

const Stake = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("play-off"), format: z.enum(knockoutFormats), teams: Teams, round: Slot }),
  z.object({ kind: z.literal("roll-off"), teams: Teams, week: WeekNumber }),
]);

const GameDetails = z.strictObject({
  slot: Slot.optional(),
  date: LeagueDate.optional(),
  relief: z.object({ bowlerId: Id.nullable(), frames: z.int().min(1).max(FRAMES) }).optional(),
  onLanes: z.boolean().optional(),
});

const games = Array.from({ length: MAX_GAMES_PER_MATCH }, (_, index) => [`game ${index + 1}`, z.string().optional()]);

export const tabs = {
  League: z.object({ setting: z.string(), value: z.string().optional() }),
  Rules: z.object({ rule: z.string().regex(/^\w+(\.\w+)?$/, "That is not a rule."), value: z.string() }),
  Weeks: z.object({
    week: Week,
    date: LeagueDate,
    kind: z.enum([...weekKinds, "position round"]).optional(),
    discipline: DisciplineName.optional(),
  }),
  Teams: z.object({
    number: json(z.int().min(1).max(999)),
    team: Named,
    division: typedText(40).optional(),
    place: json(
      z
        .int()
        .min(1)
        .max(2 * MAX_TEAMS),
    ).optional(),
    "from week": Week.default(1),
    "withdrawn from": json(
      z
        .int()
        .min(1)
        .max(MAX_WEEKS + 1),
    ).optional(),
    "weeks away": list(Week, MAX_WEEKS),
    replaces: Named.optional(),
    "points from": Named.optional(),
    carried: json(Carried).optional(),
  }),
  Bowlers: z.object({
    team: Named.optional(),
    ...who,
    "entering average": json(MemberEdit.shape.enteringAverage).optional(),
    "carried pins": json(MemberEdit.shape.carriedPins).optional(),
    "carried games": json(MemberEdit.shape.carriedGames).optional(),
    group: Name.optional(),
    position: Count.optional(),
    "from week": Week.optional(),
    "earlier teams": json(z.array(z.tuple([WeekNumber, Named.nullable(), z.int()])).max(MAX_WEEKS)).default([]),
    "member number": MemberNumber.optional(),
    email: Email.optional(),
    "full name": Named.optional(),
  }),
  Matches: z.object({
    week: Week,
    match: Count,
    lanes: list(json(z.int().min(1).max(999)), 2),
    team: Named,
    date: LeagueDate.optional(),
    postponed: Flag,
    "team date": LeagueDate.optional(),
    "forfeited games": list(json(z.int().min(1).max(MAX_GAMES_PER_MATCH)), MAX_GAMES_PER_MATCH),
    "forfeit reason": Reason.optional(),
    partners: json(z.array(Id.nullable()).max(10)).optional(),
    stake: json(Stake).optional(),
  }),
  Scores: z.object({
    week: Week,
    team: Named,
    slot: json(Slot),
    ...who,
    ...(Object.fromEntries(games) as Record<`game ${1 | 2}`, z.ZodOptional<z.ZodString>>),
    "bowled on": LeagueDate.optional(),
    "game details": json(z.array(GameDetails.nullable()).max(MAX_GAMES_PER_MATCH)).default([]),
  }),
  Overrides: z.object({
    week: Week,
    ...who,
    average: json(OverrideEdit.shape.average).optional(),
    handicap: json(OverrideEdit.shape.handicap).optional(),
  }),
  Adjustments: z.object({ week: Week, team: Named, points: json(NewAdjustment.shape.points), reason: Reason }),
  "Roll-offs": z.object({ week: Week, scope: z.enum(["part", "season"]), teams: json(Teams) }),
};
