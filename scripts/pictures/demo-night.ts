// The demo's opening scene: a league in mid-season, on Pindeck's own lanes.
import { seeded } from "../../src/cli/demo/pinfall.js";
import { skipAhead, stage } from "../../src/cli/demo/stage.js";
import type { League } from "../../src/protocol/leagues/league.js";
import type { Studio } from "../studio.js";
import { DESK, PHONE, take, TV } from "./camera.js";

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

export async function demoNight(studio: Studio): Promise<void> {
  const { client } = studio;
  const random = seeded(1);
  const league = await stage(client, random);
  await skipAhead(client, random);
  await take(studio, "monitor", { path: "/monitor/2", size: TV, ready: ".lane-code img" });
  await take(studio, "phone", { path: "/follow/1", size: { ...PHONE, height: 780 }, ready: ".score-grid" });
  await take(studio, "standings", {
    path: `/leagues/${league.id}`,
    size: { width: 1120, height: 780 },
    ready: "tbody tr",
  });

  const lane = await client("POST /keys", { body: { name: "Lane 9", role: "lane", lanes: [9] } });
  await take(studio, "console", {
    path: "/console/9",
    key: lane.key,
    size: { ...DESK, height: 780 },
    ready: ".score-grid",
  });
  const counter = await client("POST /keys", { body: { name: "Counter", role: "counter" } });
  await take(studio, "lanes", {
    path: "/desk",
    key: counter.key,
    size: { ...DESK, height: 400 },
    ready: "text=Alley Cats",
  });
  await take(studio, "pairing", { path: "/display", size: { width: 640, height: 360 }, ready: ".pairing-code" });

  const desk = `/desk/leagues/${league.id}`;
  const { key } = await client("POST /keys", { body: { name: "Dee", role: "secretary", leagueId: league.id } });
  await take(studio, "type-scores", {
    path: `${desk}/scores?week=6`,
    key,
    size: { ...DESK, height: 790 },
    ready: "tbody input",
  });
  const file = { name: "Our season.csv", mimeType: "text/csv", buffer: Buffer.from(WIDE_SHEET) };
  await take(studio, "import", {
    path: `${desk}/files`,
    key,
    size: { width: 1320, height: 900 },
    act: (page) => page.getByLabel("Choose a scores file").setInputFiles(file),
    ready: ".file-grid",
    only: ".file-grid",
  });

  await money(studio, league);
}

/** Every envelope so far is in, and half of tonight's. Next week's pots are on sale. */
async function money(studio: Studio, { id, teams }: League): Promise<void> {
  const { client } = studio;
  const tonight = (await client("GET /leagues/{id}", { id })).week;
  const weekly = { lineage: 1400, secretary: 100, prizeFund: 500 };
  await client("PUT /leagues/{id}/money/fees", { id, body: { weekly } });
  for (let week = 1; week <= tonight; week++) {
    for (const team of teams.filter((_, index) => week < tonight || index % 2 === 0)) {
      const payments = team.bowlers.map((bowler) => ({ bowlerId: bowler.id, cents: 2000 }));
      await client("POST /leagues/{id}/money/weeks/{week}/envelopes", {
        id,
        week,
        body: { teamId: team.id, payments },
      });
    }
  }
  const prizes = { places: [50_000, 35_000, 25_000], perTeam: 5000, perPoint: "rest" as const };
  await client("PUT /leagues/{id}/money/prize-list", { id, body: prizes });

  const week = tonight + 1;
  await client("POST /leagues/{id}/weeks/{week}/pots/repeat", { id, week });
  const { pots } = await client("GET /leagues/{id}/weeks/{week}/pots", { id, week });
  for (const [index, bowler] of teams.flatMap((team) => team.bowlers).entries()) {
    for (const pot of pots) {
      const count = pot.kind === "brackets" ? (index + 2) % 5 : (index + 1) % 2;
      await client("PUT /pots/{id}/entries/{bowlerId}", { id: pot.id, bowlerId: bowler.id, body: { count } });
    }
  }

  const desk = `/desk/leagues/${id}`;
  const { key } = await client("POST /keys", { body: { name: "Walt", role: "treasurer", leagueId: id } });
  await take(studio, "collect", { path: `${desk}/money?week=${tonight}`, key, size: DESK, ready: "text=All paid" });
  await take(studio, "prizes", { path: `${desk}/money/prizes`, key, size: DESK, ready: "tbody tr" });
  await take(studio, "pots", { path: `${desk}/pots/sell?week=${week}`, key, size: DESK, ready: "text=On account" });
}
