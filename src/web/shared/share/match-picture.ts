import type { Match, MatchSide, TeamTotal } from "../../../protocol/leagues/match.js";
import type { Recap } from "../../../protocol/leagues/recap.js";
import { matchPath } from "../../../protocol/sharing/paths.js";
import { dotted, hasScore, matchHeadline, matchState } from "../../../protocol/sharing/words.js";
import { printPoints } from "../../../protocol/sport.js";
import { dateText, roundText } from "../sheet/reading.js";
import { recapText } from "../sheet/typed-match.js";
import type { Pen } from "./pen.js";
import { INNER, LEFT, RIGHT, type Picture } from "./picture.js";
import { heightOf, paintTable, type Row, type Table } from "./table.js";

const BANNER = 120;
const BANNER_GAP = 8;
const TABLE_GAP = 28;
const WIDEST_COLUMN = 124;
/** What the games may take of a row, however many there are. */
const GAMES_WIDTH = 600;

/** A team's total shows only once all of it is in. Part of one would read as a very bad game. */
function totalText({ forfeited, finished, total }: TeamTotal): string {
  if (forfeited) return "Forfeit";
  return finished ? `${total}` : "–";
}

function tableOf(side: MatchSide): Table {
  const totals = [...side.games, side.series];
  const width = Math.min(WIDEST_COLUMN, Math.floor(GAMES_WIDTH / side.games.length));
  const bowlers = side.lines.map(({ name, games, series }) => ({
    name,
    cells: [...games.map(recapText), games.some(Boolean) ? `${series}` : ""].map((text) => ({ text })),
  }));
  const handicaps = totals.map(({ finished, forfeited, handicap }) => (finished && !forfeited ? handicap : 0));
  const handicap: Row = {
    name: "Handicap",
    cells: handicaps.map((pins) => ({ text: `${pins || ""}` })),
    look: "quiet",
  };
  const cells = totals.map((total) => ({ text: totalText(total), lit: !!total.points }));
  return {
    title: side.team,
    columns: [
      ...side.games.map((_, index) => ({ title: `G${index + 1}`, width })),
      { title: "Series", width: WIDEST_COLUMN },
    ],
    rows: [...bowlers, ...(handicaps.some(Boolean) ? [handicap] : []), { name: "Total", cells, look: "strong" }],
  };
}

function paintBanner(pen: Pen, match: Match, index: number, top: number): void {
  const { team, points } = match.sides[index]!;
  const isAhead = match.sides.every((other, at) => at === index || other.points < points);
  const middle = top + BANNER / 2;
  pen.box({ x: LEFT, y: top, width: INNER, height: BANNER }, "raised");
  pen.box({ x: LEFT, y: top, width: 12, height: BANNER }, index === 0 ? "side-1" : "side-2");
  const colour = isAhead ? "maple" : "text";
  const score = hasScore(match) ? printPoints(points) : "";
  const taken = pen.text(score, RIGHT - 32, middle, { size: 104, face: "headline", colour, align: "right" });
  pen.text(team, LEFT + 36, middle, { size: 72, face: "headline", width: INNER - taken - 100 });
}

export function matchPicture({ match, league, leagueId }: Recap): Picture {
  const { sides } = match;
  const tables = sides.map(tableOf);
  const topOf = (table: number): number =>
    tables
      .slice(0, table)
      .reduce((y, above) => y + heightOf(above) + TABLE_GAP, sides.length * (BANNER + BANNER_GAP) + TABLE_GAP);
  const state = matchState(match);
  const isFinal = state === "Final";
  return {
    title: matchHeadline(match),
    path: matchPath(leagueId, match),
    occasion: dotted(league, roundText(match), sides.length === 1 && "Bye", isFinal && !match.occasion && state),
    date: dateText(match.date),
    caution: isFinal ? "" : state,
    names: sides.flatMap(({ team, lines }) => [team, ...lines.map(({ name }) => name)]),
    height: topOf(tables.length) - TABLE_GAP,
    paint(pen) {
      sides.forEach((_, index) => paintBanner(pen, match, index, 12 + index * (BANNER + BANNER_GAP)));
      tables.forEach((table, index) => paintTable(pen, table, topOf(index)));
    },
  };
}
