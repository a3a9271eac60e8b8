import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

const root = join(import.meta.dirname, "src/web");

// Every folder of src/web with an index.html is a page.
const pages = readdirSync(root)
  .map((folder) => join(root, folder, "index.html"))
  .filter((page) => existsSync(page));

export default defineConfig({
  root,
  build: {
    target: "chrome79", // the oldest TV sticks that we support
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { input: pages },
  },
});
