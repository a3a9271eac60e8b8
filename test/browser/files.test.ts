import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { importInto, newLeague } from "../server/files/leagues.js";
import { roster, scores } from "../server/files/samples.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { ADMIN_KEY, bodyOf } from "../support/client.js";
import { violationsOn } from "../support/looks.js";
import { startTestServer, useServer } from "../support/server.js";

const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});
const faultsOf = async (page) => (await violationsOn(page)).map(({ id, nodes }) => [id, nodes[0].html]);

describeInBrowser("files and paper", () => {
  const server = useServer();
  const openPage = useBrowser();

  test("a secretary mends a roster, answers a question about a name, and imports it", async () => {
    const ada = bodyOf(await server.api.post("/bowlers", { name: "Ada Wrenn" }));
    const league = await newLeague(server.api);
    const page = await openPage(`${server.url}/desk/leagues/${league}/files#key=${ADMIN_KEY}`);
    const choose = (text: string) => page.getByLabel("Choose a roster file").setInputFiles(fileOf("roster.csv", text));

    await choose(roster.replace("180", "810"));
    await page.getByRole("row", { name: /Row 3 · entering average.*"810" is not/ }).waitFor();
    await choose(roster);
    await page.getByText("This will add 4 teams and 9 bowlers.").waitFor();
    const button = page.getByRole("button", { name: "Import", exact: true });
    expect(await button.isDisabled()).toBe(true);
    expect(await faultsOf(page)).toEqual([]);
    await page.getByRole("radio", { name: "Ada Wrenn" }).check();
    await button.click();
    await page.getByText("Imported. It added 4 teams and 9 bowlers.").waitFor();

    const { teams } = bodyOf(await server.api.get(`/leagues/${league}`));
    expect(teams[0].bowlers[0]).toMatchObject({ id: ada.id, enteringAverage: 150 });
  });

  test("a backup downloaded at one desk is restored at another", async () => {
    await newLeague(server.api, { name: "Moving House" });
    const page = await openPage(`${server.url}/desk/centre#key=${ADMIN_KEY}`);
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download a backup" }).click();
    const download = await downloading;
    const backup = fileOf(download.suggestedFilename(), readFileSync(await download.path()));

    const other = await startTestServer();
    onTestFinished(other.stop);
    await page.goto(`${other.url}/desk/centre#key=${ADMIN_KEY}`);
    await page.getByLabel("Restore a backup").setInputFiles(backup);
    await page.getByRole("button", { name: /^Restore pindeck-.*backup\.gz$/ }).click();
    await page.waitForURL("**/desk");
    expect(bodyOf(await other.api.get("/leagues")).map(({ name }) => name)).toContain("Moving House");
  });

  test("the printed pages hold their figures, fit the paper even with long names, and pass axe", async () => {
    const long = (csv: string) => csv.replaceAll("Wrens", "W".repeat(60)).replaceAll("Cy Barn", "M".repeat(60));
    const league = await newLeague(server.api);
    bodyOf(await importInto(server.api, league, "roster", long(roster), { allNew: true }));
    bodyOf(await importInto(server.api, league, "scores", long(scores)));

    // A4, the narrower paper, less its margins.
    const page = await openPage("about:blank", { viewport: { width: 710, height: 1000 } });
    for (const [address, row] of [
      ["standings?week=2", /^José Núñez 182 34 1097 6 178 184 169 531 201 566 550 541$/],
      ["recap?week=1", /^Di Tawny 140 72 a130 131 144 405$/],
      ["recap?week=1&blank=true", /^Di Tawny 140 72$/],
      ["final", /^\d \d Larks/],
    ] as const) {
      await page.emulateMedia({ media: "screen" });
      await page.goto(`${server.url}/print/leagues/${league}/${address}`);
      await page.getByRole("row", { name: row }).first().waitFor();
      expect(await faultsOf(page), address).toEqual([]);
      await page.emulateMedia({ media: "print" });
      const cut = await page.evaluate(() =>
        [...document.querySelectorAll("html, td, th")]
          .filter((part) => part.scrollWidth > part.clientWidth + 1)
          .map((part) => part.textContent),
      );
      expect(cut, address).toEqual([]);
    }
  });
});
