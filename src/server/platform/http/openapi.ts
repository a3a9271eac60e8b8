import { z } from "zod";
import { ErrorAnswer } from "../../../protocol/fields.js";
import { Lane } from "../../../protocol/lanes/lane.js";
import { League } from "../../../protocol/leagues/league.js";
import { Match } from "../../../protocol/leagues/match.js";
import { Standings } from "../../../protocol/leagues/standings.js";
import { Game } from "../../../protocol/sheets/game.js";
import { Sheet } from "../../../protocol/sheets/sheet.js";
import { VERSION } from "../../../version.js";
import { routes, type Handlers, type Route } from "./route.js";

// A schema with an id is written once and referred to, and gives its name to the types of a generated client.
for (const [id, schema] of Object.entries({ Error: ErrorAnswer, Game, Sheet, Lane, Match, Standings, League })) {
  z.globalRegistry.add(schema, { ...schema.meta(), id });
}

const Repeatable = z.object({
  "Idempotency-Key": z.string().optional().describe("Any unique text. A repeat with the same one changes nothing."),
});

const preferring = ({ minimal }: Route): z.ZodType | undefined =>
  minimal &&
  z.object({
    Prefer: z.string().optional().describe(`With \`return=minimal\`, the answer is only ${minimal.summary}.`),
  });

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Zod keeps named schemas in `$defs`, and OpenAPI in `components`. */
function pointAtComponents(part: unknown): void {
  if (typeof part !== "object" || part === null) return;
  if ("$ref" in part && typeof part.$ref === "string")
    part.$ref = part.$ref.replace("#/$defs/", "#/components/schemas/");
  Object.values(part).forEach(pointAtComponents);
}

/** Converts schemas, and gathers the named ones that they refer to. OpenAPI 3.1 takes JSON Schema as zod writes it. */
class Schemas {
  readonly named: Record<string, JsonSchema> = {};

  private convert(schema: z.ZodType): JsonSchema {
    // As input, an object may have more fields, which is also true of an answer from a later release.
    const { $defs, ...converted } = z.toJSONSchema(schema, { io: "input" });
    pointAtComponents([$defs, converted]);
    Object.assign(this.named, $defs);
    return converted;
  }

  json(schema: z.ZodType): object {
    return { "application/json": { schema: this.convert(z.object({ schema })).properties?.schema } };
  }

  parameters(place: "path" | "query" | "header", fields: z.ZodType | undefined): object[] {
    const { properties = {}, required = [] } = fields ? this.convert(fields) : {};
    return Object.entries(properties).map(([name, schema]) => {
      const { description } = schema as JsonSchema;
      return { name, in: place, required: place === "path" || required.includes(name), description, schema };
    });
  }
}

const files = (types: readonly string[]): object => Object.fromEntries(types.map((type) => [type, {}]));

/** `post /lanes/{n}/rolls` is `postLanesByNRolls`. */
const operationIdOf = ({ method, path }: Route): string =>
  method + path.replaceAll("{", "by-").replace(/\W+(\w?)/g, (_, letter: string) => letter.toUpperCase());

function accessText({ access, moreWithKey }: Route): string {
  if (access !== "public") return `Needs a key: ${["admin", ...access].join(", ")}.`;
  return moreWithKey ? "Needs no key, and tells more with one." : "Needs no key.";
}

function operationOf(declared: Route, schemas: Schemas): object {
  const { path, summary, access, params, query, body, upload, answer, status = 200 } = declared;
  const repeatable = declared.method !== "get";
  const sent = upload ? files(["application/octet-stream"]) : body && schemas.json(body);
  const content = answer instanceof z.ZodType ? schemas.json(answer) : answer && files(answer);
  return {
    operationId: operationIdOf(declared),
    summary,
    description: accessText(declared),
    tags: [path.split(/[/.]/)[1]],
    security: access === "public" ? [] : [{ key: [] }],
    parameters: [
      ...schemas.parameters("path", params),
      ...schemas.parameters("query", query),
      ...schemas.parameters("header", repeatable ? Repeatable : undefined),
      ...schemas.parameters("header", preferring(declared)),
    ],
    requestBody: sent && { required: !body?.safeParse({}).success, content: sent },
    responses: {
      [status]: { description: "Done", content },
      ...(repeatable && status === 201 && { 200: { description: "A repeat, which changed nothing", content } }),
      default: { description: "A refusal", content: schemas.json(ErrorAnswer) },
    },
  };
}

function documentOf(): object {
  const schemas = new Schemas();
  const paths: Record<string, Record<string, object>> = {};
  for (const declared of routes) (paths[declared.path] ??= {})[declared.method] = operationOf(declared, schemas);
  return {
    openapi: "3.1.0",
    info: { title: "Pindeck", version: VERSION, description: "Games, frames, balls and weeks count from 1." },
    servers: [{ url: "/api/v1" }],
    paths,
    components: { schemas: schemas.named, securitySchemes: { key: { type: "http", scheme: "bearer" } } },
  };
}

let document: Buffer | undefined;

/** Serves the document of all the routes, itself included, from the very schemas that check their requests. */
export const openApiHandlers = {
  "GET /openapi.json": ({ response }) => {
    document ??= Buffer.from(JSON.stringify(documentOf()));
    response.type("json").send(document);
  },
} satisfies Partial<Handlers>;
