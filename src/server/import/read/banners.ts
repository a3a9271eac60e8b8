// Rows that name the week or the team of the rows under them.
import { isSubstitutes, isTotalsLabel } from "../../../protocol/files/reserved.js";
import type { Directory } from "./directory.js";
import { filledIn, type GridRow } from "./grid.js";
import { splitWeek, type WeekLabel } from "./headings.js";
import type { Layout } from "./layout.js";
import { numberIn } from "./numbers.js";

/** What is left of a row that repeats the headings, perhaps with a team's name among them. Null for any other row. */
export function besideHeadings({ headings }: Layout, { cells }: GridRow): string[] | null {
  const filled = filledIn(cells).length;
  const others = cells.filter((cell, at) => cell && !headings.some((heading) => heading.cells[at] === cell));
  return others.length === 0 || (others.length === 1 && filled > 2) ? others : null;
}

const ownCells = (layout: Layout, row: GridRow): string[] => besideHeadings(layout, row) ?? filledIn(row.cells);

/** `W40 Crew` is no week, and `Week 4 is position night` is a remark. */
function weekIn(cell: string): WeekLabel | undefined {
  const { label, rest = "" } = splitWeek(cell) ?? {};
  const isAbout = /^\(?(\d|of \d|(position round|results|scores|recap)\)?$)/i.test(rest) || splitWeek(rest)?.label.date;
  return !rest || (/^w(ee)?k/i.test(cell) && isAbout) ? label : undefined;
}

/** Not the weeks of "32 Week 26/27 season". */
const weeksInTitle = /\b(?:week|wk)\.?\s?#? ?(\d{1,2})\b(?![/-]\d)/gi;

/** The weeks that titles and banners name, by their rows, and all that the titles speak of. */
export function weekBannersOf(layout: Layout): { banners: Map<number, WeekLabel>; inTitles: string[] } {
  const banners = new Map<number, WeekLabel>();
  for (const row of layout.body) {
    const cells = ownCells(layout, row)
      .join("\t")
      .replace(/^(week|wk)\W?\t/i, "$1 ")
      .split("\t");
    const labels = cells.length > 3 || cells.some((cell) => numberIn(cell) !== null) ? [] : cells.map(weekIn);
    const isBanner = labels[0]?.week
      ? cells.slice(1).every((cell) => cell.length > 3)
      : labels[0] && labels.every(Boolean);
    if (isBanner) banners.set(row.number, labels.find((label) => label?.week) ?? labels[0]!);
  }
  // A title's date alone may be the day it was printed.
  const hasDates = [...banners.values()].some(({ date }) => date);
  const inTitles = new Set<string>();
  for (const { number, cells } of [...layout.titles, ...layout.headings.slice(0, -1)]) {
    const weeks = [...cells.join("\t").matchAll(weeksInTitle)].map(([, week]) => String(Number(week)));
    for (const week of weeks) inTitles.add(week);
    if (/^next\b|\bnext week/i.test(filledIn(cells).join(" "))) continue;
    const label = weeks[0] ? { week: weeks[0] } : hasDates && splitWeek(filledIn(cells).join(" "))?.label;
    if (label) banners.set(number, label);
  }
  return { banners, inTitles: [...inTitles] };
}

export interface TeamBanner {
  team: string;
  lane: string;
  /** A name with no figures may be a bowler's too. It is `likely` a team's where that makes teams of one size. */
  certainty: "sure" | "likely" | "unsure";
}

const lanes = /[\s(:,–—-]*\blanes? ?#?(\d+(?: ?[-–&/] ?\d+)?)(?: ?[):,–—-][\s):,–—-]*|$)/i;

/** The lanes of a row that says only `Lanes 3-4`, or an empty text for one such as `Wrens v Owls`. Null for any other. */
export function matchBannerIn(cells: string[]): string | null {
  const text = filledIn(cells).join(" ");
  if (filledIn(cells).length > 1) return null;
  return text.replace(lanes, "") === "" ? (lanes.exec(text)?.[1] ?? null) : / vs?\.? /.test(text) ? "" : null;
}

/** With no figures beside it, `Total Chaos` is a team. */
const isTotals = (text: string): boolean => isTotalsLabel(text) && !/^total (?!pins|points)/i.test(text);

/** `Team 3: Wrens`, `3 - Wrens` and `Lane 3: Wrens` are the Wrens. Null for a row that says more than that. */
function bannerIn(cells: string[]): { team: string; lane: string; isMarked: boolean } | null {
  const [text, ...more] = filledIn(cells.map((cell) => cell.replace(lanes, " ").trim()));
  if (
    !text ||
    more.length > 0 ||
    /^w(ee)?k\b/i.test(text) ||
    weekIn(text) ||
    isTotals(text) ||
    matchBannerIn([text]) !== null
  )
    return null;
  const team = text.replace(/^(team ?#?\d{0,3}|#?\d{1,3}) ?(:|[-–—.] ) ?(?=\S)/i, "");
  const lane = cells.map((cell) => lanes.exec(cell)?.[1]).find(Boolean) ?? "";
  return { team, lane, isMarked: lane !== "" || team !== text || /^team\b/i.test(text) };
}

/** Whether the teams between these rows would all be much the same size, and none short of a lineup. */
function isRegular(starts: number[], end: number, teamSize = 1): boolean {
  const sizes = starts.map((start, index) => (starts[index + 1] ?? end) - start - 1);
  const least = sizes.reduce((a, b) => Math.min(a, b), Infinity);
  return sizes.length > 1 && least >= teamSize && sizes.every((size) => size <= least + (least > 1 ? 1 : 0));
}

/** For a sheet with no column of teams, its teams by their rows. There are none unless one stands over the first bowler. */
export function teamBannersOf(layout: Layout, directory: Directory, teamSize?: number): Map<number, TeamBanner> {
  const { titles, body, columns } = layout;
  const nameAt = columns.filter(({ field }) => /^(bowler|first name|last name)$/.test(field ?? ""));
  const isAName = ({ cells }: GridRow): boolean => nameAt.some(({ index }) => cells[index]);
  const bannerOf = (row: GridRow | undefined): ReturnType<typeof bannerIn> =>
    bannerIn(row ? ownCells(layout, row) : []);
  const isKnown = (row: GridRow): boolean => {
    const { team = "" } = bannerOf(row) ?? {};
    return isSubstitutes(team) || directory.team(team) !== undefined;
  };

  const filled = body.filter((row) => ownCells(layout, row).length > 0 && matchBannerIn(row.cells) === null);
  const overHeadings = new Set(body.filter((_, at) => body[at + 1] && ownCells(layout, body[at + 1]!).length === 0));
  const title = titles.at(-1);
  const hasTitle = bannerOf(title) && !bannerOf(filled[0]) && (isKnown(title!) || overHeadings.size > 0);
  const rows = hasTitle ? [title!, ...filled] : filled;
  const firstBowler = rows.findIndex((row) => isAName(row) && !bannerOf(row));
  const lastBowler = rows.findLastIndex(isAName);
  const starts = [...rows.keys()].filter((at) => {
    const banner = at < lastBowler && bannerOf(rows[at]);
    return banner && (isKnown(rows[at]!) || !directory.member(banner.team));
  });
  if (starts.length === 0 || (starts[0]! >= firstBowler && !isKnown(rows[starts[0]!]!))) return new Map();

  const subs = starts.find((at) => isSubstitutes(bannerOf(rows[at])!.team)) ?? lastBowler + 1;
  const regular = isRegular(
    starts.filter((at) => at < subs),
    subs,
    teamSize,
  );
  return new Map(
    starts.map((at, index) => {
      const row = rows[at]!;
      const { team, lane, isMarked } = bannerOf(row)!;
      const isSure = index === 0 || isMarked || isKnown(row) || !isAName(row) || overHeadings.has(row);
      const bySize = teamSize ? "sure" : "likely";
      return [row.number, { team, lane, certainty: isSure ? "sure" : regular && at < subs ? bySize : "unsure" }];
    }),
  );
}
