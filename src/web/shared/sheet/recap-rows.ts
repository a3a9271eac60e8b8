// A match's sheet as the rows of a recap. Each row has a cell for each game, and then one for the series.
import type { Line, MatchScore, Sheet } from "../../../protocol/sheets/sheet.js";
import { linesOfSide, pointsText, seriesOf } from "./reading.js";
import { gameText, tookPart } from "./result.js";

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

function teamRows(side: Side, rival: Side | undefined): RecapRow[] {
  const rivals = rival ? [...rival.totals, rival.series] : [];
  const cells = [...side.totals, side.series].map((total, column) => ({
    text: total > 0 ? String(total) : "–",
    won: total > (rivals[column] ?? Infinity),
  }));
  const totalRow: RecapRow = { kind: "total", name: "Total", cells };

  const given = side.handicaps.map((handicap, game) => (side.totals[game] ? handicap : 0));
  if (!given.some(Boolean)) return [totalRow];
  const handicaps = [...given, given.reduce((sum, handicap) => sum + handicap)];
  return [{ kind: "handicap", name: "Handicap", cells: handicaps.map((pins) => ({ text: String(pins) })) }, totalRow];
}

export function recapOf(sheet: Sheet, { sides, opponent, bankedOn }: MatchScore): RecapSide[] {
  return sides.map((side, index) => {
    const { team, points } = side;
    const bowlers = linesOfSide(sheet, index + 1)
      .filter(tookPart)
      .map(bowlerRow);
    if (bankedOn) return { team, rows: bowlers };
    const rows = [...bowlers, ...teamRows(side, sides[1 - index])];
    return { team, rows, points: opponent ? undefined : `${pointsText(points)} ${points === 1 ? "point" : "points"}` };
  });
}
