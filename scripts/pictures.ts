// Retakes the README's pictures from the demo's opening scene.
import { seeded } from "../src/cli/demo/pinfall.js";
import { skipAhead, stage } from "../src/cli/demo/stage.js";
import { inStudio } from "./studio.js";

await inStudio(async ({ url, client, browser }) => {
  const random = seeded(1);
  const league = await stage(client, random);
  await skipAhead(client, random);
  const pictures = [
    { name: "monitor", path: "/monitor/2", ready: ".lane-code img", width: 1280, height: 720 },
    { name: "phone", path: "/follow/1", ready: ".score-grid", width: 390, height: 780 },
    { name: "standings", path: `/leagues/${league.id}`, ready: "tbody tr", width: 1120, height: 780 },
  ];
  for (const { name, path, ready, ...viewport } of pictures) {
    const page = await browser.newPage({ viewport, locale: "en-US" });
    await page.goto(url + path);
    await page.locator(ready).first().waitFor();
    await page.waitForFunction(
      () => document.fonts.status === "loaded" && [...document.images].every((image) => image.complete),
    );
    await page.screenshot({ path: `docs/pictures/${name}.png`, animations: "disabled" });
    console.log(`docs/pictures/${name}.png`);
  }
});
