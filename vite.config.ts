import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { manual } from "./scripts/manual/plugin.js";

const root = join(import.meta.dirname, "src/web");

// Every folder of src/web with an index.html is a page.
const pages = readdirSync(root)
  .map((folder) => join(root, folder, "index.html"))
  .filter((page) => existsSync(page));

// Vite links a shared stylesheet last when no script goes with it, and the theme would then overrule each page's own.
const themeFirst: Plugin = {
  name: "theme first",
  transformIndexHtml: {
    order: "post",
    handler(html) {
      const theme = /<link rel="stylesheet"[^>]*\/theme-[^>]*>\s*/.exec(html)?.[0];
      return theme ? html.replace(theme, "").replace('<link rel="stylesheet"', (link) => theme + link) : html;
    },
  },
};

// Each of these would be a file too small to compress well. None has a stylesheet, whose order would matter.
const ON_EVERY_SCORE_PAGE =
  /shared[\\/](api[\\/]use-(answer|polled|keys)|sheet[\\/](chance|practice|recap-rows|situation)|ui[\\/]use-(stored|title))\.tsx?$|sharing[\\/](paths|words)\.ts$/;

export default defineConfig({
  root,
  plugins: [themeFirst, manual],
  build: {
    target: "chrome79", // the oldest TV sticks that we support
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: [...pages, join(root, "worker/worker.ts")],
      output: {
        // A service worker is known by its address, and serves only pages beside or below it.
        entryFileNames: ({ name }) => (name === "worker" ? "worker.js" : "assets/[name]-[hash].js"),
        codeSplitting: { groups: [{ name: "scores", test: ON_EVERY_SCORE_PAGE }] },
      },
    },
  },
});
