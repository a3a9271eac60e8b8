import { beforeAll, expect, test } from "vitest";
import { bowlOn, leagueOf } from "../server/leagues/leagues.js";
import { describeInBrowser, useBrowser } from "../support/browser.js";
import { keyed } from "../support/console.js";
import { spills } from "../support/looks.js";
import { useServer } from "../support/server.js";

const texts = (page, selector) => () => page.locator(selector).allTextContents();

describeInBrowser("screens over a pair of lanes", () => {
  const server = useServer();
  const openPage = useBrowser();
  const open = (path) => openPage(server.url + path);
  beforeAll(() => server.api.patch("/centre", { lanes: 12 }).expect(200));

  test("each lane of a party shows its own game when one is ahead", async () => {
    const { id } = await server.api.open([3, 4], ["Ann", "Bob", "Cy", "Dee", "Eve"], { games: 2 });
    await server.api.bowl(3, 3);
    await bowlOn(
      server.api,
      id,
      (_up) => 10,
      ({ lane, game }) => lane === 3 || game === 2,
    );
    await server.api.bowl(4, 7);

    const monitor = await open("/monitor/4");
    await expect.poll(texts(monitor, ".game-count, b.total")).toEqual(["Game 2 of 2", "7", "0"]);
    await monitor.goto(`${server.url}/monitor/3`);
    await expect.poll(texts(monitor, ".game-count, b.total")).toEqual(["Game 1 of 2", "3", "0", "0"]);
    await monitor.goto(`${server.url}/monitor/3?pair`);
    await monitor.getByText("Game 1 on lane 3 · Game 2 on lane 4").waitFor();
    expect(await spills(monitor)).toEqual([]);

    const phone = await open("/follow/4");
    await expect
      .poll(texts(phone, "section h2, .score-total b"))
      .toEqual(["Lane 4 · Game 2", "7", "0", "Lane 3 · Game 1", "3", "0", "0"]);

    for (const [lane, game] of [
      [3, "Game 1"],
      [4, "Game 2"],
    ]) {
      const tablet = await openPage(keyed(server.url, `/console/${lane}`));
      await tablet.getByRole("button", { name: game, pressed: true }).waitFor();
    }
  });

  test("a team that starts the next game first sees it over its lane", async () => {
    const league = await leagueOf(server, { Owls: { Ada: 150 }, Aces: { Bo: 150 } }, { firstLane: 5 });
    const [{ id, lines }] = await league.start(1);
    const isHeld = ({ line, game, frame }) => game === 2 || (line === lines[1].id && frame === 10);
    const { up } = await bowlOn(server.api, id, () => 10, isHeld);
    const { lane } = up.find(({ game }) => game === 2);
    await server.api.bowl(lane, 6);
    const monitor = await open(`/monitor/${lane}`);
    await expect.poll(texts(monitor, "b.total")).toEqual(["6"]);
  });

  test("a TV for lanes 9 and 10 keeps to them when a party takes 8 and 9", async () => {
    await server.api.open([8, 9], ["Ann", "Bob"]);
    const page = await open("/monitor/9?pair");
    await expect.poll(texts(page, "h1")).toEqual(["Lane 9", "Lane 10"]);
  });
});
