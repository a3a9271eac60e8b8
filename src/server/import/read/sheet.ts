// One sheet as it is understood: its columns, and where the week, the team and the bowler come from if not from those.
import { numbersTo } from "../../../competition/lists.js";
import type { Supplied } from "../../../protocol/files/choices.js";
import type { Field, FileKind } from "../../../protocol/files/columns.js";
import { isSubstitutes } from "../../../protocol/files/reserved.js";
import { teamBannersOf, weekBannersOf, type TeamBanner } from "./banners.js";
import type { Choices } from "./choices.js";
import type { Directory } from "./directory.js";
import { CHOSEN, gameNumberOf, splitWeek, type WeekLabel } from "./headings.js";
import { sampleOf, type Layout } from "./layout.js";
import { areScores } from "./numbers.js";
import { groupsOf, type Group } from "./wide.js";

export interface SheetContext {
  kind: FileKind;
  directory: Directory;
  /** The highest game there can be. */
  best: number;
  /** Of a match and a lineup, if a league says, or of a stage and an entry. */
  games?: number;
  teamSize?: number;
}

export interface Supply {
  what: Supplied;
  /** Null when it is missing. */
  from: "choice" | "tab" | "rows" | "roster" | null;
  /** What every row takes, unless a banner says otherwise. */
  cells: Partial<Record<Field, string>>;
}

export interface Sheet extends Layout {
  groups: Group[];
  fields: Set<Field>;
  supplies: Supply[];
  weekBanners: Map<number, WeekLabel>;
  teamBanners: Map<number, TeamBanner>;
  /** Why it cannot be read, if it cannot. */
  lack: string | null;
  /** How much had to be inferred to read it: 0 for nothing. */
  doubt: number;
}

const namesBowlers = (fields: Set<Field>): boolean =>
  fields.has("bowler") || (fields.has("first name") && fields.has("last name"));

export const gamesIn = (fields: Set<Field>): number[] => [...fields].map(gameNumberOf).filter(Boolean);

const MISSING: Record<Supplied, string> = {
  bowler: 'No column is headed "bowler" or "name". Say which column has the names, or whose sheet it is.',
  week: 'No column is headed "week" or "date". Say which week it is.',
  team: 'No column is headed "team". Say which column has the teams, or which team it is.',
};

const NOT_A_ROSTER = "These are weekly scores, not a roster.";

const UNMARKED =
  "The games are there more than once. If each group is a week, say which the first is. If not, leave the others out.";

function lackOfGames(fields: Set<Field>): string | null {
  const games = gamesIn(fields);
  if (games.length === 0 && fields.has("score")) return null;
  if (games.length === 0 && fields.has("series")) {
    return 'There are series totals but no games. Points go game by game, so add "game 1", "game 2" and so on.';
  }
  const gap = numbersTo(games.length || 1).find((n) => !games.includes(n));
  return gap ? `No column is headed "game ${gap}".` : null;
}

class Supplier {
  weekBanners = new Map<number, WeekLabel>();
  teamBanners = new Map<number, TeamBanner>();
  /** Set when the tab and the titles name different weeks. */
  conflict: string | null = null;

  constructor(
    private readonly layout: Layout,
    private readonly choices: Choices,
    private readonly context: SheetContext,
  ) {}

  private get directory(): Directory {
    return this.context.directory;
  }

  /** What the secretary said, or else the tab's name if told that tabs are named so. */
  private chosen(what: Supplied): Supply | null {
    const { grid } = this.layout;
    const said = this.choices.supplied(grid, what, this.directory);
    if (said) return { what, from: "choice", cells: { [what]: said } };
    const tab = what === "week" ? /\d+/.exec(grid.name)?.[0] : grid.name.trim();
    return this.choices.tabGives(grid) === what && tab ? { what, from: "choice", cells: { [what]: tab } } : null;
  }

  private get tab(): string {
    return this.choices.tabGives(this.layout.grid) === "none" ? "" : this.layout.grid.name.trim();
  }

  bowler(): Supply {
    const cells = { bowler: this.tab };
    const found = this.directory.member(this.tab) && { what: "bowler" as const, from: "tab" as const, cells };
    return this.chosen("bowler") ?? found ?? { what: "bowler", from: null, cells: {} };
  }

  /** A tab's bare number is a week only where it cannot be a team. */
  week(hasTeams: boolean): Supply {
    const { grid, body } = this.layout;
    const { banners, inTitles } = weekBannersOf(this.layout);
    const inBody = [...banners].filter(([row]) => row >= (body[0]?.number ?? 0));
    const chosen = this.chosen("week");
    const onTab = splitWeek(hasTeams && /^\d\d?$/.test(this.tab) ? `week ${this.tab}` : this.tab)?.label;
    const tabSays = inBody.length === 0 && (chosen?.cells.week ?? onTab?.week);
    const named = new Set([...(tabSays ? [String(Number(tabSays))] : []), ...inTitles]);
    if (named.size > 1 && !this.choices.supplied(grid, "week", this.directory)) {
      this.conflict = `The ${tabSays ? "tab and the " : ""}titles speak of weeks ${[...named].join(" and ")}. Say which week it is.`;
      return { what: "week", from: null, cells: {} };
    }
    this.weekBanners = chosen ? new Map(inBody) : banners;
    return chosen ?? { what: "week", from: banners.size > 0 ? "rows" : onTab ? "tab" : null, cells: { ...onTab } };
  }

  team(hasWeeks: boolean): Supply {
    const { kind, teamSize } = this.context;
    const chosen = this.chosen("team");
    if (chosen) return chosen;
    this.teamBanners = teamBannersOf(this.layout, this.directory, teamSize);
    if (this.teamBanners.size > 0) return { what: "team", from: "rows", cells: {} };
    const isNamed = this.directory.team(this.tab) && (hasWeeks || !/^\d+$/.test(this.tab));
    if (isNamed || (kind === "roster" && isSubstitutes(this.tab))) {
      return { what: "team", from: "tab", cells: { team: this.tab } };
    }
    const hasRoster = kind === "scores" && this.directory.bowlers.some(({ team }) => team);
    return { what: "team", from: hasRoster ? "roster" : null, cells: {} };
  }
}

function doubtOf(kind: FileKind, { grid, columns, fields, supplies, groups }: Omit<Sheet, "lack" | "doubt">): number {
  const isInferred = supplies.some(({ from }) => from !== "choice");
  if (kind === "roster") {
    const isOfWeeks = splitWeek(grid.name) !== null || columns.filter(({ field }) => field === "game 1").length > 1;
    return Number(isOfWeeks && gamesIn(fields).length > 0) + Number(isInferred);
  }
  // A column for each week and no word of games may as well be the dues.
  if (groups.some(({ columns: [first] }) => splitWeek(first!.heading)?.rest === "")) return 3;
  if (supplies.some(({ from }) => from === "roster")) return 2;
  return Number(groups.length > 0 || gamesIn(fields).length === 0 || isInferred);
}

function lackOfEntries(layout: Layout, fields: Set<Field>, teamSize: number | undefined): string | null {
  if (!namesBowlers(fields)) return 'No column is headed "bowler" or "name". Say which column has the names.';
  if (teamSize !== 1 && !(["entry", "team", "team number"] as const).some((field) => fields.has(field)))
    return 'No column is headed "entry" or "team". Say which column tells who bowls with whom.';
  if (gamesIn(fields).length > 0) return lackOfGames(fields);
  // Otherwise the entries would come in, and their scores would not.
  const unread = layout.columns.filter(({ field, rank }) => !field && rank !== CHOSEN);
  const hasScores =
    fields.has("score") ||
    fields.has("series") ||
    unread.filter((column) => areScores(sampleOf(layout, column))).length > 1;
  return hasScores
    ? 'There seem to be scores, but no column is headed "game 1". Say which columns are the games, or leave them out.'
    : null;
}

/** A tournament's file has no weeks, and its columns must say everything. */
function sheetOfEntries(layout: Layout, fields: Set<Field>, { teamSize }: SheetContext): Sheet {
  const lack = lackOfEntries(layout, fields, teamSize);
  const doubt = Number(gamesIn(fields).length === 0);
  return { ...layout, fields, lack, doubt, groups: [], supplies: [], weekBanners: new Map(), teamBanners: new Map() };
}

export function sheetOf(layout: Layout, choices: Choices, context: SheetContext): Sheet {
  const { kind } = context;
  const groups = kind === "scores" ? groupsOf(layout, choices) : [];
  const fields = new Set(layout.columns.flatMap(({ field }) => field ?? []));
  if (kind === "entries") return sheetOfEntries(layout, fields, context);
  const hasWeeks = fields.has("week") || fields.has("date") || groups.length > 0;
  const hasTeams = fields.has("team") || fields.has("team number");

  const supplier = new Supplier(layout, choices, context);
  const supplies = [
    ...(namesBowlers(fields) ? [] : [supplier.bowler()]),
    ...(hasWeeks || kind === "roster" ? [] : [supplier.week(hasTeams)]),
    ...(hasTeams ? [] : [supplier.team(hasWeeks || kind === "roster")]),
  ];
  const isUnmarked =
    groups.length > 0 && !groups.some(({ label }) => label) && !fields.has("week") && !fields.has("date");
  const [missing] = supplies.filter(({ from }) => from === null).map(({ what }) => what);
  const lacks = [
    missing === "bowler" && MISSING.bowler,
    kind === "scores" && lackOfGames(fields),
    kind === "roster" && hasWeeks && (gamesIn(fields).length > 0 || fields.has("game number")) && NOT_A_ROSTER,
    isUnmarked && UNMARKED,
    supplier.conflict,
    missing && MISSING[missing],
  ];
  const { weekBanners, teamBanners } = supplier;
  const sheet = { ...layout, groups, fields, supplies, weekBanners, teamBanners };
  return { ...sheet, lack: lacks.find(Boolean) || null, doubt: doubtOf(kind, sheet) };
}
