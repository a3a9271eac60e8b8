// Retakes the manual's pictures from the demo's opening scene.
import { seeded } from "../src/cli/demo/pinfall.js";
import { skipAhead, stage } from "../src/cli/demo/stage.js";
import { inStudio } from "./studio.js";

const WIDE_SHEET = `Maple Mixed Classic
,,Week 1,,,,Week 2
Name,Paid,Gm1,Gm2,Gm3,Total,Gm1,Gm2,Gm3,Total
Alley Cats
Maya Okafor,yes,167,150,142,459,155,171,180,506
Hank Peterson,yes,190,175,201,566,-,-,-,
Total,,357,325,343,1025
Split Happens
Priya Raman,,158,163,149,470,172,151,160,483
Walt Kowalski,yes,a,131,144,275,138,145,152,435
`;

await inStudio(async ({ url, adminKey, client, browser }) => {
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

  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, locale: "en-US" });
  await page.goto(`${url}/desk/leagues/${league.id}/files#key=${adminKey}`);
  const file = { name: "Our season.csv", mimeType: "text/csv", buffer: Buffer.from(WIDE_SHEET) };
  await page.getByLabel("Choose a scores file").setInputFiles(file);
  await page.locator(".file-grid").screenshot({ path: "docs/pictures/import.png" });
  console.log("docs/pictures/import.png");
});
