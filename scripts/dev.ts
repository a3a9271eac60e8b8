// Runs the server and the pages from their sources, and reloads each when it changes. Its data is its own.
import { spawn } from "node:child_process";
import { posix } from "node:path";
import express from "express";
import { createServer, type Plugin } from "vite";
import { PAGES } from "../src/server/platform/http/pages.js";
import { freePort } from "../test/support/services.js";

const host = "127.0.0.1";
const port = Number(process.env.PORT ?? 3000);
const serverPort = await freePort();
const key = "the-admin-key-for-development";

const pageAddresses = express.Router();
for (const [folder, paths] of Object.entries(PAGES)) {
  pageAddresses.get(paths, (request, _, next) => {
    // A page's own files lie under its folder, whose name often starts its addresses too.
    if (request.headers.accept?.includes("text/html")) request.url = `/${folder}/index.html`;
    next("router");
  });
}

const pagesAtTheirAddresses: Plugin = {
  name: "page addresses",
  configureServer: ({ middlewares }) => void middlewares.use(pageAddresses),
  transformIndexHtml: {
    order: "pre",
    // A page's address is not its folder, so a browser would look for "./main.tsx" in the wrong place.
    handler: (html, { path }) => html.replace(/(?<=(?:src|href)=")\.[^"]+/g, (file) => posix.join(path, "..", file)),
  },
};

const target = `http://${host}:${serverPort}`;
const pages = await createServer({
  clearScreen: false,
  server: { host, port, strictPort: true, proxy: { "/api/": target, "/socket.io/": { target, ws: true } } },
  plugins: [pagesAtTheirAddresses],
});
await pages.listen();

const serve = ["src/cli/main.ts", "serve", "--host", host, "--port", `${serverPort}`, "--data", "pindeck-data-dev"];
const server = spawn(process.execPath, ["--import", "tsx", "--watch", "--watch-preserve-output", ...serve], {
  env: { ...process.env, PINDECK_ADMIN_KEY: key, PINDECK_PUBLIC_URL: `http://${host}:${port}` },
  stdio: "inherit",
});
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
server.on("exit", () => pages.close());
console.log(`Sign in at http://${host}:${port}/#key=${key}`);
