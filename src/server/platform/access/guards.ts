import type { RequestHandler } from "express";
import { rateLimit, type Options } from "express-rate-limit";
import type { Contract } from "../../../protocol/contract.js";
import {
  COSTLY_READS_A_MINUTE,
  LANE_REQUESTS_A_MINUTE,
  SHEET_REQUESTS_A_MINUTE,
  WRONG_KEYS_A_MINUTE,
} from "../../../protocol/limits.js";
import type { House } from "../house.js";
import { within } from "../http/deadline.js";
import { reject, Rejection } from "../http/rejection.js";
import { forbid, type Actor } from "./actor.js";

const KEY_DEADLINE_MS = 5000;

function perMinute(what: string, options: Partial<Options>): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    handler: (_, __, next) => next(new Rejection(429, "too_many_requests", `Too many ${what}. Wait a minute.`)),
    ...options,
  });
}

export function wrongKey(): never {
  return reject(401, "wrong_key", "That key is unknown or has been revoked. Ask the desk for a new link.");
}

/** The checks that come before a route's body is read. */
export function guards({ keys }: House): (route: Contract) => RequestHandler[] {
  const costly = perMinute("downloads from this address", { limit: COSTLY_READS_A_MINUTE });
  // Only wrong keys are counted and only they are refused, so a guest on the desk's own address cannot lock it out.
  const wrongKeys = perMinute("wrong keys from this address", { limit: WRONG_KEYS_A_MINUTE });
  const busyKeys = perMinute("requests with this key", {
    keyGenerator: (_, response) => response.locals.actor.id,
    limit: (_, response) => {
      const { role, lanes }: Actor = response.locals.actor;
      return role === "lane" ? LANE_REQUESTS_A_MINUTE * lanes.length : SHEET_REQUESTS_A_MINUTE;
    },
  });

  const needsKey =
    ({ access, checksKey, moreWithKey }: Contract): RequestHandler =>
    async (request, response, next) => {
      const secret = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
      if (!secret && moreWithKey) return next();
      if (!secret) reject(401, "no_key", "This needs a key. Send it as Authorization: Bearer KEY.");
      const actor = (checksKey && keys.recall(secret)) || (await within(KEY_DEADLINE_MS, keys.identify(secret)));
      if (!actor) {
        await new Promise((pass, fail) => wrongKeys(request, response, (error) => (error ? fail(error) : pass(null))));
        wrongKey();
      }
      const isAllowed = actor.role === "admin" || access === "public" || access.includes(actor.role);
      if (!isAllowed) forbid(`A ${actor.role} key cannot do that.`);
      response.locals.actor = actor;
      if (["lane", "sheet", "match", "bowler"].includes(actor.role)) return busyKeys(request, response, next);
      next();
    };

  return (route) => [
    ...(route.access === "public" && !route.moreWithKey ? [] : [needsKey(route)]),
    ...(route.costly ? [costly] : []),
  ];
}
