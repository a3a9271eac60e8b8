import type { z } from "zod";
import { reject } from "./rejection.js";

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** A schema's own sentence comes first. These stand in for zod's, which speak of types. */
function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  const isNumber = issue.origin === "number" || issue.origin === "int";
  if (issue.code === "too_big") return isNumber ? `Use ${issue.maximum} or less.` : `Give at most ${issue.maximum}.`;
  if (issue.code === "too_small") return isNumber ? `Use ${issue.minimum} or more.` : `Give at least ${issue.minimum}.`;
  if (issue.code === "invalid_type")
    return issue.input === undefined ? "This is missing." : `Give ${KINDS[issue.expected] ?? issue.expected}.`;
  if (issue.code === "invalid_value") return `Choose one of ${issue.values.join(", ")}.`;
  if (issue.code === "invalid_union") return "That is not one of the things that it can be.";
  if (issue.code === "unrecognized_keys") return `There is no such setting as ${issue.keys.join(" or ")}.`;
  return undefined;
}

/** `teams.0.enteringAverage` is "Teams 1, entering average", and `rules.handicap.percent` "Handicap percent". */
function labelOf(path: PropertyKey[]): string {
  const named = path[0] === "rules" && path.length > 1 ? path.slice(1) : path;
  const words = named
    .map((part) => (typeof part === "number" ? `${part + 1},` : String(part)))
    .join(" ")
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/,$/, "");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Checks part of a request, and refuses its first fault with the field that it is in. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const { data, error } = schema.safeParse(input, { error: inPlainWords });
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  if (path.length === 0) return reject(400, "malformed", message);
  return reject(400, "malformed", `${labelOf(path)}: ${message}`, { field: path.join(".") });
}
