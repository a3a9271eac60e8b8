import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeWorkbook from "write-excel-file/node";
import { expect } from "vitest";
import { Figures } from "../../../src/league/results/figures.js";
import { remarkText } from "../../../src/server/import/read/findings.js";
import { SeasonFromFiles } from "../../../src/server/import/season-from-files.js";

export const roster = `team,bowler,entering average
Wrens,Ada Wren,150
Wrens,José Núñez,180
Owls,Cy Barn,160
Owls,Di Tawny,140
Jays,Ed Blue,170
Jays,Flo Scrub,130
Larks,Gus Meadow,190
Larks,Hal Sky,120
,Ivy Finch,155
`;

export const scores = `week,date,team,opponent,lane,bowler,game 1,game 2,game 3
1,2026-09-08,Wrens,Owls,1,Ada Wren,167,150,142
1,2026-09-08,Wrens,Owls,1,José Núñez,190,175,201
1,2026-09-08,Owls,Wrens,2,Cy Barn,158,163,149
1,2026-09-08,Owls,Wrens,2,Di Tawny,a,131,144
1,2026-09-08,Jays,Larks,3,Ed Blue,171,182,166
1,2026-09-08,Jays,Larks,3,Flo Scrub,128,119,140
1,2026-09-08,Larks,Jays,4,Gus Meadow,204,188,179
1,2026-09-08,Larks,Jays,4,Vacant,v,v,v
2,2026-09-15,Larks,Wrens,1,Gus Meadow,195,210,183
2,2026-09-15,Larks,Wrens,1,Hal Sky,117,126,109
2,2026-09-15,Wrens,Larks,2,Ada Wren,155,,
2,2026-09-15,Wrens,Larks,2,José Núñez,178,184,169
2,2026-09-15,Wrens,Larks,2,Ivy Finch,,161,148
2,2026-09-15,Owls,Jays,3,Cy Barn,172,151,160
2,2026-09-15,Owls,Jays,3,Di Tawny,138,145,152
2,2026-09-15,Jays,Owls,4,Ed Blue,165,177,180
2,2026-09-15,Jays,Owls,4,Flo Scrub,133,141,122
`;

export const cellsOf = (csv: string) =>
  csv
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));

export function without(csv: string, ...headings: string[]) {
  const rows = cellsOf(csv);
  return rows.map((row) => row.filter((_, index) => !headings.includes(rows[0][index])).join(",")).join("\n");
}

/** As a spreadsheet would hold it, with real numbers and real dates. */
export function workbookOf(sheets: Record<string, string>) {
  const cell = (text: string) =>
    /^\d{4}-\d\d-\d\d$/.test(text)
      ? { value: new Date(text), format: "mm/dd/yyyy" }
      : /^\d+$/.test(text)
        ? Number(text)
        : text || null;
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, csv]) => ({ sheet, data: cellsOf(csv).map((row) => row.map(cell)) })),
  ).toBuffer();
}

/** The same workbook with some of its XML changed, by each part's name. */
export function edited(workbook: Buffer, changes: Record<string, (xml: string) => string>) {
  const parts = unzipSync(workbook);
  for (const [name, change] of Object.entries(changes)) {
    const path = name.endsWith(".rels") ? `xl/${name}` : `xl/${name}.xml`;
    parts[path] = strToU8(change(strFromU8(parts[path])));
  }
  return Buffer.from(zipSync(parts));
}

export async function workOut(
  scoresFile: string | Buffer,
  rosterFile: string | Buffer | null = roster,
  sent = {},
  rules = {},
) {
  const files = new SeasonFromFiles("tenpin");
  if (rosterFile !== null) await files.addRoster(Buffer.from(rosterFile), { answers: sent.answers });
  const report = await files.addScores(Buffer.from(scoresFile), rules, sent);
  const figures = new Figures(files.result);
  return { figures, report, notes: report.notes, standings: figures.standings(), matches: figures.allMatches() };
}

/** What a league's members would check: everything but ids and dates. */
export async function figuresOf(...files: Parameters<typeof workOut>) {
  const { standings, matches } = await workOut(...files);
  return {
    teams: standings.teams.map(({ name, won, lost, handicapPins }) => [name, won, lost, handicapPins]),
    bowlers: standings.bowlers.map(({ name, games, pins, handicap }) => [name, games, pins, handicap]),
    matches: matches.map(({ week, sides }) => [week, ...sides.map(({ team, totals }) => [team, totals])]),
  };
}

export const refusalOf = (...files: Parameters<typeof workOut>) =>
  workOut(...files).then(
    () => expect.unreachable("it was accepted"),
    (error) => error,
  );

export const notesOf = async (...files: Parameters<typeof workOut>) => (await workOut(...files)).notes.map(remarkText);

/** Both weeks side by side, as a secretary might keep them, with the substitute at the foot. */
export const wide = `Tuesday Pairs 2026
,,Week 1,,,,,Week 2
Name,Book avg,Lane,1,2,3,Total,Lane,1,2,3,Total,Season
Wrens
Ada Wren,150,1,167,150,142,459,2,155,,,155,614
José Núñez,180,1,190,175,201,566,2,178,184,169,531,1097
Owls
Cy Barn,160,2,158,163,149,470,3,172,151,160,483,953
Di Tawny,140,2,a,131,144,275,3,138,145,152,435,710
Jays
Ed Blue,170,3,171,182,166,519,4,165,177,180,522,1041
Flo Scrub,130,3,128,119,140,387,4,133,141,122,396,783
Larks
Gus Meadow,190,4,204,188,179,571,1,195,210,183,588,1159
Hal Sky,120,,,,,0,1,117,126,109,352,352
Vacant,,4,v,v,v,,,,,,,
Subs
Ivy Finch,155,,,,,0,,,161,148,309,309
`;
