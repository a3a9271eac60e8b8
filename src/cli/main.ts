#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { disciplineNames } from "../scoring/discipline.js";
import { Refusal } from "../scoring/refusal.js";
import { VERSION } from "../version.js";

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("A port is a number up to 65535.");
  return Number(text);
}

const port = new Option("--port <number>", "the port to listen on").env("PORT").argParser(portNumber).default(3000);
const host = new Option("--host <address>", "the address to listen on (default: all)");
const data = new Option("--data <folder>", "the embedded database's folder, unless DATABASE_URL is set")
  .env("PINDECK_DATA")
  .default("pindeck-data");
const discipline = new Option("--discipline <name>", disciplineNames.join(", ")).default("tenpin");

// Each command is loaded only when it runs, so that `score` needs neither the server nor the database.
const program = new Command("pindeck").description("A realtime bowling league scoring server").version(VERSION);

program
  .command("serve")
  .description("run the server")
  .addOption(port)
  .addOption(host)
  .addOption(data)
  .action(async (options) => (await import("./serve.js")).serve(options));

program
  .command("demo")
  .description("run a league night that bowls by itself, on a throwaway database")
  .addOption(port)
  .addOption(host)
  .option("--tournament", "run a tournament instead, from qualifying to the stepladder")
  .action(async (options) => (await import("./demo.js")).demo(options));

program
  .command("link")
  .description("print a new sign-in link for the desk")
  .addOption(port)
  .addOption(data)
  .action(async (options) => (await import("./link.js")).link(options));

program
  .command("score")
  .description("score a game from its arguments or standard input")
  .argument("[balls...]", "counts such as 10 7 3, or notation such as X 7/ 9-")
  .addOption(discipline)
  .option("--json", "print the frames too, as JSON")
  .option("--each", "read a game a line, and print a line for each")
  .option("--complete", "refuse an unfinished game")
  .allowUnknownOption() // frames such as -7 and -/ start with a dash
  .action(async (balls, options) => (await import("./score.js")).score(balls, options));

program
  .command("standings")
  .description("work out a league from files, with no server")
  .argument("<scores>", "a CSV or xlsx file of scores, or the workbook of a whole league")
  .option("--roster <file>", "teams, bowlers and entering averages")
  .option("--rules <file>", "the league's rules, as JSON")
  .option("--choices <file>", "what the scores' columns hold and what they lack, as JSON")
  .option("--roster-choices <file>", "the same for the roster")
  .option("--answers <file>", "answers to the questions in the notes, as JSON")
  .addOption(discipline)
  .addOption(new Option("--date-order <order>", "how to read 01/02/2026").choices(["day-first", "month-first"]))
  .option("--json", "print the standings and every match, as JSON")
  .action(async (scores, options) => (await import("./standings.js")).standings(scores, options));

program
  .command("backup")
  .description("save everything to one file")
  .argument("<file>")
  .addOption(data)
  .action(async (file, options) => (await import("./backup.js")).backup(file, options));

program
  .command("restore")
  .description("restore a backup")
  .argument("<file>")
  .option("--replace", "replace the games and leagues that are there, after backing them up")
  .addOption(data)
  .action(async (file, options) => (await import("./restore.js")).restore(file, options));

program
  .command("doctor")
  .description("check the database, the backups, the disk and the clock, and say what to do")
  .addOption(port)
  .addOption(data)
  .action(async (options) => (await import("./doctor.js")).doctor(options));

program
  .command("bridge")
  .description("report a lane's balls from a sensor: a line each on standard input, or a camera's posts")
  .requiredOption("--url <address>", "the server's address")
  .addOption(new Option("--key <key>", "a key for the lane").env("PINDECK_KEY").makeOptionMandatory())
  .requiredOption("--lane <number>", "the lane")
  .option("--listen <port>", "take a camera's posts on this port, and read no input", portNumber)
  .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
  .option("--data <folder>", "where balls are kept until the server has them", "pindeck-bridge")
  .action(async (options) => (await import("./bridge.js")).bridge(options));

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// To `score`, a bare -- is a frame of two gutters and not the end of the options.
const argv = process.argv.map((word) => (process.argv[2] === "score" && word === "--" ? " --" : word));

try {
  await program.parseAsync(argv);
} catch (error) {
  if (error instanceof Refusal) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    const { DAMAGE_ADVICE } = await import("../server/platform/database/soundness.js");
    const { causeOf, isDamage } = await import("../server/platform/database/errors.js");
    if (!isDamage(error)) throw error;
    console.error(`The database is damaged: ${causeOf(error)}. ${DAMAGE_ADVICE}`);
    process.exit(1);
  }
}
