// A match's or a squad's sheet as the rows of a recap. Each row has a cell for each game, and then one for the series.
import type { Line, MatchScore, Sheet } from "../../../protocol/sheets/sheet.js";
import { pointsInWords } from "../../../protocol/sport.js";
import { linesOfSide, seriesOf } from "./reading.js";
import { gameText, tookPart } from "./result.js";
import { movesOf } from "./tournament.js";

export interface RecapRow {
  kind: "bowler" | "handicap" | "total";
  name: string;
  cells: { text: string; won?: boolean }[];
}

export interface RecapSide {
  team: string;
  /** Such as "3 points". Nothing where this sheet does not settle them. */
  points?: string;
  rows: RecapRow[];
}

type Side = MatchScore["sides"][number];

function bowlerRow(line: Line): RecapRow {
  const texts = [...line.games.map(gameText), String(seriesOf(line))];
  return { kind: "bowler", name: line.name, cells: texts.map((text) => ({ text })) };
}

function teamRows(side: Side, rival: Side | undefined, byTotal = false): RecapRow[] {
  const rivals = rival ? [...rival.totals, rival.series] : [];
  const cells = [...side.totals, side.series].map((total, column) => ({
    text: total > 0 ? String(total) : "–",
    won: total > (rivals[column] ?? Infinity) && (!byTotal || column === side.totals.length),
  }));
  const totalRow: RecapRow = { kind: "total", name: "Total", cells };

  const given = side.handicaps.map((handicap, game) => (side.totals[game] ? handicap : 0));
  if (!given.some(Boolean)) return [totalRow];
  const handicaps = [...given, given.reduce((sum, handicap) => sum + handicap)];
  return [{ kind: "handicap", name: "Handicap", cells: handicaps.map((pins) => ({ text: String(pins) })) }, totalRow];
}

/** A squad's sides have no names, so each goes by its lane: the next one, while that is news. */
function squadRecap(sheet: Sheet): RecapSide[] {
  const moves = sheet.status === "finished" ? movesOf(sheet) : [];
  return sheet.lanes.flatMap((lane, index) => {
    const rows = linesOfSide(sheet, index + 1).map(bowlerRow);
    const next = moves.find(({ side }) => side === index + 1)?.lane;
    return rows.length > 0 ? { team: next ? `Next on lane ${next}` : `Began on lane ${lane}`, rows } : [];
  });
}

export function recapOf(sheet: Sheet): RecapSide[] {
  if (!sheet.match) return squadRecap(sheet);
  const { sides, opponent, bankedOn, byTotal } = sheet.match;
  return sides.map((side, index) => {
    const { team, points } = side;
    const bowlers = linesOfSide(sheet, index + 1)
      .filter(tookPart)
      .map(bowlerRow);
    if (bankedOn) return { team, rows: bowlers };
    const rows = [...bowlers, ...teamRows(side, sides[1 - index], byTotal)];
    if (byTotal) return { team, rows };
    return { team, rows, points: opponent ? undefined : pointsInWords(points) };
  });
}
