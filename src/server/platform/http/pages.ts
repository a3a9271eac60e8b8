import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import compression from "compression";
import express, { Router, type NextFunction, type Request, type Response } from "express";
import type { House } from "../house.js";
import { previewOf, withPreview } from "./previews.js";

const BUILT = fileURLToPath(new URL("../../../../dist/web", import.meta.url));

/** Each page's folder in src/web, and its addresses. */
export const PAGES: Record<string, string[]> = {
  home: ["/"],
  monitor: ["/monitor", "/monitor/:lane"],
  console: ["/console/:lane"],
  follow: ["/follow", "/follow/:lane"],
  me: ["/me"],
  "stop-mail": ["/stop-mail/:token"],
  sheet: ["/sheet/:id"],
  game: ["/game/:on/:who/:number"],
  lobby: ["/lobby"],
  pots: ["/pots/:league"],
  match: ["/match/:id"],
  display: ["/display"],
  bowler: ["/bowlers/:id"],
  league: ["/leagues/:id{/*rest}"],
  tournament: ["/tournaments/:id"],
  "tournament-tv": ["/tournaments/:id/tv"],
  pair: ["/pair/:id/:squad/:left"],
  desk: ["/desk{/*rest}"],
  print: ["/print/*rest"],
  guides: ["/guides"],
};

/** Where somebody who typed half an address can choose the rest. */
const CHOOSE_AT: Record<string, string> = {
  "/monitor": "/monitor",
  "/console": "/",
  "/follow": "/follow",
  "/bowlers": "/follow",
  "/game": "/",
  "/leagues": "/",
  "/match": "/",
  "/pair": "/",
  "/pots": "/",
  "/print": "/",
  "/sheet": "/",
  "/tournaments": "/",
};

export function pages(house: House): Router {
  const router = Router().use(compression());
  router.param("lane", (request, response, next, lane: string) => {
    if (/^0*[1-9]\d*$/.test(lane)) return next();
    response.redirect(CHOOSE_AT[`/${request.path.split("/")[1]?.toLowerCase()}`] ?? "/");
  });
  for (const [folder, paths] of Object.entries(PAGES)) {
    router.get(paths, async (request, response) => {
      const preview = await previewOf(house, folder, request);
      if (!preview) return response.sendFile(`${folder}/index.html`, { root: BUILT });
      const html = await readFile(join(BUILT, folder, "index.html"), "utf8");
      response.set("Cache-Control", "no-cache").send(withPreview(html, preview));
    });
  }
  for (const [path, chooser] of Object.entries(CHOOSE_AT)) {
    router.get(path, (_, response) => response.redirect(chooser));
  }
  return router
    .use("/assets", express.static(join(BUILT, "assets"), { immutable: true, maxAge: "1y" }))
    .use("/guides", express.static(join(BUILT, "guides"), { extensions: ["html"], index: false, redirect: false }))
    .use(express.static(BUILT, { index: false, redirect: false }))
    .use(missingPage);
}

/** A browser gets a page with a way home. A program goes on to get its JSON. */
function missingPage(request: Request, response: Response, next: NextFunction): void {
  const isBrowser = request.method === "GET" && request.accepts(["json", "html"]) === "html";
  if (!isBrowser || request.path.startsWith("/api/")) return next();
  response.status(404).sendFile("missing/index.html", { root: BUILT });
}

/** Changes whenever the pages do, since the name of each asset holds a hash of its contents. */
export function buildId(): string {
  const assets = join(BUILT, "assets");
  const names = existsSync(assets) ? readdirSync(assets).sort() : [];
  return createHash("sha256").update(names.join()).digest("hex").slice(0, 12);
}
