import { readFile, stat } from "node:fs/promises";
import { Figures } from "../league/results/figures.js";
import type { DateOrder, FileRemark } from "../protocol/files/import.js";
import { GivenRules } from "../protocol/leagues/rules.js";
import { MAX_FILE_BYTES } from "../protocol/limits.js";
import { disciplineNamed } from "../scoring/discipline.js";
import { Refusal, refuse } from "../scoring/refusal.js";
import { decodeText } from "../server/import/read/csv.js";
import { remarkText } from "../server/import/read/findings.js";
import { refuseExcess } from "../server/import/read/limits.js";
import { SeasonFromFiles } from "../server/import/season-from-files.js";
import { refuseFileError } from "./file-error.js";
import { standingsText } from "./standings-text.js";

interface StandingsOptions {
  roster?: string;
  rules?: string;
  discipline: string;
  dateOrder?: DateOrder;
  json?: boolean;
}

/** Hands a file's bytes to a reader, and puts the file's name on every line of a refusal. */
async function withFile<T>(path: string, read: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) refuseExcess("bytes");
    return await read(await readFile(path));
  } catch (error) {
    if (error instanceof Refusal)
      refuse(
        error.code,
        error.message.replace(/^/gm, () => `${path}: `),
      );
    refuseFileError(error, `Cannot read ${path}`);
  }
}

function readRules(bytes: Uint8Array): GivenRules {
  const text = decodeText(bytes);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    refuse("bad_rules", `The rules are not JSON: ${(error as Error).message}`);
  }
  const { data, error } = GivenRules.safeParse(json);
  const faults = error?.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  return data ?? refuse("bad_rules", faults?.join("\n") ?? "");
}

function printNotes(path: string, notes: FileRemark[]): void {
  for (const note of notes) console.error(`${path}: ${remarkText(note)}`);
}

export async function standings(scores: string, options: StandingsOptions): Promise<void> {
  const files = new SeasonFromFiles(disciplineNamed(options.discipline));
  const rules = options.rules ? await withFile(options.rules, readRules) : {};
  if (options.roster) printNotes(options.roster, await withFile(options.roster, (bytes) => files.addRoster(bytes)));
  printNotes(scores, await withFile(scores, (bytes) => files.addScores(bytes, rules, options.dateOrder)));

  const figures = new Figures(files.result);
  const standings = figures.standings();
  console.log(options.json ? JSON.stringify({ standings, matches: figures.allMatches() }) : standingsText(figures));
}
