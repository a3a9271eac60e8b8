import type { Page } from "playwright-core";
import type { Studio } from "../studio.js";

export const TV = { width: 1280, height: 720 };
export const DESK = { width: 1000, height: 720 };
export const PHONE = { width: 390, height: 720 };

interface Picture {
  path: string;
  key?: string;
  size: { width: number; height: number };
  /** What somebody does on the page first. */
  act?: (page: Page) => Promise<void>;
  /** A selector for something that is there only once the page has its data. */
  ready: string;
  /** A selector for the part to take, if not the whole screen. */
  only?: string;
}

/** A picture that fails keeps its old file and fails the run, and the others are still taken. */
export async function take({ url, browser }: Studio, name: string, picture: Picture): Promise<void> {
  const { path, key, size, act, ready, only } = picture;
  const file = `docs/pictures/${name}.png`;
  const page = await browser.newPage({ viewport: size, locale: "en-US", reducedMotion: "reduce" });
  try {
    await page.goto(url + path + (key ? `#key=${key}` : ""), { waitUntil: "networkidle" });
    await act?.(page);
    await page.locator(ready).first().waitFor();
    await page.waitForFunction(
      () => document.fonts.status === "loaded" && [...document.images].every((image) => image.complete),
    );
    await (only ? page.locator(only) : page).screenshot({ path: file, animations: "disabled" });
    console.log(file);
  } catch (error) {
    console.error(`${file} was not taken.`, error);
    process.exitCode = 1;
  } finally {
    await page.close();
  }
}
