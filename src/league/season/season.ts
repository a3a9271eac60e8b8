import type { KnockoutFormat } from "../../competition/knockout.js";
import type { Score } from "../../competition/score.js";
import type { DisciplineName } from "../../scoring/discipline.js";
import { refuse } from "../../scoring/refusal.js";
import type { Rules } from "./rules.js";

export const MAX_TEAM_SIZE = 8;
export const MAX_TEAMS = 64;
export const MAX_WEEKS = 60;
export const MAX_GAMES_PER_MATCH = 10;
export const MAX_MEMBERS = 2000;
export const MAX_GROUPS = 12;
export const MAX_LANES = 200;

/** When a league usually bowls. A week whose date is not its usual night has been moved. */
export interface Calendar {
  /** The first league night, which gives the day of the week. */
  firstNight: string;
  everyWeeks: number;
  /** League nights that are not bowled, earliest first. */
  holidays: string[];
  /** League nights on which two weeks are bowled, earliest first. Left out when there are none. */
  doubleHeaders?: string[];
}

/** Weeks that are outside the rotation, and add nothing to the standings. */
export const weekKinds = ["play-off", "roll-off", "fun"] as const;

export type WeekKind = (typeof weekKinds)[number];

export interface Week {
  number: number;
  /** As `2026-09-01`, like every date of a league. */
  date: string;
  /** A position round has no matches until the secretary confirms its pairings. */
  positionRound: boolean;
  /** Left out for an ordinary week. */
  kind?: WeekKind;
  /** Set when a fun night is not of the league's own. */
  discipline?: DisciplineName;
}

/** What a team had before the league moved here. */
export interface Carried {
  won: number;
  lost: number;
  unearned: number;
  scratchPins: number;
  handicapPins: number;
}

export interface Team {
  id: string;
  /** What the league calls it by, from 1. */
  number: number;
  /** Its place in the rotation, from 1. Null once that has been drawn without it. */
  place: number | null;
  name: string;
  fromWeek: number;
  /** The first week that it does not bowl. */
  withdrawnFrom: number | null;
  /** Weeks that it missed before coming back, or between a week that it made up and its joining. */
  weeksAway: number[];
  /** The withdrawn team that it took over from. */
  replaces: string | null;
  /** A withdrawn team whose points and pins it took over. */
  pointsFrom: string | null;
  carried: Carried | null;
  division?: string;
}

/** Where a bowler belongs from one week on. With no team they are a substitute. */
export interface Spell {
  fromWeek: number;
  teamId: string | null;
  /** Sorts the team's roster. */
  position: number;
}

/** A bowler in this league. */
export interface Member {
  /** The bowler's id. */
  id: string;
  name: string;
  enteringAverage: number | null;
  carriedPins: number;
  carriedGames: number;
  group: string | null;
  /** Earliest first. Before the first, and with none, the bowler is a substitute. */
  spells: Spell[];
}

export interface ScoreLine {
  /** Null for a vacancy. */
  bowlerId: string | null;
  /** The place in the lineup in its first game, from 1. A substitute shares the slot of the bowler replaced. */
  slot: number;
  /** One entry for each game of a match. Null is not bowled. */
  games: (Score | null)[];
  /** Set when this bowler bowled early or late. */
  date?: string;
  /** For each game that has no score yet, the slot that the bowler was picked for and would not otherwise have. */
  picks?: (number | null)[];
}

export interface Signature {
  /** The state of the match's scores that the captain signed. */
  of: string;
  /** It was the last that the recap needed. */
  seals: boolean;
}

export interface Side {
  teamId: string;
  /** Rises when `lines` change. */
  version: number;
  lines: ScoreLine[];
  /** Set when this team bowled early or late. */
  date?: string;
  /** Games that the secretary has declared forfeited. */
  forfeit?: { games: number[]; reason: string };
  /** The lineup was set before the match was started, so it outlasts a false start. */
  linedUp?: boolean;
  signature?: Signature;
  /** Where a team bowls one line, those who follow that line's bowler, in order. Null is a vacancy. Left out, the roster's. */
  partners?: (string | null)[];
}

/** What a match outside the standings is for. These are facts: a later correction flags them, and never redraws them. */
export type Stake =
  | {
      kind: "play-off";
      format: KnockoutFormat;
      /** Every team in the play-offs, by seed. */ teamIds: string[];
      round: number;
    }
  | { kind: "roll-off"; /** Those who were level for first place after `week`. */ teamIds: string[]; week: number };

export interface Match {
  id: string;
  week: number;
  /** The pair, left lane first. Empty when nobody has said. */
  lanes: number[];
  sheetId: string | null;
  /** The team that starts on the left lane first. A bye has one side. */
  sides: Side[];
  /** Set when the match is bowled early or late. */
  date?: string;
  /** Put off, with no new date yet. */
  postponed?: boolean;
  /** Without one, a match in a week of play-offs or roll-offs is for fun. */
  stake?: Stake;
}

/** The secretary's figure for one bowler in one week. */
export interface Override {
  week: number;
  bowlerId: string;
  average: number | null;
  handicap: number | null;
}

export interface Adjustment {
  id: string;
  week: number;
  teamId: string;
  /** Points given, or taken when negative. */
  points: number;
  reason: string;
}

export interface RollOff {
  /** The week whose standings it settles. */
  week: number;
  /** In a split season, whether it settles that week's part or the whole year. */
  scope: "part" | "season";
  /** In finishing order. */
  teamIds: string[];
}

/** All that is entered about a league. Every figure follows from it. It is never changed in place. */
export interface Season {
  id: string;
  version: number;
  name: string;
  discipline: DisciplineName;
  teamSize: number;
  gamesPerMatch: number;
  rules: Rules;
  /** As `19:00`, in the centre's own time. */
  startTime: string | null;
  firstLane: number;
  /** Above 1 when the league moved here in mid-season. */
  firstWeek: number;
  locked: boolean;
  /** These three are printed on the standing sheet, as they were typed. */
  officers: string;
  certification: string;
  note: string;
  calendar: Calendar;
  /** How many places the rotation has. It is even, and one may be the bye. */
  places: number;
  /** Every week from 1, in order. */
  weeks: Week[];
  teams: Team[];
  members: Member[];
  matches: Match[];
  overrides: Override[];
  adjustments: Adjustment[];
  rollOffs: RollOff[];
}

export const NO_LETTERHEAD = { officers: "", certification: "", note: "" };

type Essentials = Pick<Season, "discipline" | "teamSize" | "gamesPerMatch" | "rules" | "calendar" | "weeks">;

export function newSeason(given: Essentials & Partial<Season>): Season {
  const settings = {
    id: "",
    version: 1,
    name: "",
    startTime: null,
    firstLane: 1,
    firstWeek: 1,
    locked: false,
    places: 0,
    ...NO_LETTERHEAD,
  };
  return { ...settings, teams: [], members: [], matches: [], overrides: [], adjustments: [], rollOffs: [], ...given };
}

export function newTeam(given: Pick<Team, "id" | "number" | "name"> & Partial<Team>): Team {
  return {
    place: null,
    fromWeek: 1,
    withdrawnFrom: null,
    weeksAway: [],
    replaces: null,
    pointsFrom: null,
    carried: null,
    ...given,
  };
}

export function newMember(given: Pick<Member, "id" | "name"> & Partial<Member>): Member {
  return { enteringAverage: null, carriedPins: 0, carriedGames: 0, group: null, spells: [], ...given };
}

export function teamOf(season: Season, id: string): Team {
  return season.teams.find((team) => team.id === id) ?? refuse("unknown_team", "That team is not in this league.");
}

export function withTeam(season: Season, team: Team): Season {
  return { ...season, teams: season.teams.map((old) => (old.id === team.id ? team : old)) };
}

export function spellIn(member: Member, week: number): Spell | undefined {
  return member.spells.findLast((spell) => spell.fromWeek <= week);
}

export const hasWithdrawn = (team: Team, week: number): boolean =>
  team.withdrawnFrom !== null && team.withdrawnFrom <= week;

export const bowlsIn = (team: Team, week: number): boolean =>
  team.fromWeek <= week && !hasWithdrawn(team, week) && !team.weeksAway.includes(week);

export const hasScores = (side: Side): boolean => side.lines.some((line) => line.games.some((score) => score !== null));

/** Whether a match has games still to be finished on a sheet. */
export const isOnLanes = (match: Match): boolean =>
  match.sides.some((side) => side.lines.some((line) => line.games.some((score) => score?.pending)));
