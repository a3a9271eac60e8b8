import type { League } from "../../../protocol/leagues/league.js";
import type { Standings, TeamStanding } from "../../../protocol/leagues/standings.js";
import { standingsCaution, standingsHeadline } from "../../../protocol/sharing/words.js";
import { printPoints } from "../../../protocol/sport.js";
import { dateText, placeText } from "../sheet/reading.js";
import { tablesOf } from "../ui/divisions.js";
import { INNER, LEFT, type Picture } from "./picture.js";
import { heightOf, paintTable, type Row, type Table } from "./table.js";

const HEADING = 112;
const TABLE_GAP = 24;

export function standingsPicture(league: League, standings: Standings): Picture {
  const withHandicap = league.rules.tieBreak === "handicap";
  const isBegun = standings.teams.some(({ won }) => won > 0);

  function rowOf(team: TeamStanding): Row {
    const leads = isBegun && team.place === 1;
    const pins = withHandicap ? team.handicapPins : team.scratchPins;
    return {
      place: placeText(team),
      name: team.withdrawn ? `${team.name} (withdrawn)` : team.name,
      cells: [
        { text: printPoints(team.won), lit: leads },
        { text: printPoints(team.lost) },
        { text: pins.toLocaleString() },
      ],
      look: leads ? "strong" : team.withdrawn ? "quiet" : undefined,
    };
  }

  const columns = [
    { title: "Won", width: 112 },
    { title: "Lost", width: 112 },
    { title: withHandicap ? "With hcp" : "Pins", width: 160 },
  ];
  const tables = tablesOf(standings.teams).map(({ division = "Team", teams }): Table => ({
    title: division,
    columns,
    rows: teams.map(rowOf),
  }));
  const topOf = (table: number): number =>
    tables.slice(0, table).reduce((y, above) => y + heightOf(above) + TABLE_GAP, HEADING);
  const headline = standingsHeadline(standings, league.rules);

  return {
    title: `${league.name}: ${headline}`,
    path: `/leagues/${league.id}?week=${standings.week}`,
    occasion: headline,
    date: dateText(standings.date),
    caution: standingsCaution(standings),
    names: [league.name, ...tables.flatMap(({ title, rows }) => [title, ...rows.map(({ name }) => name)])],
    height: topOf(tables.length) - TABLE_GAP,
    paint(pen) {
      pen.text(league.name, LEFT, HEADING / 2, { size: 88, face: "headline", width: INNER });
      tables.forEach((table, index) => paintTable(pen, table, topOf(index)));
    },
  };
}
