import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import * as library from "../../src/index.js";
import { BowlerView } from "../../src/protocol/bowlers/bowler.js";
import { CentreView } from "../../src/protocol/centre/centre.js";
import { DisplayView } from "../../src/protocol/displays/display.js";
import { RollEvent, TickEvent } from "../../src/protocol/events.js";
import { LeagueView, ProgressEvent } from "../../src/protocol/leagues/standings.js";
import { readMigrations } from "../../src/server/platform/database/migrations.js";
import { PAGES } from "../../src/server/platform/http/pages.js";
import { leagueOf } from "../server/leagues/leagues.js";
import { bodyOf, until } from "../support/client.js";
import { pindeck } from "../support/command.js";
import { useServer } from "../support/server.js";
import { answerWords, requestWords } from "./shapes.js";

const LIST = new URL("surface.txt", import.meta.url);
const server = useServer();

const jsonOf = (part) => part?.content?.["application/json"]?.schema;

async function routes() {
  const { paths, components } = bodyOf(await server.api.get("/openapi.json"));
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody, responses }]) => {
      const route = `route ${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "{}")}`;
      const statuses = Object.keys(responses).filter((status) => status.startsWith("2"));
      const asked = parameters.filter((one) => one.in !== "path");
      const [body, answer] = [jsonOf(requestBody), jsonOf(responses[statuses[0]])];
      return [
        [route, statuses],
        [
          `${route} is asked`,
          asked.map(({ name, schema, required }) => `${name}${required ? "" : "?"}:${schema.type}`),
        ],
        [`${route} takes`, body ? requestWords(body, components.schemas) : []],
        [`${route} answers`, answer ? answerWords(answer, components.schemas) : []],
      ];
    }),
  );
}

/** What sockets are sent, beyond the views that routes answer with too. */
function messages() {
  const schemas = { RollEvent, ProgressEvent, TickEvent, CentreView, BowlerView, LeagueView, DisplayView };
  return Object.entries(schemas).map(([name, schema]) => {
    const shape = z.toJSONSchema(schema, { io: "input" });
    return [`message ${name}`, answerWords(shape, shape.$defs)];
  });
}

/** Hears a real one of each event. */
async function events() {
  const league = await leagueOf(server, { Owls: { Ada: 150 }, Larks: { Bo: 160 } });
  const { heard, watch } = server.display();
  for (const topic of ["lane:1", `league:${league.id}`]) await watch(topic);
  await league.start(1);
  await server.api.bowl(1, 10);
  await until(() => expect(Object.values(heard).map((messages) => messages.length)).not.toContain(0));
  for (const [schema, message] of [
    [RollEvent, heard.roll[0]],
    [ProgressEvent, heard.progress[0]],
    [TickEvent, heard.tick[0]],
  ]) {
    expect(schema.parse(message)).toEqual(message);
  }
  return Object.entries(heard).map(([event, [message]]) => [`event ${event}`, Object.keys(message)]);
}

function commands() {
  const names = [
    ...pindeck(["--help"])
      .stdout.split("Commands:")[1]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
  return names.map((name) => [`command ${name}`, pindeck([name, "--help"]).stdout.match(/(?<=\s)--[\w-]+/g)]);
}

async function today() {
  const parts = [
    ...(await routes()),
    ...(await events()),
    ...messages(),
    ...commands(),
    ["topics", [...server.house.live.sources.keys()]],
    ["pages", Object.values(PAGES).flat()],
    ["exports", Object.keys(library)],
    ["BowlingGame", Object.getOwnPropertyNames(library.BowlingGame.prototype)],
    ["disciplines", library.disciplineNames],
    ["embedded Postgres", [readFileSync(join(server.place.data, "postgres/PG_VERSION"), "utf8").trim()]],
    ...readMigrations().map(({ name, script }) => [
      `migration ${name}`,
      [createHash("sha256").update(script).digest("hex")],
    ]),
  ];
  return new Map(parts.filter(([, names]) => names.length > 0));
}

const missingFrom = (these, those) =>
  [...those].flatMap(([part, names]) =>
    names.filter((name) => !these.get(part)?.includes(name)).map((name) => `${part}: ${name}`),
  );

test("nothing that a program may rely on has gone, and all that is new is listed", async () => {
  const lines = readFileSync(LIST, "utf8").split("\n").filter(Boolean);
  const listed = new Map(lines.map((line) => line.split(": ")).map(([part, names]) => [part, names.split(" ")]));
  const now = await today();
  expect(missingFrom(now, listed)).toEqual([]);

  if (!process.env.UPDATE_SURFACE) return expect(missingFrom(listed, now), "Run with UPDATE_SURFACE=1").toEqual([]);
  writeFileSync(
    LIST,
    [...now]
      .map(([part, names]) => `${part}: ${[...new Set(names)].sort().join(" ")}\n`)
      .sort()
      .join(""),
  );
});
