import { text } from "node:stream/consumers";
import { disciplineNamed, disciplines, type Discipline } from "../scoring/discipline.js";
import { scoreGame } from "../scoring/game.js";
import { readGame } from "../scoring/notation.js";
import { Refusal, refuse } from "../scoring/refusal.js";
import { nextInSequence } from "../scoring/sequence.js";

interface ScoreOptions {
  discipline: string;
  json?: boolean;
  each?: boolean;
  complete?: boolean;
}

export async function score(balls: string[], options: ScoreOptions): Promise<void> {
  const flag = balls.find((ball) => /^--(?![fx]{2})[a-z]{2}/.test(ball)); // --xx is two gutters and two strikes
  if (flag) refuse("unknown_option", `There is no option ${flag}. See pindeck score --help.`);
  const discipline = disciplines[disciplineNamed(options.discipline)];
  const input = balls.length > 0 ? balls.join(" ") : await text(process.stdin);
  if (!options.each) return console.log(scoreText(discipline, input, options));

  // Every line in gives a line out, so that the two can be laid side by side. An empty line is a game of no balls.
  const lines = input === "" ? [] : input.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    try {
      console.log(scoreText(discipline, line, options));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { code, message } = error;
      console.log(options.json ? JSON.stringify({ error: { code, message } }) : "refused");
      console.error(`Line ${index + 1}: ${message}`);
      process.exitCode = 1;
    }
  }
}

function scoreText(discipline: Discipline, input: string, { json, complete }: ScoreOptions): string {
  const frames = readGame(discipline, input);
  const next = complete && nextInSequence(discipline, frames);
  if (next) refuse("unfinished", `The game is unfinished: frame ${next.frame} needs another ball.`);
  const game = scoreGame(discipline, frames);
  return json ? JSON.stringify(game) : String(game.total);
}
