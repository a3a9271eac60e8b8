import { hash } from "node:crypto";
import type { Response } from "express";
import { LRUCache } from "lru-cache";
import type { Figures } from "../../../league/results/figures.js";
import { ById } from "../../../protocol/fields.js";
import { route, type Route } from "../../platform/http/route.js";

const BYTES_KEPT_A_LEAGUE = 8 * 1024 * 1024;

const answers = new WeakMap<Figures, LRUCache<string, { body: Buffer; etag: string }>>();

/** An answer is built once a version, and the same bytes go to everyone who asks. */
export function sendShared(response: Response, figures: Figures, key: string, build: () => unknown): void {
  const built = answers.get(figures) ?? new LRUCache({ maxSize: BYTES_KEPT_A_LEAGUE });
  answers.set(figures, built);
  let answer = built.get(key);
  if (!answer) {
    const body = Buffer.from(JSON.stringify(build()));
    answer = { body, etag: `W/"${hash("sha1", body, "base64url")}"` };
    built.set(key, answer, { size: Math.max(body.length, 4096) });
  }
  response.type("json").set("ETag", answer.etag).send(answer.body);
}

/** A public view of a league that follows from its figures alone. */
export function sharedView<Query>(
  declared: Pick<Route<unknown, Query>, "path" | "summary" | "query" | "answer">,
  build: (figures: Figures, query: Query) => unknown,
): Route {
  return route({
    ...declared,
    method: "get",
    access: "public",
    params: ById,
    handle: async ({ house, params, query, response }) => {
      const figures = await house.seasons.read(params.id);
      sendShared(response, figures, declared.path + JSON.stringify(query), () => build(figures, query));
    },
  });
}
