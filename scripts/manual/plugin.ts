// Builds the manual into the pages, so that every install has it with no internet.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import type { Plugin } from "vite";
import { docsEndingIn, PROJECT } from "./markdown.js";
import { addressOf, render } from "./render.js";

const FRAME = "guides/index.html";

export const manual: Plugin = {
  name: "manual",
  applyToEnvironment: ({ name }) => name === "guides",

  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const frame = bundle[FRAME];
      if (frame?.type !== "asset") return this.error(`${FRAME} was not built.`);
      const emit = (address: string, source: string | Uint8Array): string =>
        this.emitFile({ type: "asset", fileName: address.slice(1), source });
      for (const page of docsEndingIn(".md")) emit(`${addressOf(page)}.html`, render(page, String(frame.source)));
      for (const picture of docsEndingIn(".png")) emit(addressOf(picture), readFileSync(join(PROJECT, picture)));
    },
  },

  configureServer(server) {
    const app = express()
      .use("/guides/pictures", express.static(join(PROJECT, "docs/pictures")))
      .get("/guides/*rest", async (request, response, next) => {
        const page = docsEndingIn(".md").find((file) => addressOf(file) === request.path);
        if (!page) return next();
        const frame = readFileSync(join(server.config.root, FRAME), "utf8");
        response.send(render(page, await server.transformIndexHtml(`/${FRAME}`, frame)));
      });
    server.middlewares.use(app);
  },
};
