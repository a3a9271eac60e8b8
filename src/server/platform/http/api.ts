import express, { Router, type Request, type RequestHandler } from "express";
import type { z } from "zod";
import { MAX_BODY_BYTES } from "../../../protocol/limits.js";
import { nobody } from "../access/actor.js";
import { guards } from "../access/guards.js";
import type { House } from "../house.js";
import { reject, unavailable } from "./rejection.js";
import type { Route } from "./route.js";

const REPEATABLE_DEADLINE_MS = 5000;

// Whatever the Content-Type: a pinsetter's bridge or a line of curl often leaves it out.
const readJson = express.json({ limit: MAX_BODY_BYTES, type: () => true });

/** Mounts routes: the key is checked first, then the request, and only then is the handler called. */
export function api(house: House, routes: Route[]): Router {
  const router = Router();
  const guardsOf = guards(house);
  for (const route of routes) {
    const readBody = route.upload
      ? [express.raw({ limit: route.upload, type: () => true })]
      : route.body
        ? [readJson]
        : [];
    router[route.method](
      route.path.replace(/\{(\w+)\}/g, ":$1"),
      ...guardsOf(route),
      ...readBody,
      handler(house, route),
    );
  }
  return router;
}

function handler(house: House, route: Route): RequestHandler {
  return async (request, response) => {
    const params = route.params?.safeParse(request.params);
    if (params?.error) reject(404, "not_found", `There is nothing at ${request.baseUrl}${request.path}.`);
    const query = route.query && check(route.query, request.query);
    const body = route.body && check(route.body, request.body ?? {});
    if (route.upload) request.body ??= Buffer.alloc(0);

    response.status(route.status ?? 200);
    const { actor = nobody, arrivedAt } = response.locals;
    const handling = route.handle({ house, actor, params: params?.data, query, body, request, response, arrivedAt });
    const answer = await (route.repeatable ? within(REPEATABLE_DEADLINE_MS, handling) : handling);
    if (Buffer.isBuffer(answer)) response.type("json").send(answer);
    else if (answer !== undefined) response.json(answer);
  };
}

function check<T>(schema: z.ZodType<T>, input: Request["body"]): T {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  const field = path.join(".");
  return reject(400, "malformed", field ? `${field}: ${message}` : message, field ? { field } : {});
}

/** Gives up waiting. The work itself may still finish. */
export async function within<T>(milliseconds: number, work: T): Promise<Awaited<T>> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, fail) => (timer = setTimeout(() => fail(unavailable()), milliseconds)));
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
