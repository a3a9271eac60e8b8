import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../dist/web/${path}`, import.meta.url), "utf8");

/** The text of each script or stylesheet that a built page loads, in order. */
export const assetsOf = (page, extension) =>
  [...read(`${page}/index.html`).matchAll(/"\/(assets\/[^"]+)"/g)]
    .map(([, path]) => path)
    .filter((path) => path.endsWith(extension))
    .map(read);
