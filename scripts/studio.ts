import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { clientOf, type Client } from "../src/cli/demo/client.js";
import { startServer } from "../src/server/server.js";
import { chromiumPath } from "../test/support/services.js";

export interface Studio {
  url: string;
  adminKey: string;
  client: Client;
  browser: Browser;
}

/** A throwaway server on loopback and a Chromium to look at it with, for as long as `use` takes. */
export async function inStudio(use: (studio: Studio) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu"] });
  const data = mkdtempSync(join(tmpdir(), "pindeck-studio-"));
  const adminKey = randomUUID();
  const { house, stop } = await startServer({ port: 0, host: "127.0.0.1", data, adminKey });
  try {
    await use({ url: house.url, adminKey, client: clientOf(house.url, adminKey), browser });
  } finally {
    await browser.close();
    await stop();
    rmSync(data, { recursive: true });
  }
}
