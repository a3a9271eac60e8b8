import { readFile, stat } from "node:fs/promises";
import type { z } from "zod";
import { Figures } from "../league/results/figures.js";
import { ImportChoices } from "../protocol/files/choices.js";
import { Answers, type DateOrder, type ImportReport } from "../protocol/files/import.js";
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
  choices?: string;
  rosterChoices?: string;
  answers?: string;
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

function readJson<T>(path: string | undefined, what: string, schema: z.ZodType<T>): Promise<T> | undefined {
  if (!path) return undefined;
  return withFile(path, (bytes) => {
    const text = decodeText(bytes);
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch (error) {
      refuse(`bad_${what}`, `The ${what} are not JSON: ${(error as Error).message}`);
    }
    const { data, error } = schema.safeParse(json);
    const faults = error?.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
    return data ?? refuse(`bad_${what}`, faults?.join("\n") ?? "");
  });
}

function printNotes(path: string, { notes, checked }: ImportReport): void {
  for (const note of notes) console.error(`${path}: ${remarkText(note)}`);
  for (const { what, count, agree } of checked) console.error(`${path}: ${agree} of its ${count} ${what} agree.`);
}

export async function standings(scores: string, options: StandingsOptions): Promise<void> {
  const { roster, dateOrder } = options;
  const files = new SeasonFromFiles(disciplineNamed(options.discipline));
  const rules = (await readJson(options.rules, "rules", GivenRules)) ?? {};
  const answers = await readJson(options.answers, "answers", Answers);
  if (roster) {
    const choices = await readJson(options.rosterChoices, "choices", ImportChoices);
    printNotes(roster, await withFile(roster, (bytes) => files.addRoster(bytes, { choices, answers })));
  }
  const choices = await readJson(options.choices, "choices", ImportChoices);
  printNotes(scores, await withFile(scores, (bytes) => files.addScores(bytes, rules, { choices, answers, dateOrder })));

  const figures = new Figures(files.result);
  const standings = figures.standings();
  console.log(options.json ? JSON.stringify({ standings, matches: figures.allMatches() }) : standingsText(figures));
}
