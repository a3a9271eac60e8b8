// A season as a tree, with a place for each thing that can be changed by itself. Patches of it are stored, so a change
// to this shape must be made to old ones as they are read. It holds no bowler's name, so that a name can be erased in one place.
import type { Score } from "../../competition/score.js";
import { newSide } from "../schedule/pairing.js";
import { withUnsetRules } from "../season/resolve-rules.js";
import { NO_LETTERHEAD } from "../season/season.js";
import type {
  Adjustment,
  Calendar,
  Match,
  Member,
  Override,
  RollOff,
  ScoreLine,
  Season,
  Side,
  Signature,
  Team,
  Week,
} from "../season/season.js";
import { isSame, patchOf, type Patch } from "./patch.js";

type By<Part> = Record<string, Part>;

/** A list of one is a leaf, so what is in it changes as a whole. */
type Whole<Part> = [Part];

type LineTree = Omit<ScoreLine, "games"> & { games: By<Whole<Score> | null> };

type SideTree = {
  date?: string;
  linedUp?: boolean;
  partners?: Side["partners"];
  signature?: Whole<Signature>;
  forfeit?: Whole<NonNullable<Side["forfeit"]>>;
  order: string[];
  lines: By<LineTree>;
};

type MatchTree = Omit<Match, "sides" | "stake"> & {
  stake?: Whole<NonNullable<Match["stake"]>>;
  order: string[];
  sides: By<SideTree>;
};

export type SeasonTree = {
  settings: Pick<
    Season,
    "name" | "discipline" | "teamSize" | "gamesPerMatch" | "startTime" | "firstLane" | "firstWeek" | "locked" | "places"
  >;
  rules: Season["rules"];
  /** With the number of weeks, since their dates follow from both. */
  calendar: Whole<Calendar & { weeks: number }>;
  weeks: By<Week>;
  teams: By<Team>;
  members: By<Omit<Member, "name">>;
  matches: By<MatchTree>;
  overrides: By<Whole<Override>>;
  adjustments: By<Whole<Adjustment>>;
  rollOffs: By<Whole<RollOff>>;
};

function by<Row, Part>(
  rows: Row[],
  keyOf: (row: Row, index: number) => string | number,
  partOf: (row: Row) => Part,
): By<Part> {
  return Object.fromEntries(rows.map((row, index) => [keyOf(row, index), partOf(row)]));
}

const whole = <Part>(part: Part): Whole<Part> => [part];

export function treeOf(season: Season): SeasonTree {
  const {
    id,
    version,
    rules,
    calendar,
    weeks,
    teams,
    members,
    matches,
    overrides,
    adjustments,
    rollOffs,
    ...settings
  } = season;
  const idOf = (row: { id: string }): string => row.id;
  return {
    settings,
    rules,
    calendar: [{ ...calendar, weeks: weeks.length }],
    weeks: Object.fromEntries(weeks.map((week) => [week.number, week])),
    teams: by(teams, idOf, (team) => team),
    members: by(members, idOf, ({ name, ...member }) => member),
    matches: by(matches, idOf, matchTree),
    overrides: by(overrides, ({ week, bowlerId }) => `${week} ${bowlerId}`, whole),
    adjustments: by(adjustments, idOf, whole),
    rollOffs: by(rollOffs, ({ week, scope }) => `${week} ${scope}`, whole),
  };
}

function matchTree({ sides, stake, ...match }: Match): MatchTree {
  const order = sides.map(({ teamId }) => teamId);
  return { ...match, stake: stake && whole(stake), order, sides: by(sides, ({ teamId }) => teamId, sideTree) };
}

function sideTree({ date, forfeit, linedUp, partners, signature, lines }: Side): SideTree {
  const order = lines.map(({ bowlerId }, index) => bowlerId ?? `vacant ${index}`);
  const facts = {
    date,
    forfeit: forfeit && whole(forfeit),
    linedUp,
    partners,
    signature: signature && whole(signature),
  };
  return { ...facts, order, lines: by(lines, (_, index) => order[index]!, lineTree) };
}

function lineTree({ games, ...line }: ScoreLine): LineTree {
  // The running total of a game in play moves with the balls, and is no change to the league.
  const kept = (score: Score | null): Whole<Score> | null => score && [score.pending ? { ...score, pins: 0 } : score];
  return { ...line, games: by(games, (_, game) => game, kept) };
}

/** The reverse of `treeOf`. `now` is the season as it stands, whose sides' versions must only rise. */
export function seasonOfTree(
  tree: SeasonTree,
  now: Pick<Season, "id" | "version" | "matches">,
  nameOf: (bowlerId: string) => string,
): Season {
  const { weeks: _, ...calendar } = tree.calendar[0];
  const matchesNow = new Map(now.matches.map((match) => [match.id, match]));
  return {
    id: now.id,
    version: now.version,
    // A tree that was stored before a setting existed lacks it.
    ...NO_LETTERHEAD,
    ...tree.settings,
    rules: withUnsetRules(tree.rules),
    calendar,
    weeks: Object.values(tree.weeks),
    teams: Object.values(tree.teams),
    members: Object.values(tree.members).map((member) => ({ ...member, name: nameOf(member.id) })),
    matches: Object.values(tree.matches).map((match) => matchOfTree(match, matchesNow.get(match.id))),
    overrides: Object.values(tree.overrides).flat(),
    adjustments: Object.values(tree.adjustments).flat(),
    rollOffs: Object.values(tree.rollOffs).flat(),
  };
}

function matchOfTree(tree: MatchTree, now: Match | undefined): Match {
  if (now && isSame(matchTree(now), tree)) return now;
  const { order, sides, stake, ...match } = tree;
  const sideNow = (teamId: string): Side | undefined => now?.sides.find((side) => side.teamId === teamId);
  return {
    ...match,
    ...(stake && { stake: stake[0] }),
    sides: order.map((teamId) => sideOfTree(teamId, sides[teamId]!, sideNow(teamId))),
  };
}

function sideOfTree(teamId: string, tree: SideTree, now: Side = newSide(teamId)): Side {
  const { date, forfeit, linedUp, partners, signature, order } = tree;
  const lines = order.map((key) => {
    const { games, ...line } = tree.lines[key]!;
    return { ...line, games: Object.values(games).map((score) => score?.[0] ?? null) };
  });
  const version = isSame(sideTree(now).lines, tree.lines) ? now.version : now.version + 1;
  return {
    teamId,
    version,
    lines,
    ...(date && { date }),
    ...(linedUp && { linedUp }),
    ...(partners && { partners }),
    ...(signature && { signature: signature[0] }),
    ...(forfeit && { forfeit: forfeit[0] }),
  };
}

export function patchBetween(before: Season, after: Season): Patch {
  const withoutShared = (season: Season, other: Season): SeasonTree => {
    const shared = new Set(other.matches);
    return treeOf({ ...season, matches: season.matches.filter((match) => !shared.has(match)) });
  };
  return patchOf(withoutShared(before, after), withoutShared(after, before));
}
