import express, { type ErrorRequestHandler, type Express } from "express";
import helmet from "helmet";
import { noteIfDamage, soundnessOf } from "../database/soundness.js";
import type { House } from "../house.js";
import { apiRouter } from "./api.js";
import { within } from "./deadline.js";
import { pages } from "./pages.js";
import { answerOf, damaged, reject, rejectionOf, unavailable } from "./rejection.js";
import type { Handlers } from "./route.js";

const HEALTH_DEADLINE_MS = 2000;

// A centre's LAN has no HTTPS, so nothing here may ask a browser for it.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // Older Safari does not count a WebSocket as 'self'.
      connectSrc: [
        "'self'",
        ({ headers: { host = "" } }) => (/^[\w.:-]+$/.test(host) ? `ws://${host} wss://${host}` : ""),
      ],
      imgSrc: ["'self'", "data:"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** `proxies` is how many stand in front of the server. Only then is X-Forwarded-For believed. */
export function createApp(house: House, handlers: Handlers, proxies: number): Express {
  return express()
    .set("trust proxy", proxies)
    .set("etag", false)
    .disable("x-powered-by")
    .use(securityHeaders)
    .use((_, response, next) => {
      response.locals.arrivedAt = performance.now();
      if (!house.stopping.aborted) return next();
      response.set("Connection", "close");
      reject(503, "stopping", "This server is stopping. Send the same request again.");
    })
    .use("/api/v1", apiRouter(house, handlers))
    .get("/healthz", async (_, response) => {
      await within(HEALTH_DEADLINE_MS, checkSound(house));
      response.json({ status: "ok" });
    })
    .get("/metrics", async (_, response) => {
      house.metrics.sockets.set(house.live.sockets);
      response.type(house.metrics.registry.contentType).send(await house.metrics.registry.metrics());
    })
    .use(pages(house))
    .use((request) => reject(404, "not_found", `There is nothing at ${request.method} ${request.path}.`))
    .use(answerError(house));
}

async function checkSound({ database }: House): Promise<void> {
  const { readOnly, damage } = await soundnessOf(database);
  if (damage) throw damaged();
  if (readOnly) throw unavailable();
}

function answerError({ database, log, metrics }: House): ErrorRequestHandler {
  return (error, request, response, _next) => {
    noteIfDamage(database, error);
    const rejection = rejectionOf(error);
    const { status, code } = rejection;
    // The route's pattern and never the URL or headers, where somebody may have put a key.
    const about = { method: request.method, route: request.route?.path, status, code };
    if (status === 500) log.error({ ...about, err: error }, "request failed");
    else
      log[status === 503 ? "warn" : "debug"](
        { ...about, cause: status === 503 ? error.message : undefined },
        "request refused",
      );
    metrics.refusals.inc({ status });

    if (response.headersSent) return void response.destroy();
    if (status === 503) response.set("Retry-After", "1");
    response.removeHeader("Content-Disposition");
    response.status(status).type("json").json(answerOf(rejection));
  };
}
