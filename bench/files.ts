// How the time and memory of reading a file grow with it, in each shape. Each figure is of a process of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toCsv, toXlsx, type Cell, type Spreadsheet } from "../src/server/export/spreadsheet.js";
import { SeasonFromFiles } from "../src/server/import/season-from-files.js";

interface Size {
  teams: number;
  teamSize: number;
  weeks: number;
}

const USUAL = { teams: 16, teamSize: 5, weeks: 36 };
const FIVEFOLD = { teams: 48, teamSize: 5, weeks: 60 };
const TENFOLD = { teams: 60, teamSize: 8, weeks: 60 };

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function bowlersOf({ teams, teamSize }: Size): { who: string[]; night(week: number): number[] }[] {
  return upTo(teams * teamSize).map((number) => ({
    who: [`Team ${Math.ceil(number / teamSize)}`, `Bowler ${number}`],
    night(week) {
      const games = [1, 2, 3].map((game) => 100 + ((number * 31 + week * 17 + game * 53) % 150));
      return [...games, games.reduce((a, b) => a + b)];
    },
  }));
}

const NIGHT = ["Gm1", "Gm2", "Gm3", "Series"];
const sheet = (headings: string[], rows: Cell[][], title = "Scores"): Spreadsheet => ({ title, headings, rows });

const shapes: Record<string, { large: Size; file(size: Size): Promise<Buffer> }> = {
  "a row for each week, CSV": {
    large: TENFOLD,
    file(size) {
      const rows = upTo(size.weeks).flatMap((week) =>
        bowlersOf(size).map(({ who, night }) => [week, ...who, ...night(week)]),
      );
      return toCsv(sheet(["Week", "Team", "Name", ...NIGHT], rows));
    },
  },
  "a tab for each week": {
    large: TENFOLD,
    file(size) {
      const rowsOf = (week: number): Cell[][] => bowlersOf(size).map(({ who, night }) => [...who, ...night(week)]);
      return toXlsx(...upTo(size.weeks).map((week) => sheet(["Team", "Name", ...NIGHT], rowsOf(week), `Week ${week}`)));
    },
  },
  "a wide workbook": {
    large: TENFOLD,
    file(size) {
      const headings = upTo(size.weeks).flatMap((week) => NIGHT.map((heading) => `Wk${week} ${heading}`));
      const rows = bowlersOf(size).map(({ who, night }) => [...who, ...upTo(size.weeks).flatMap(night)]);
      return toXlsx(sheet(["Team", "Name", ...headings], rows));
    },
  },
  // Ten times would be past the limit on rows.
  "a row for each game, CSV": {
    large: FIVEFOLD,
    file(size) {
      const rows = upTo(size.weeks).flatMap((week) =>
        bowlersOf(size).flatMap(({ who, night }) =>
          [1, 2, 3].map((game) => [week, ...who, game, night(week)[game - 1]!]),
        ),
      );
      return toCsv(sheet(["Week", "Team", "Name", "Game", "Score"], rows));
    },
  },
};

async function measure(path: string): Promise<void> {
  const bytes = readFileSync(path);
  const [before, started] = [process.resourceUsage().maxRSS, performance.now()];
  const { added } = await new SeasonFromFiles("tenpin").addScores(bytes, {});
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const megabytes = Math.round((process.resourceUsage().maxRSS - before) / 1024);
  console.log(`${added.games.toLocaleString("en")} games, ${seconds} s, ${megabytes} MB`);
}

async function measureAll(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pindeck-bench-"));
  const path = join(folder, "scores");
  for (const [name, { large, file }] of Object.entries(shapes)) {
    for (const size of [USUAL, large]) {
      writeFileSync(path, await file(size));
      const figures = execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, path], {
        encoding: "utf8",
      });
      console.log(`${name}: ${figures.trim()}`);
    }
  }
  rmSync(folder, { recursive: true });
}

await (process.argv[2] ? measure(process.argv[2]) : measureAll());
