// Judges the model on bowlers that it was not fitted to, and prints the tables of docs/reference/chances.md.
// With --write, it then fits the model to every game and saves the figures.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { seeded } from "../../src/cli/demo/pinfall.js";
import { fit } from "./fit.js";
import { foldsOf, readGames } from "./games.js";
import { binsOf, brier, meanGap, READ_AFTER, readMatches, type Reading } from "./judge.js";

const FOLDS = 5;
const MATCHES_A_FOLD = 10_000;
const FITTED = fileURLToPath(new URL("../../src/chance/fitted.ts", import.meta.url));

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
if (positionals.length !== 1) {
  console.error("Usage: npm run chances -- GAMES.csv [--write]");
  process.exit(2);
}
const games = readGames(positionals[0]!);
const random = seeded(1);
const byFold = foldsOf(games, FOLDS).map((fold) => {
  const model = fit(games.filter((game) => !fold.includes(game)));
  return readMatches(model, fold, MATCHES_A_FOLD, random);
});
const readings = byFold.flat();

const percent = (share: number): string => (100 * share).toFixed(1);
function printScores(title: string, some: Reading[]): void {
  const scores = [brier(some, "chance").toFixed(3), brier(some, "leads").toFixed(3), percent(meanGap(some))];
  console.log(`| ${title} | ${scores.join(" | ")} |`);
}

console.log(`${games.length} games of ${new Set(games.map(({ bowler }) => bowler)).size} bowlers\n`);
console.log("| Readings | Brier score | Naming the leader | Mean gap, in points |\n|---|--:|--:|--:|");
printScores("All", readings);
for (const after of READ_AFTER) {
  const own = readings.filter(({ frame }) => frame === after);
  printScores(`After frame ${after}`, own);
}
byFold.forEach((fold, index) => printScores(`Fold ${index + 1}`, fold));

console.log("\n| Stated chance | Readings | Mean stated | Won |\n|---|--:|--:|--:|");
for (const { from, count, stated, won } of binsOf(readings)) {
  const bin = `${Math.round(100 * from)} to ${Math.round(100 * from) + 10}%`;
  console.log(`| ${bin} | ${count.toLocaleString("en")} | ${percent(stated)}% | ${percent(won)}% |`);
}

if (values.write) {
  const source = `// Written by \`npm run chances -- GAMES.csv --write\`, from ${games.length} real games. docs/reference/chances.md credits them.
import type { Model } from "./model.js";

export const FITTED: Model = ${JSON.stringify(fit(games))};`;
  writeFileSync(FITTED, await format(source, { ...(await resolveConfig(FITTED)), filepath: FITTED }));
}
