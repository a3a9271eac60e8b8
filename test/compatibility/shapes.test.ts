import { expect, test } from "vitest";
import { z } from "zod";
import { answerWords, requestWords } from "./shapes.js";

const lost = (words, before, after) => {
  const [old, now] = [before, after].map((schema) => words(z.toJSONSchema(schema, { io: "input" })));
  return old.filter((word) => !now.includes(word));
};

const team = z.object({ name: z.string(), bowlers: z.array(z.object({ average: z.int() })) });
const withBowlers = (fields) => team.extend({ bowlers: z.array(z.object(fields)) });

test.each([
  ["moves", withBowlers({}).extend({ average: z.int() })],
  ["is retyped", withBowlers({ average: z.string() })],
  ["may be null", withBowlers({ average: z.int().nullable() })],
  ["may be missing", withBowlers({ average: z.int().optional() })],
])("the guard notices when a field of an answer %s", (_, changed) => {
  expect(lost(answerWords, team, changed)).toEqual(["$.bowlers[].average:integer"]);
});

test("the guard notices a request that needs more, or takes less", () => {
  expect(lost(requestWords, team, team.extend({ number: z.int() }))).toEqual(["$:needs(bowlers,name)"]);
  expect(lost(requestWords, z.enum(["cross", "stay"]), z.enum(["cross"]))).toEqual(["$=stay"]);
});

test("the guard lets a request take more, and an answer say more", () => {
  expect(lost(requestWords, team, withBowlers({ average: z.int().nullable(), group: z.string().optional() }))).toEqual(
    [],
  );
  expect(lost(answerWords, team, team.extend({ number: z.int() }))).toEqual([]);
});
