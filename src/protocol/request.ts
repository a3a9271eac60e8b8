// How a call names a route and fills it in. No schemas here, so that pages can import it.
import type { Api, Checked, RouteName, Sent } from "./api.js";

type PathParts<Path> = Path extends `${string}{${infer Part}}${infer Rest}` ? Part | PathParts<Rest> : never;

type BodyOf<Name extends RouteName> = Api[Name] extends { upload: number }
  ? { body: Blob }
  : Api[Name] extends { body: unknown }
    ? Record<string, never> extends Sent<Name, "body">
      ? { body?: Sent<Name, "body"> }
      : { body: Sent<Name, "body"> }
    : { body?: undefined };

/** What a route must be given: each part of its path by name, its query and its body. */
export type Given<Name extends RouteName> = Record<PathParts<Name>, string | number> &
  BodyOf<Name> & { query?: Partial<Checked<Name, "query">> };

export type ReadName = Extract<RouteName, `GET ${string}`>;

/** The routes whose answers have these fields. */
export type NameAnswering<Answer> = {
  [Name in RouteName]: keyof Answer extends keyof Checked<Name, "answer"> ? Name : never;
}[RouteName];

export const methodOf = (name: RouteName): string => name.slice(0, name.indexOf(" "));

/** As `/api/v1/leagues/5f0c/standings?week=3`. A list or an object in a query is sent as JSON. */
export function addressOf<Name extends RouteName>(name: Name, given: Given<Name>): string {
  const parts: Record<string, unknown> = given;
  const path = name
    .slice(name.indexOf(" ") + 1)
    .replace(/\{(\w+)\}/g, (_, part) => encodeURIComponent(String(parts[part])));
  const query = new URLSearchParams();
  for (const [field, value] of Object.entries(given.query ?? {})) {
    if (value !== undefined) query.set(field, typeof value === "object" ? JSON.stringify(value) : String(value));
  }
  return String(query) ? `/api/v1${path}?${query}` : `/api/v1${path}`;
}
