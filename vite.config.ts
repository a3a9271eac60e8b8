import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type EnvironmentOptions } from "vite";
import { manual } from "./scripts/manual/plugin.js";

const root = join(import.meta.dirname, "src/web");

// Every folder of src/web with an index.html is a page.
const pages = readdirSync(root).filter((folder) => existsSync(join(root, folder, "index.html")));

// Each page is built alone, into one script and one stylesheet. Built together they share some thirty small files, and
// a phone waits a round trip for every six of them.
const alone = (page: string): EnvironmentOptions => ({
  consumer: "client",
  build: { emptyOutDir: false, copyPublicDir: false, rolldownOptions: { input: join(root, page, "index.html") } },
});

// This one is built first, so it is the one that empties the folder and copies the public files.
const serviceWorker: EnvironmentOptions = {
  // It is known by its address, and serves only pages beside or below that.
  build: {
    emptyOutDir: true,
    rolldownOptions: { input: join(root, "worker/worker.ts"), output: { entryFileNames: "worker.js" } },
  },
};

export default defineConfig(({ command }) => ({
  root,
  plugins: [manual],
  build: {
    target: "chrome79", // the oldest TV sticks that we support
    outDir: "../../dist/web",
    assetsInlineLimit: 0,
  },
  ...(command === "build" && {
    builder: { sharedConfigBuild: true },
    environments: {
      client: serviceWorker,
      ...Object.fromEntries(pages.map((page) => [page.replaceAll("-", "_"), alone(page)])),
    },
  }),
}));
