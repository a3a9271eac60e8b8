import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import compression from "compression";
import express, { Router } from "express";

const BUILT = fileURLToPath(new URL("../../../../dist/web", import.meta.url));

/** Each page's folder in src/web, and its addresses. */
export const PAGES: Record<string, string[]> = {
  home: ["/"],
  monitor: ["/monitor/:lane"],
  console: ["/console/:lane"],
  follow: ["/follow", "/follow/:lane"],
  lobby: ["/lobby"],
  display: ["/display"],
  bowler: ["/bowlers/:id"],
  league: ["/leagues/:id{/*rest}"],
  desk: ["/desk{/*rest}"],
  print: ["/print/*rest"],
};

export function pages(): Router {
  const router = Router().use(compression());
  for (const [folder, paths] of Object.entries(PAGES)) {
    router.get(paths, (_, response) => response.sendFile(`${folder}/index.html`, { root: BUILT }));
  }
  return router
    .use("/assets", express.static(join(BUILT, "assets"), { immutable: true, maxAge: "1y" }))
    .use(express.static(BUILT, { index: false, redirect: false }));
}

/** Changes whenever the pages do, since the name of each asset holds a hash of its contents. */
export function buildId(): string {
  const assets = join(BUILT, "assets");
  const names = existsSync(assets) ? readdirSync(assets).sort() : [];
  return createHash("sha256").update(names.join()).digest("hex").slice(0, 12);
}
