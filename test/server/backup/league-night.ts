import { bodyOf } from "../../support/client.js";
import { importInto, newLeague } from "../files/leagues.js";
import { roster, scores } from "../files/samples.js";

/** A centre in use: two weeks typed in, a third on the lanes, and open play with a correction. */
export async function playANight(api) {
  const league = await newLeague(api);
  bodyOf(await importInto(api, league, "roster", roster));
  bodyOf(await importInto(api, league, "scores", scores));
  const { sheets } = bodyOf(await api.post(`/leagues/${league}/weeks/3/start`, {}));
  await api.bowl(1, 10, 7, 3);
  await api.bowl(2, 9, 0);

  const open = await api.open(7, ['Zoë \u2028"Z" O\'Hara \\ 🎳'], { discipline: "candlepin" });
  await api.bowl(7, 4, 3, 2, 8);
  const frame = `/sheets/${open.id}/lines/${open.lines[0].id}/games/1/frames/1`;
  bodyOf(await api.put(frame, { balls: [{ pins: 4 }, { pins: 6 }] }));

  const sheetPaths = [...sheets, open].flatMap(({ id }) => [`/sheets/${id}`, `/sheets/${id}/history`]);
  const leaguePaths = ["standings", "standings?week=1", "matches"].map((part) => `/leagues/${league}/${part}`);
  return { league, paths: ["/bowlers", "/keys", ...sheetPaths, ...leaguePaths] };
}

export async function readAll(api, paths: string[]) {
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, bodyOf(await api.get(path))])));
}

export const download = async (api): Promise<Buffer> =>
  (await api.get("/backup").responseType("blob").expect(200)).body;
