import { chromium } from "playwright-core";
import { afterAll, afterEach } from "vitest";
import { describeWith } from "./programs.js";
import { chromiumPath as executablePath } from "./services.js";

/** This name leads to 127.0.0.1, and like a LAN address it is not a secure context. */
export const LAN_HOST = "lanes.test";

export const describeInBrowser = describeWith("Chromium (install it, or set CHROMIUM_PATH)", executablePath);

/** Returns a function that opens a page as a device of its own. A page that throws fails its test. */
export function useBrowser() {
  let launching;
  const contexts = [];
  const errors = [];
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    if (errors.length > 0) throw errors.splice(0)[0];
  });
  afterAll(async () => (await launching)?.close());

  return async function openPage(url, options = {}) {
    launching ??= chromium.launch({
      executablePath,
      args: ["--disable-gpu", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
    });
    const context = await (await launching).newContext(options);
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(url);
    return page;
  };
}
