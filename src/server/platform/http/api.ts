import express, { Router, type RequestHandler } from "express";
import { MAX_BODY_BYTES } from "../../../protocol/limits.js";
import { nobody } from "../access/actor.js";
import { guards } from "../access/guards.js";
import type { House } from "../house.js";
import { within } from "./deadline.js";
import { checked } from "./malformed.js";
import { isPublicRead, sharingAnswers } from "./public-reads.js";
import { reject } from "./rejection.js";
import { Encoded, routes, type Call, type Handlers, type Route } from "./route.js";
import { withSpooledBody } from "./spool.js";

const URGENT_DEADLINE_MS = 5000;
const NO_FILE = Buffer.alloc(0);
const PREFERS_MINIMAL = /\breturn\s*=\s*"?minimal\b/i;

/** Mounts every route: the key is checked first, then the request, and only then is the handler called. */
export function apiRouter(house: House, handlers: Handlers): Router {
  const router = Router();
  const guardsOf = guards(house);
  for (const route of routes) {
    const handler = handlers[route.name] as (call: Call) => unknown;
    const handle = isPublicRead(route) ? sharingAnswers(handler) : handler;
    const path = route.path.replace(/\{(\w+)\}/g, ":$1");
    router[route.method](path, ...guardsOf(route), ...bodyReaders(route), answerWith(house, route, handle));
  }
  return router;
}

/** Whatever the Content-Type: a pinsetter's bridge or a line of curl often leaves it out. */
function bodyReaders({ upload, spooled, body }: Route): RequestHandler[] {
  if (spooled) return [];
  if (upload) return [express.raw({ limit: upload, type: () => true })];
  return body ? [express.json({ limit: MAX_BODY_BYTES, type: () => true })] : [];
}

function answerWith(house: House, route: Route, handle: (call: Call) => unknown): RequestHandler {
  return async (request, response) => {
    const params = route.params?.safeParse(request.params);
    if (params?.error) reject(404, "not_found", `There is nothing at ${request.baseUrl}${request.path}.`);
    const query = route.query && checked(route.query, request.query);
    const body = route.body && checked(route.body, request.body ?? {});
    const upload = route.upload ? (request.body ?? NO_FILE) : NO_FILE;

    response.status(route.status ?? 200);
    const { actor = nobody, arrivedAt } = response.locals;
    const call = {
      house,
      actor,
      route: route.name,
      params: params?.data,
      query,
      body,
      upload,
      request,
      response,
      arrivedAt,
    };
    const handling = route.spooled
      ? withSpooledBody(request, route.upload!, async (uploadPath, upload) => handle({ ...call, upload, uploadPath }))
      : Promise.resolve(handle(call));
    const answer = await (route.urgent ? within(URGENT_DEADLINE_MS, handling) : handling);
    if (answer instanceof Encoded) response.type("json").set("ETag", answer.etag).send(answer.json);
    else if (route.minimal && PREFERS_MINIMAL.test(request.get("Prefer") ?? "")) {
      response.set("Preference-Applied", "return=minimal").json(route.minimal.of(answer as never));
    } else if (answer !== undefined) response.json(answer);
  };
}
