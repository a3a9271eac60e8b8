import { expect } from "vitest";
import { ADMIN_KEY, until } from "./client.js";

export const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const keyed = (url, path, key = ADMIN_KEY) => `${url}${path}#key=${key}`;

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Presses buttons in turn, by their names. */
export async function tap(scope, ...names) {
  for (const name of names) await button(scope, String(name)).click();
}

/** Waits until a page shows a frame like "Ada, frame 3: 9, spare, total 59". */
export const showsFrame = (page, label) => page.getByLabel(label, { exact: true }).first().waitFor();

/** A line's marks as the server has them, frame by frame: "X 7/ 9-". */
export async function marksOn(api, lane, line = 0, game = 0) {
  const { sheet } = (await api.get(`/lanes/${lane}`)).body;
  const { frames } = sheet.lines[line].games[game];
  return frames
    .map(({ balls }) => balls.map(({ mark }) => mark).join("") || "_")
    .join(" ")
    .replace(/[ _]+$/, "");
}

export const hasMarks = (api, lane, marks, line, game) =>
  until(async () => expect(await marksOn(api, lane, line, game)).toBe(marks));

/** Presses Tab until the control with this name has the focus, as someone with no mouse would. */
export async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 200; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}.`);
}

export async function pressByKeyboard(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

/** Delays each request to the API, as on poor Wi-Fi. */
export async function slowDown(page, latency = 400) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

/** Where a finger goes for a control, once that can be tapped. It hits whatever is there by then. */
export async function centreOf(control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The kinds of a sheet's changes after its opening, oldest first. */
export const changesTo = async (api, { id }) =>
  (await api.get(`/sheets/${id}/history`)).body.slice(1).map(({ kind }) => kind);
