import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { importInto, newLeague } from "../server/files/leagues.js";
import { cellsOf, roster, scores, wide, without, workbookOf, workOut } from "../server/files/samples.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { ADMIN_KEY, bodyOf } from "../support/client.js";
import { violationsOn } from "../support/looks.js";
import { startTestServer } from "../support/server.js";

const fileOf = (name: string, buffer: Buffer) => ({ name, mimeType: "application/octet-stream", buffer });
const tableOf = ({ teams }) => teams.map(({ name, won, handicapPins }) => [name, won, handicapPins]);

describeInBrowser("importing", () => {
  const openPage = useBrowser();

  async function deskOfNewLeague() {
    const server = await startTestServer();
    onTestFinished(server.stop);
    const league = await newLeague(server.api);
    const page = await openPage(`${server.url}/desk/leagues/${league}/files#key=${ADMIN_KEY}`);
    const standings = async (id = league) => tableOf(bodyOf(await server.api.get(`/leagues/${id}/standings`)));
    return {
      server,
      league,
      page,
      standings,
      importIt: () => page.getByRole("button", { name: "Import", exact: true }).click(),
    };
  }

  test("a wide workbook goes in with no editing, and the league moves whole to another centre", async () => {
    const { page, standings, importIt } = await deskOfNewLeague();
    await page
      .getByLabel("Choose a scores file")
      .setInputFiles(fileOf("season.xlsx", await workbookOf({ Season: wide })));
    await page.getByText("This will add 4 teams, 9 bowlers and 48 games.").waitFor();
    await page.getByText("16 of 16 series").waitFor();
    await page.getByRole("row", { name: "Season This column is left out." }).waitFor();
    expect(await page.getByLabel("The week from column H").inputValue()).toBe("2");
    expect(await violationsOn(page)).toEqual([]);
    await importIt();
    await page.getByText("Imported.").waitFor();
    expect(await standings()).toEqual(tableOf((await workOut(scores)).standings));

    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "The whole league, with private columns" }).click();
    const workbook = readFileSync(await (await downloading).path());
    const other = await deskOfNewLeague();
    await other.page.goto(`${other.server.url}/desk/leagues`);
    await other.page.getByLabel("Import a whole league").setInputFiles(fileOf("league.xlsx", workbook));
    await other.importIt();
    await other.page.waitForURL(/leagues\/\w+$/);
    expect(await other.standings(other.page.url().split("/").at(-1))).toEqual(await standings());
  });

  test("pasted rows are given their week and a column, and the next week needs only its week", async () => {
    const { server, league, page, standings, importIt } = await deskOfNewLeague();
    bodyOf(await importInto(server.api, league, "roster", roster));
    const file = scores.replace("bowler", "Who").replace("a,131", "-,131");
    async function paste(week: string) {
      const own = cellsOf(file).filter(([number], row) => row === 0 || number === week);
      await page.getByRole("button", { name: "Paste rows" }).click();
      await page
        .getByLabel("Rows from a spreadsheet")
        .fill(without(own.join("\n"), "week", "date").replaceAll(",", "\t"));
      await page.getByRole("button", { name: "Read as scores" }).click();
      await page.getByLabel("Week", { exact: true }).selectOption(`Week ${week}`);
    }

    await paste("1");
    await page.getByLabel("Column D, Who").selectOption("Bowler");
    await page.getByRole("radio", { name: "Absent" }).check();
    await importIt();
    await page.getByText("Imported. It added 24 games").waitFor();
    await paste("2");
    await importIt();
    await expect.poll(standings).toEqual(tableOf((await workOut(scores)).standings));
  });
});
